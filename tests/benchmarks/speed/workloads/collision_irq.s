; Counts, while eight blank sprites are on show and their collisions would interrupt.
        .include "start.inc"
        ldx #15
place:  txa
        asl
        asl
        asl
        adc #60
        sta $D000,x
        lda #$FF
        sta $07F0,x
        dex
        bpl place
        stx $D015
        stx $D017
        lda #0
        ldx #62
blank:  sta $3FC0,x
        dex
        bpl blank
        bit $D01E
        bit $D01F
        stx $D019
        lda #6
        sta $D01A
count:  inx
        jmp count
