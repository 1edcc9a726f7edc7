; TRAP and RESUME, and what a program can learn about an error.

; Give an error to the program's handler, or report it. The default target of vector_error.
; In: X = error number, or NO_ERROR.
.proc trap_error
        lda #SYSTEM_CONFIG
        sta MMU_CONFIG
        txa
        bmi report
        stx error_number
        jsr read_from_program
        ldy current_line+1
        iny
        beq untrapped
        copy_word current_line, error_line
        copy_word statement_start, error_statement
        ldy trap_line+1
        cpy #NONE
        beq untrapped
        sty line_number+1
        sty suspended_trap
        lda trap_line
        sta line_number
        lda #NONE
        sta trap_line+1
        ldx statement_stack
        txs
        jsr reset_expression
        jsr goto_any_line
        jmp next_statement
untrapped:
        stop_media_on_error
        ldx error_number
report: jmp report_error
.endproc

; The STOP key is an error like any other while errors are trapped.
.proc stop_key_pressed
        ldx trap_line+1
        inx
        beq stop
        ldx current_line+1
        inx
        beq stop
held:   jsr STOP
        beq held
        raise ERR_BREAK
stop:   jmp break_program
.endproc

.proc statement_trap
        jsr need_program_mode
        jsr chrgot
        beq off
        jsr parse_address
        sty trap_line
        skip_two_bytes
off:    lda #NONE
        sta trap_line+1
        rts
.endproc

.proc statement_resume
        jsr need_program_mode
        ldx error_line+1
        inx
        beq no_error
        jsr chrgot
        beq again
        cmp #TOKEN_NEXT
        beq following
        jsr parse_address
        jsr rearm
        jmp goto_any_line
again:  jsr return_to_error
        jmp rearm
following:
        jsr chrget
        bne malformed
        jsr return_to_error
        jsr chrgot
        tax
        bne in_line
        jsr scan_into_line      ; a search for BEND or LOOP may have blamed another line
in_line:
        jsr chrget
        jsr skip_statement
rearm:  lda suspended_trap
        jmp set_trap_page
no_error:
        raise ERR_CANT_RESUME
malformed:
        jmp error_syntax
return_to_error:
        copy_word error_line, current_line
        copy_word error_statement, text_pointer
        rts
.endproc

.proc forget_trap
        lda #NONE
        sta trap_line
        sta suspended_trap
.endproc

; Forget the last error.
; In: A = the high byte of trap_line.
.proc set_trap_page
        sta trap_line+1
        lda #NONE
        sta error_number
        sta error_line
        sta error_line+1
        rts
.endproc

block

.proc read_er
        lda error_number
        jmp float_signed_byte
.endproc

.proc read_el
        lda error_line+1
        ldy error_line
        jmp float_unsigned_word
.endproc

.proc function_err
        jsr value_to_byte
        dex
        cpx #ERR_FILE_READ
        bcs illegal
        address_in_ay error_messages
        jsr find_nth_word
next:   lda (text_cursor),y
        and #$7F
        sta number_text,y
        cmp (text_cursor),y
        php
        iny
        plp
        beq next
        txa
        sta number_text,y
        address_in_ay number_text
        jmp string_from_buffer
illegal:
        jmp error_illegal_quantity
.endproc
