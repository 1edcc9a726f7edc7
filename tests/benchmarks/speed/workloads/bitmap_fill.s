; Changes the bitmap that is on show, byte by byte.
        .include "start.inc"
        lda #$3B
        sta $D011
        lda #$18
        sta $D018
next:   .repeat 31, page
        inc $2000 + 256 * page,x
        .endrepeat
        inx
        jmp next
