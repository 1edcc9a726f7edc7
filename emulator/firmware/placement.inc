; How source asks for a place in the ROM. build.py reads the segment names that these macros make.

blocks_begun .set 0

; Start a block that the build may put anywhere. No branch or fall-through may cross into another block.
.macro block
        ::blocks_begun .set ::blocks_begun + 1
        .segment .sprintf("FILE%d_%d", ::source_number, ::blocks_begun)
.endmacro

; The same, but never in the KERNAL's ROM: the emulator takes a read from there for the system's, not the program's.
.macro block_in_basic
        ::blocks_begun .set ::blocks_begun + 1
        .segment .sprintf("FILE%d_BASIC_%d", ::source_number, ::blocks_begun)
.endmacro

; The same, but always in the KERNAL's ROM: programs call it with BASIC banked out.
.macro block_in_kernal
        ::blocks_begun .set ::blocks_begun + 1
        .segment .sprintf("FILE%d_KERNAL_%d", ::source_number, ::blocks_begun)
.endmacro

; The same, within one page, so that its branches take the same time wherever the build puts it.
.macro timed_block
        ::blocks_begun .set ::blocks_begun + 1
        .segment .sprintf("FILE%d_TIMED_%d", ::source_number, ::blocks_begun)
.endmacro

; The macros below make the list of entry points, so each takes its address as a hexadecimal number,
; and a comment on its line says what the address is for.

; Head the entry points that follow, in the docs.
.macro section title
.endmacro

; Start a block of code at an address that programs jump to.
.macro fixed address
        .segment .sprintf("FILE%d_AT_%04X", ::source_number, address)
        ::block_address .set address
        .ident(.sprintf("block_%04X", address)) = *
.endmacro

; A further such address within that block. NOPs lead up to it, for two entries that are too close for a JMP.
.macro also address
        .res address - ::block_address - (* - .ident(.sprintf("block_%04X", ::block_address))), $EA
.endmacro

; Offer a routine at an address that programs jump to.
.macro entry address, routine
        fixed address
        jmp routine
.endmacro

; The same for an address that a RAM vector usually points at. It is named default_ROUTINE.
.macro vector_target address, routine
        entry address, routine
        .export .ident(.concat("default_", .string(routine))) := address
.endmacro

; Start a block of data at an address that programs read.
.macro table address
        .segment .sprintf("FILE%d_TABLE_%04X", ::source_number, address)
.endmacro

; Use up an even number of cycles, where raster code counts on the original's.
.macro spend_cycles count
    .repeat count / 2
        nop
    .endrepeat
.endmacro
