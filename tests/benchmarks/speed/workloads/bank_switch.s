; Switches the CPU's memory map and the VIC's bank without pause.
        .include "start.inc"
        lda #$35
        sta $01
next:   dec $01
        inc $01
        inc $DD00
        jmp next
