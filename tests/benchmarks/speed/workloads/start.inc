; A program file that BASIC starts with SYS 2061, and that then has the machine to itself.
        .org $07FF
        .word $0801
        .word :+, 10
        .byte $9E, "2061", 0
:       .word 0
        sei
        lda #$7F
        sta $DC0D
        bit $DC0D
