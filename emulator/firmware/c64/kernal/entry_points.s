; Every address in the C64's KERNAL that programs rely on, with the reason. The editor has a table of its own.

entry $E4E0, pause_for_key          ; SYS 58592

; The IRQ handler. Other handlers end by jumping to one of its steps.
fixed $EA31
default_irq:
        jsr update_clock
        ldx cursor_hidden           ; $EA34: POKE 788,52 stops the clock and RUN/STOP
        bne * + $EA61 - $EA36
        jmp blink_cursor
fixed $EA61                         ; without the clock and the cursor
        jmp stop_tape_motor
fixed $EA7B
scan_in_interrupt:
        jsr scan_keyboard
        lda CIA_1 + CIA_INTERRUPTS  ; $EA7E
leave_interrupt:                    ; $EA81
        pull_registers
        rti

; Drive utilities call the bus without the jump table.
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
entry $EEB3, pause_a_millisecond    ; a favourite for delays of any kind

; The usual targets of the RAM vectors, which wedges jump on to.
vector_target $F13E, get_character
entry $F142, get_key                ; GETIN, whatever the input device
vector_target $F157, read_character
vector_target $F1CA, write_character
vector_target $F20E, select_input
vector_target $F250, select_output
vector_target $F291, close_file
vector_target $F32F, forget_all_files
vector_target $F333, reset_channels
vector_target $F34A, open_numbered_file
entry $F3D5, open_on_bus            ; directory listers and fast loaders
entry $F49E, start_load
vector_target $F4A5, load_file
entry $F5AF, announce_search        ; fast loaders
entry $F5D2, announce_load
entry $F5DD, start_save
fixed $F5EA                         ; SYS 62954 saves from (193) to (174)
        jmp (save_vector)
vector_target $F5ED, save_file
entry $F642, close_on_bus           ; directory listers and fast loaders

fixed $F69B                         ; IRQ handlers that keep the clock going
update_clock:
        jmp count_jiffy
entry $F6BC, sample_stop_key
entry $F6DD, read_clock
entry $F6E4, set_clock

entry $F6E1, never_stop             ; POKE 808,225 and POKE 808,234 disable RUN/STOP and RESTORE
fixed $F6EA
never_stop:
        lda #$FF
        rts
default_stop:                       ; $F6ED
        lda stop_key_row
        jmp check_stop_row          ; $F6EF: POKE 808,239 disables RUN/STOP

fixed $F6FB                         ; fast loaders fail with error 1 to 9; POKE 808,251 and 808,254 disable RUN/STOP
numbered_io_errors:
    .repeat 9
        jsr io_error_by_caller
    .endrepeat

entry $FCE2, reset                  ; SYS 64738
fixed $FCEF                         ; a cartridge that wants an ordinary start
reset_without_cartridge:
        jsr init_video_chip
        jsr init_io
        jsr init_memory
        jsr restore_vectors         ; $FCF8: SYS 64760 keeps the memory
        jsr init_editor
        cli
        jmp (BASIC_COLD_VECTOR)

; Cartridges and games start the machine step by step.
entry $FD02, look_for_cartridge
entry $FD15, restore_vectors
entry $FD1A, access_vectors
fixed $FD30
default_vectors:
        .addr default_irq, warm_start, default_handle_nmi
        .addr default_open_numbered_file, default_close_file, default_select_input, default_select_output
        .addr default_reset_channels, default_read_character, default_write_character
        .addr default_stop, default_get_character, default_forget_all_files
        .addr warm_start, default_load_file, default_save_file
entry $FD50, init_memory
entry $FDA3, init_io
entry $FDDD, start_jiffy_timer

; The targets of the jump table, which some programs call directly.
entry $FDF9, set_file_name
entry $FE00, set_file_numbers
entry $FE07, read_status
entry $FE18, set_message_mode
entry $FE25, access_memory_top
entry $FE34, access_memory_bottom

fixed $FE43
nmi_entry:
        sei
        jmp (nmi_vector)
vector_target $FE47, handle_nmi
fixed $FE66                         ; RUN/STOP with RESTORE, BRK, and SYS 65126
warm_start:
        jsr restore_vectors
        jsr init_io                 ; $FE69: the same, but the vectors stay
        jsr init_screen
        jmp (BASIC_WARM_VECTOR)
        jmp leave_nmi               ; $FE72: the end of NMI handlers

fixed $FEBC                         ; the end of other handlers
        pull_registers
        rti                         ; $FEC1: POKE 792,193 disables RESTORE

fixed $FF48                         ; 29 cycles to the handler, which raster effects count on
irq_entry:
        push_registers
        tsx
        lda #BREAK_FLAG
        and $0104,x
        beq :+
        jmp (brk_vector)
:       jmp (irq_vector)
entry $FF5B, init_editor

fixed $FF80
        .byte 3                     ; the revision whose behaviour this is
        standard_jump_table
fixed $FFFA
        .addr nmi_entry, $FCE2, irq_entry
