; Goes through all modes and vertical scrolls without pause. In bitmap mode the VIC then shows the stack.
        .include "start.inc"
next:   inc $D011
        jmp next
