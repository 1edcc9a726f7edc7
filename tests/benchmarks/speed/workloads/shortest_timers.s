; Reads a timer without pause, while both of its CIA's timers run out in every other cycle.
        .include "start.inc"
        lda #1
        sta $DC04
        sta $DC06
        lda #0
        sta $DC05
        sta $DC07
        lda #$11
        sta $DC0E
        sta $DC0F
next:   lda $DC04
        jmp next
