; What the shared KERNAL leaves to the machine. The C128 has banks, and two speeds.

.macro lda_file_name
        jsr fetch_file_name
.endmacro

; These two change X. No interrupt may come meanwhile, as the banks with a function ROM have no vectors.
.macro lda_transfer pointer
        lda #pointer
        ldx transfer_bank
        php
        sei
        jsr fetch_from_bank
        plp
.endmacro

.macro sta_transfer pointer
        ldx #pointer
        stx stash_pointer
        ldx transfer_bank
        php
        sei
        jsr store_in_bank
        plp
.endmacro

.macro begin_bus_timing
        jsr steady_the_processor
.endmacro

.macro end_bus_timing
        jsr restore_the_processor
.endmacro

; After each page: LOAD must not run into the MMU's registers.
.macro check_load_limit
        .local below
        lda transfer_end+1
        cmp #>MMU_CONFIG
        bne below
        jsr bus_untalk
        jsr close_on_bus
        sec
        lda #IO_OUT_OF_MEMORY
        rts
below:
.endmacro

; What the original leaves in A and the flags, where the two machines differ.
.macro after_message_mode
.endmacro

.macro after_handshake
        set_overflow
        lda #0
        clc
.endmacro

.macro after_bus_failure
        set_overflow
.endmacro

.macro after_bus_read
        set_overflow
.endmacro

; Start a table in a shared file, which only the C64's programs look for at its address.
.macro c64_table address
        block
.endmacro
