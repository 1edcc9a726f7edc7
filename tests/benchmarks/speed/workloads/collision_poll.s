; Reads both collision registers without pause, with eight overlapping sprites over text.
        .include "start.inc"
        ldx #15
place:  txa
        asl
        asl
        adc #60
        sta $D000,x
        dex
        bpl place
        stx $D015
        stx $D017
next:   lda $D01E
        ora $D01F
        sta $0400
        jmp next
