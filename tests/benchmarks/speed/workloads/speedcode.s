; An unrolled copy, whose 256 operands are all rewritten before each pass.
        .include "start.inc"
PAIRS = 256
pass:   inx
        txa
        .repeat PAIRS, pair
        sta copy + 5 * pair + 1
        .endrepeat
copy:   .repeat PAIRS, pair
        lda #0
        sta $0400 + pair
        .endrepeat
        jmp pass
