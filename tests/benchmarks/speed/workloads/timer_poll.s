; Reads a CIA's timer and its flags, while the timer runs out every 64 cycles.
        .include "start.inc"
        lda #63
        sta $DC04
        lda #0
        sta $DC05
        lda #$11
        sta $DC0E
next:   lda $DC04
        ora $DC0D
        sta $0400
        jmp next
