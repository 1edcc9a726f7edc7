; Fills the screen with chance from the SID's noise.
        .include "start.inc"
        lda #$FF
        sta $D40E
        sta $D40F
        lda #$80
        sta $D412
next:   lda $D41B
        sta $0400,x
        inx
        jmp next
