; Waits for one raster line after another, with a count in the loop so that it is not idle.
        .include "start.inc"
next:   iny
wait:   inx
        cpy $D012
        bne wait
        stx $0400
        jmp next
