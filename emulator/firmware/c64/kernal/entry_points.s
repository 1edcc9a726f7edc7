; Every address in the C64's KERNAL that programs rely on, with the reason. The editor has a list of its own.

section "Interrupts"
fixed $FF48                             ; IRQ and BRK: 29 cycles to the handler, which raster effects count on
irq_entry:
        push_registers
        tsx
        lda #BREAK_FLAG
        and $0104,x
        beq :+
        jmp (brk_vector)
:       jmp (irq_vector)

fixed $EA31                             ; the IRQ handler; other handlers end by jumping to one of its steps
default_irq:
        jsr update_clock
also $EA34                              ; POKE 788,52 stops the clock and RUN/STOP
        ldx cursor_hidden
        bne * + $EA61 - $EA36
        dec blink_countdown
        bne * + $EA61 - $EA3A
        jmp blink_cursor
entry $EA61, stop_tape_motor            ; the IRQ handler without the clock and the cursor
fixed $EA7B                             ; only the keyboard
scan_in_interrupt:
        jsr scan_keyboard
also $EA7E                              ; acknowledges the timer's interrupt, and returns from it
        lda CIA_1 + CIA_INTERRUPTS
also $EA81                              ; pulls Y, X and A, and returns from the interrupt
leave_interrupt:
        pla
also $EA82                              ; the same, with Y in A
        tay
also $EA83                              ; pulls X and A, and returns
        pla
also $EA84                              ; the same, with X in A
        tax
also $EA85                              ; pulls A, and returns
        pla
also $EA86                              ; returns from the interrupt
        rti

fixed $FE43                             ; NMI: 7 cycles to the handler
nmi_entry:
        sei
also $FE44                              ; goes through the NMI vector
        jmp (nmi_vector)
fixed $FE47                             ; the NMI handler: the RESTORE key
default_nmi:
        push_registers
also $FE4C                              ; the same, with the registers pushed
        jmp handle_nmi
entry $FE56, handle_restore_key         ; RS-232 drivers pass on what is not theirs
entry $FE5E, check_restore_key          ; the same, past the test for a cartridge
fixed $FE66                             ; RUN/STOP with RESTORE, BRK, and SYS 65126
warm_start:
        jsr restore_vectors
also $FE69                              ; the same, but the vectors stay
        jsr init_io
also $FE6C                              ; the same, but the CIAs stay too
        jsr init_screen
also $FE6F                              ; only BASIC's warm start
        jmp (BASIC_WARM_VECTOR)
entry $FE72, leave_nmi                  ; the end of NMI handlers
fixed $FEBC                             ; the end of other handlers, as $EA81
        pla
also $FEBD                              ; as $EA82
        tay
also $FEBE                              ; as $EA83
        pla
also $FEBF                              ; as $EA84
        tax
also $FEC0                              ; as $EA85
        pla
also $FEC1                              ; POKE 792,193 disables RESTORE
        rti

section "The clock and RUN/STOP"
fixed $F69B                             ; UDTIM, for IRQ handlers that keep the clock going
update_clock:
        jmp count_jiffy
entry $F6BC, sample_stop_key
entry $F6DD, read_clock
entry $F6E4, set_clock
entry $F6E1, never_stop                 ; POKE 808,225 disables RUN/STOP and RESTORE
fixed $F6EA                             ; POKE 808,234 does too
never_stop:
        lda #$FF
        rts
also $F6ED                              ; the target of the STOP vector
default_stop:
        lda stop_key_row
also $F6EF                              ; POKE 808,239 disables RUN/STOP
        jmp check_stop_row
entry $E4E0, pause_for_key              ; SYS 58592
entry $EEB3, pause_a_millisecond        ; a favourite for delays of any kind

section "The serial bus, without the jump table"
entry $ED09, bus_talk
entry $ED0C, bus_listen
entry $EDB9, bus_second
entry $EDBE, release_attention
entry $EDC7, bus_talk_second
entry $EDDD, bus_write
entry $EDEF, bus_untalk
entry $EDFE, bus_unlisten
entry $EE13, bus_read
entry $EE85, release_clock
entry $EE8E, pull_clock
entry $EE97, release_data
entry $EEA0, pull_data

section "The targets of the KERNAL's vectors, and where wedges rejoin them"
vector_target $F13E, get_character
entry $F142, get_key                    ; GETIN, whatever the input device
vector_target $F157, read_character
fixed $F1CA                             ; CHROUT
default_write_character:
        jmp write_character
also $F1CD                              ; the same, with the character pushed
also $F1D5                              ; the same, for a device other than the screen
        pla
        jmp write_character
vector_target $F20E, select_input
entry $F219, select_current_input       ; CHKIN, once the file is the current one
vector_target $F250, select_output
entry $F25B, select_current_output      ; CHKOUT, once the file is the current one
vector_target $F291, close_file
vector_target $F32F, forget_all_files
vector_target $F333, reset_channels
vector_target $F34A, open_numbered_file
fixed $F4A5                             ; LOAD
default_load_file:
        sta verifying
also $F4A7                              ; the same, with A stored at $93
        jmp load_or_verify
vector_target $F5ED, save_file

section "Files, for loaders and device drivers"
entry $F12B, say_if_asked               ; the message at offset Y, in direct mode
entry $F12F, say                        ; the same in any mode
entry $F30F, find_file_in_x             ; Z set and X = its index if it is open
entry $F314, find_file                  ; the same for the number in A
entry $F31F, select_file
entry $F3D5, open_on_bus
entry $F3F6, send_file_name             ; to a device that listens
entry $F49E, start_load
entry $F528, end_load                   ; closes the file on the bus, and goes on as $F5A9
entry $F5A9, report_load_end            ; X/Y = the end address, carry clear
entry $F5AF, announce_search
entry $F5C1, say_file_name
entry $F5D2, announce_load
entry $F5DD, start_save
fixed $F5EA                             ; SYS 62954 saves from (193) to (174)
        jmp (save_vector)
fixed $F616                             ; a BRK: programs start themselves by changing one byte of the STOP vector
        brk
entry $F633, stop_transfer
entry $F642, close_on_bus
fixed $F646                             ; the same, whatever the secondary address
        lda device_number
also $F648                              ; the same for device A; ST then tells whether it is there
        jmp close_channel_of_device
entry $F654, finish_listening
entry $F68F, announce_save
entry $FB8E, rewind_save_pointer
entry $FCD1, compare_save_pointer       ; carry set at the end
entry $FCDB, advance_save_pointer

fixed $F6FB                             ; fails with TOO MANY FILES; POKE 808,251 disables RUN/STOP
numbered_io_errors:
        jsr io_error_by_caller
also $F6FE                              ; fails with FILE OPEN; POKE 808,254 disables RUN/STOP
        jsr io_error_by_caller
also $F701                              ; fails with FILE NOT OPEN
        jsr io_error_by_caller
also $F704                              ; fails with FILE NOT FOUND
        jsr io_error_by_caller
also $F707                              ; fails with DEVICE NOT PRESENT
        jsr io_error_by_caller
also $F70A                              ; fails with NOT INPUT FILE
        jsr io_error_by_caller
also $F70D                              ; fails with NOT OUTPUT FILE
        jsr io_error_by_caller
also $F710                              ; fails with MISSING FILE NAME
        jsr io_error_by_caller
also $F713                              ; fails with ILLEGAL DEVICE NUMBER
        jsr io_error_by_caller

section "Reset, and its steps for cartridges"
entry $FCE2, reset                      ; SYS 64738
fixed $FCEF                             ; a cartridge that wants an ordinary start
reset_without_cartridge:
        stx VIC_CONTROL_2
also $FCF2                              ; the same, from the CIAs on
        jsr init_io
also $FCF5                              ; the same, from the memory on
        jsr init_memory
also $FCF8                              ; SYS 64760 keeps the memory
        jsr restore_vectors
also $FCFB                              ; the same, from the screen on
        jsr init_editor
also $FCFE                              ; allows interrupts, and starts BASIC
        cli
also $FCFF                              ; starts BASIC
        jmp (BASIC_COLD_VECTOR)
entry $FD02, look_for_cartridge
entry $FD15, restore_vectors
fixed $FD19                             ; sets the vectors from the table at X/Y
        clc
also $FD1A                              ; VECTOR
        jmp access_vectors
entry $FD50, init_memory
fixed $FD88                             ; the end of a quick RAMTAS: the top of memory is in Y and at $C2
        tya
        tax
        ldy save_start+1
also $FD8C                              ; the same, with the top in X/Y
        clc
also $FD8D                              ; the same, with carry clear
        jsr access_memory_top
also $FD90                              ; only the bottom of memory and the screen's page
        jmp set_memory_start
entry $FDA3, init_io
entry $FDDD, start_jiffy_timer
entry $FF5B, init_editor
entry $FF5E, init_timing                ; tells PAL from NTSC, and starts the timer
entry $FF6E, enable_jiffy_timer

section "The jump table's targets"
entry $FDF9, set_file_name
entry $FE00, set_file_numbers
entry $FE07, read_status
entry $FE18, set_message_mode
entry $FE1C, add_status
entry $FE25, access_memory_top
fixed $FE2D                             ; sets the top of memory, whatever the carry
        clc
        jmp access_memory_top
entry $FE34, access_memory_bottom

table $FD10                             ; what a cartridge has at $8004
cartridge_signature:
        .byte 'C' | $80, 'B' | $80, 'M' | $80, "80"
table $FD30                             ; the defaults of the KERNAL's vectors
default_vectors:
        .addr default_irq, warm_start, default_nmi
        .addr default_open_numbered_file, default_close_file, default_select_input, default_select_output
        .addr default_reset_channels, default_read_character, default_write_character
        .addr default_stop, default_get_character, default_forget_all_files
        .addr warm_start, default_load_file, default_save_file
table $FF80                             ; the revision whose behaviour this is
        .byte 3
table $FFFA                             ; the processor's vectors
        .addr nmi_entry, $FCE2, irq_entry
