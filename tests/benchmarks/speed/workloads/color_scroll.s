; Scrolls colour RAM, whose upper bits read as what the VIC has just fetched.
        .include "start.inc"
next:   lda $D801,x
        sta $D800,x
        inx
        jmp next
