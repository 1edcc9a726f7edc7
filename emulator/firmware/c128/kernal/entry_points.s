; Every address in the C128's KERNAL that programs rely on, with the reason. The editor has a table of its own.

; The Z80 runs first, and sees this at its address 0. All it has to do is to wake the 8502.
table $D000                             ; the Z80's start
        .byte $01, <MMU_MODE, >MMU_MODE ; LD BC,MMU_MODE
        .byte $3E, $B1              ; LD A,$B1
        .byte $ED, $79              ; OUT (C),A
        .byte $18, $FE              ; JR to itself

section "Reset"
entry $E000, reset                      ; SYS 57344
entry $E056, restore_vectors
entry $E093, init_memory
entry $E109, init_io
entry $E179, init_sid_and_vdc           ; cc65's graphics on the 80-column chip end with it

section "The targets of the KERNAL's vectors"
vector_target $EEEB, get_character
vector_target $EF06, read_character
vector_target $EF79, write_character
vector_target $EFBD, open_file
vector_target $F106, select_input
vector_target $F14C, select_output
vector_target $F188, close_or_forget_file
vector_target $F222, forget_all_files
vector_target $F226, reset_channels
fixed $F26C                             ; LOAD
default_load_file:
        sta verifying
        jmp load_or_verify
vector_target $F54E, save_file

section "The clock and RUN/STOP"
entry $F5F8, update_clock               ; UDTIM, for IRQ handlers that keep the clock going
fixed $F664                             ; POKE 808,100 disables RUN/STOP
        lda #$FF
        rts
fixed $F66B                             ; POKE 808,PEEK(808)-3 does too, and on the original leaves the clock alone
        lda #$FF
        rts
fixed $F66E                             ; the target of the STOP vector
default_stop:
        lda stop_key_row
also $F670                              ; POKE 808,112 disables RUN/STOP
        jmp check_stop_row

section "The jump table's targets"
entry $E33B, bus_talk
entry $E33E, bus_listen
entry $E43E, bus_read
entry $E4D2, bus_second
entry $E4E0, bus_talk_second
entry $E503, bus_write
entry $E515, bus_untalk
entry $E526, bus_unlisten
entry $F265, start_load
entry $F731, set_file_name
entry $F738, set_file_numbers
entry $F73F, set_banks
entry $F744, read_status
entry $F7D0, fetch_from_bank
entry $F7DA, store_in_bank
entry $F7E3, compare_with_bank
entry $F7EC, config_of_bank
entry $FA17, print_inline

section "Printing"
entry $F9FB, to_two_digits              ; Ozmoo's clock

table $F7F0                             ; the banks' configurations
bank_configs:
        .byte $3F, $7F, $BF, $FF    ; RAM
        .byte $16, $56, $96, $D6    ; with the internal function ROM
        .byte $2A, $6A, $AA, $EA    ; with a cartridge
        .byte $06, $0A, $01, $00    ; with the KERNAL

table $E073                             ; the defaults of the KERNAL's vectors
default_vectors:
        .addr default_handle_irq, MONITOR_BREAK, default_handle_nmi
        .addr default_open_file, default_close_or_forget_file, default_select_input, default_select_output
        .addr default_reset_channels, default_read_character, default_write_character
        .addr default_stop, default_get_character, default_forget_all_files
        .addr MONITOR_COMMAND, default_load_file, default_save_file

block
not_applicable:
        rts

section "Interrupts"
vector_target $FA40, handle_nmi
entry $FA62, leave_interrupt            ; POKE 792,98 disables RESTORE
fixed $FA65                             ; the IRQ handler
default_handle_irq:
        cld
        jsr editor_interrupt
        bcc * + $FA62 - $FA69
also $FA6B                              ; the same without the editor: the clock, sprites and sound
        jsr update_clock
        jmp finish_irq

; A handler finds A, X, Y and the MMU's configuration pushed, and ends with a jump to $FF33.
.macro enter_interrupt
        push_registers
        lda MMU_CONFIG
        pha
        and #SYSTEM_CONFIG
        sta MMU_CONFIG
.endmacro

fixed $FF05                             ; NMI
nmi_entry:
        enter_interrupt
        sei
        jmp (nmi_vector)
also $FF17                              ; IRQ and BRK
irq_entry:
        enter_interrupt
        tsx
        lda #BREAK_FLAG
        and $0105,x
        beq :+
        jmp handle_break
:       jmp (irq_vector)
also $FF33                              ; pulls the configuration and the registers, and returns from the interrupt
leave_interrupt:
        pla
        sta MMU_CONFIG
also $FF37                              ; the same, but the configuration stays
        pull_registers
also $FF3C                              ; returns from the interrupt
        rti
also $FF3D                              ; reset: SYS 65341
reset_entry:
        ldx #SYSTEM_CONFIG
        stx MMU_CONFIG
        jmp reset
interrupt_stubs_end:

section "The jump table"
entry $FF47, not_applicable             ; SPIN_SPOUT: there is no fast bus
entry $FF4A, close_files_on_device      ; CLOSE_ALL
entry $FF4D, become_c64                 ; C64_MODE
entry $FF50, start_dma                  ; DMA_CALL
entry $FF53, boot_disk                  ; BOOT_CALL
entry $FF56, boot_first_drive           ; PHOENIX
entry $FF59, look_up_file               ; LKUPLA
entry $FF5C, look_up_secondary          ; LKUPSA
entry $FF5F, swap_screens               ; SWAPPER
entry $FF62, load_vdc_font              ; DLCHR
entry $FF65, define_function_key        ; PFKEY
entry $FF68, set_banks                  ; SETBNK
entry $FF6B, config_of_bank             ; GETCFG
entry $FF6E, JSRFAR_IN_RAM              ; JSRFAR
entry $FF71, JMPFAR_IN_RAM              ; JMPFAR
entry $FF74, fetch_from_bank            ; INDFET
entry $FF77, store_in_bank              ; INDSTA
entry $FF7A, compare_with_bank          ; INDCMP
entry $FF7D, print_inline               ; PRIMM

table $FF80                             ; the revision whose behaviour this is
        .byte 1
table $FFFA                             ; the processor's vectors
hardware_vectors:
        .addr nmi_entry, reset_entry, irq_entry
