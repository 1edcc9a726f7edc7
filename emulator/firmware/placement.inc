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

; The same, within one page, so that its branches take the same time wherever the build puts it.
.macro timed_block
        ::blocks_begun .set ::blocks_begun + 1
        .segment .sprintf("FILE%d_TIMED_%d", ::source_number, ::blocks_begun)
.endmacro

; Start a block at an address that programs rely on.
.macro fixed address
        .segment .sprintf("FILE%d_AT_%04X", ::source_number, address)
.endmacro

; Offer a routine at an address that programs rely on.
.macro entry address, routine
        fixed address
        jmp routine
.endmacro

; Use up an even number of cycles, where raster code counts on the original's.
.macro spend_cycles count
    .repeat count / 2
        nop
    .endrepeat
.endmacro
