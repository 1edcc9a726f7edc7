; A loop round an undocumented opcode, which translated code leaves to the interpreter.
        .setcpu "6502X"
        .include "start.inc"
next:   isc $5800,x
        jmp next
