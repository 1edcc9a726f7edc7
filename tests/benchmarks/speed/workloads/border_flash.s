        .include "start.inc"
flash:  inc $D020
        jmp flash
