; Saving the registers, in the order that interrupt handlers expect.

.macro push_registers
        pha
        txa
        pha
        tya
        pha
.endmacro

.macro pull_registers
        pla
        tay
        pla
        tax
        pla
.endmacro

; Changes N and Z too. The jump table begins with a JMP, whose opcode has bit 6 set.
.macro set_overflow
        bit CINT
.endmacro
