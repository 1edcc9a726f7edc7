; Counts, while eight solid sprites that touch nothing are on show and their collisions would interrupt.
        .include "start.inc"
CLEAR_SCREEN = $E544
        jsr CLEAR_SCREEN
        sei
        ldx #15
place:  txa
        asl
        asl
        asl
        asl
        sta $D000,x
        lda #$FF
        sta $07F0,x
        dex
        bpl place
        stx $D015
        stx $D017
        ldx #62
solid:  sta $3FC0,x
        dex
        bpl solid
        bit $D01E
        bit $D01F
        stx $D019
        lda #6
        sta $D01A
count:  inx
        jmp count
