; Cold start, warm start, and BASIC's part of the interrupt.

BASIC_INTERRUPT_ON = $01        ; in init_status

.proc basic_cold_start
        ldx #STACK_TOP
        txs
        jsr select_system_bank
        jsr init_basic_vectors
        jsr init_extension_vectors
        jsr install_common_code
        jsr init_basic_memory
        jsr init_float
        start_media
        jsr new_program
        print_message banner
        lda #<BASIC_WARM_ENTRY
        sta restart_vector
        lda #>BASIC_WARM_ENTRY
        sta restart_vector+1
        bne restart
.endproc

.proc basic_warm_start
        jsr select_system_bank
        jsr read_from_program
        jsr restore_channels
        restart_media
.endproc

.proc restart
        lda init_status
        ora #BASIC_INTERRUPT_ON
        sta init_status
        jsr reset_frames
        jsr reset_stacks
        cli
        jmp finish
.endproc

.proc basic_interrupt
        run_media
        rts
.endproc

; Select bank 15, and set the four preconfigured memory maps.
; Changes: A, X.
.proc select_system_bank
        lda #SYSTEM_CONFIG
        sta MMU_CONFIG
        ldx #3
next:   lda maps,x
        sta MMU_REGISTERS+1,x
        dex
        bpl next
        rts
maps:   .byte $3F, $7F, $01, $41
.endproc

.proc init_basic_memory
        .macro set_word word, value
        lda #<(value)
        sta word
        lda #>(value)
        sta word+1
        .endmacro
        set_word program_start, FIRST_PROGRAM_ADDRESS
        set_word program_limit, MEMORY_LIMIT
        set_word variables_start, FIRST_VARIABLE_ADDRESS
        set_word strings_end, MEMORY_LIMIT
        set_word usr_jump+1, default_error_illegal_quantity
        set_word vector_word_of_float, default_fac_to_signed_word
        set_word vector_float_of_word, default_return_signed_word
        lda #JMP_OPCODE
        sta handler_jump
        sta usr_jump
        lda #15
        sta current_bank
        lda #DEFAULT_DRIVE_DEVICE
        sta disk_device
        lda #0
        sta FIRST_PROGRAM_ADDRESS-1
        sta current_channel
        sta last_temporary+1
        sta auto_increment
        sta auto_increment+1
        sta helping
        sta tracing
        rts
.endproc

banner: .byte PETSCII_CLEAR, PETSCII_RETURN, " KNOCKBRIDGE BASIC V7 122365 BYTES FREE", PETSCII_RETURN
        .byte PETSCII_RETURN, "         FREE SOFTWARE: MIT LICENCE", PETSCII_RETURN, PETSCII_RETURN, 0
.assert 2*MEMORY_LIMIT - FIRST_PROGRAM_ADDRESS - 2 - FIRST_VARIABLE_ADDRESS = 122365, error, "the banner is wrong"

ready_text:
        .byte PETSCII_RETURN, "READY.", PETSCII_RETURN, 0

block
; Run a line of text as if it had been typed.  In: X/Y = the address before it, in RAM below $4000. It ends with a zero.
.proc execute_line
        stx text_pointer
        sty text_pointer+1
        ldy #0
next:   iny
        lda (text_pointer),y
        sta input_buffer-1,y
        beq ended
        cpy #INPUT_BUFFER_SIZE
        bcc next
        jmp error_string_too_long
ended:  ldx #<(input_buffer-1)
        ldy #>(input_buffer-1)
        jmp interpret_line
.endproc
