; Every address in the C128's KERNAL that programs rely on, with the reason. The editor has a table of its own.

; The Z80 runs first, and sees this at its address 0. All it has to do is to wake the 8502.
fixed $D000
        .byte $01, <MMU_MODE, >MMU_MODE ; LD BC,MMU_MODE
        .byte $3E, $B1              ; LD A,$B1
        .byte $ED, $79              ; OUT (C),A
        .byte $18, $FE              ; JR to itself

entry $E000, reset                  ; SYS 57344

; The usual targets of the RAM vectors, which wedges jump on to.
vector_target $EEEB, get_character
vector_target $EF06, read_character
vector_target $EF79, write_character
vector_target $EFBD, open_file
vector_target $F106, select_input
vector_target $F14C, select_output
vector_target $F188, close_or_forget_file
vector_target $F222, forget_all_files
vector_target $F226, reset_channels
vector_target $F26C, load_file
vector_target $F54E, save_file

fixed $F664                             ; POKE 808,100 disables RUN/STOP
        lda #$FF
        rts

fixed $F66B                             ; POKE 808,PEEK(808)-3 does too, and on the original leaves the clock alone
        lda #$FF
        rts

fixed $F66E
default_stop:
        lda stop_key_row
        jmp check_stop_row          ; $F670: POKE 808,112 disables RUN/STOP

fixed $F7F0                         ; PEEKed in place of GETCFG
bank_configs:
        .byte $3F, $7F, $BF, $FF    ; RAM
        .byte $16, $56, $96, $D6    ; with the internal function ROM
        .byte $2A, $6A, $AA, $EA    ; with a cartridge
        .byte $06, $0A, $01, $00    ; with the KERNAL

vector_target $FA40, handle_nmi
entry $FA62, leave_interrupt        ; POKE 792,98 disables RESTORE
vector_target $FA65, handle_irq

block
not_applicable:
        rts

fixed $E073                         ; copied by programs that restore some of the vectors
default_vectors:
        .addr default_handle_irq, MONITOR_BREAK, default_handle_nmi
        .addr default_open_file, default_close_or_forget_file, default_select_input, default_select_output
        .addr default_reset_channels, default_read_character, default_write_character
        .addr default_stop, default_get_character, default_forget_all_files
        .addr MONITOR_COMMAND, default_load_file, default_save_file

; A handler finds A, X, Y and the MMU's configuration pushed, and ends with a jump to $FF33.
.macro enter_interrupt
        push_registers
        lda MMU_CONFIG
        pha
        and #SYSTEM_CONFIG
        sta MMU_CONFIG
.endmacro

fixed $FF05
nmi_entry:
        enter_interrupt
        sei
        jmp (nmi_vector)
irq_entry:                          ; $FF17
        enter_interrupt
        tsx
        lda #BREAK_FLAG
        and $0105,x
        beq :+
        jmp handle_break
:       jmp (irq_vector)
leave_interrupt:
        .assert leave_interrupt = $FF33, lderror
        pla
        sta MMU_CONFIG
        pull_registers
        rti
reset_entry:                        ; $FF3D: SYS 65341
        ldx #SYSTEM_CONFIG
        stx MMU_CONFIG
        jmp reset
interrupt_stubs_end:

fixed SPIN_SPOUT
        jmp not_applicable          ; the bus has no fast mode here
        jmp close_files_on_device
        jmp become_c64
        jmp start_dma
        jmp boot_disk
        jmp boot_first_drive
        jmp look_up_file
        jmp look_up_secondary
        jmp swap_screens
        jmp not_applicable          ; DLCHR serves the 80-column screen
        jmp define_function_key
        jmp set_banks
        jmp config_of_bank
        jmp JSRFAR_IN_RAM
        jmp JMPFAR_IN_RAM
        jmp fetch_from_bank
        jmp store_in_bank
        jmp compare_with_bank
        jmp print_inline
        .byte 1                     ; the revision whose behaviour this is
        standard_jump_table

fixed $FFFA
hardware_vectors:
        .addr nmi_entry, reset_entry, irq_entry
