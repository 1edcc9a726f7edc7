; What the shared KERNAL leaves to the machine. The C64 has one bank and one speed.

.macro lda_file_name
        lda (file_name_pointer),y
.endmacro

.macro lda_transfer pointer
        lda (pointer),y
.endmacro

.macro sta_transfer pointer
        sta (pointer),y
.endmacro

.macro begin_bus_timing
        sei
.endmacro

.macro end_bus_timing
        cli
.endmacro

.macro check_load_limit
.endmacro

; What the original leaves in A and the flags, where the two machines differ.
.macro after_message_mode
        lda io_status
.endmacro

.macro after_handshake
        set_overflow
        lda BUS_PORT
        and #<~(CLOCK_IN | DATA_IN)
        asl
.endmacro

.macro after_bus_failure
        clv
.endmacro

.macro after_bus_read
        bit io_status
.endmacro

; Start a table in a shared file, at the address where the C64's programs read it.
.macro c64_table address
        table address
.endmacro
