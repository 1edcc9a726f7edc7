; Writes a voice's pitch and its gate without pause.
        .include "start.inc"
next:   inx
        stx $D401
        stx $D404
        jmp next
