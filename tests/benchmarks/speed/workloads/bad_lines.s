; Changes the vertical scroll without pause, which makes and unmakes bad lines.
        .include "start.inc"
next:   inx
        txa
        and #7
        ora #$18
        sta $D011
        jmp next
