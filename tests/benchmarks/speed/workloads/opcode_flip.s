; Turns one of its own instructions from INX into DEX and back, in every round.
        .include "start.inc"
next:   lda flip
        eor #$E8 ^ $CA
        sta flip
flip:   inx
        jmp next
