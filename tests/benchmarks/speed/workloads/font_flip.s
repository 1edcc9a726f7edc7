; Goes through all places of the font and the screen without pause.
        .include "start.inc"
next:   inc $D018
        jmp next
