; Errors, and the ways in which a program stops.

; Each of these raises its error and does not return.
error_overflow:
        ldx #ERR_OVERFLOW
        skip_two_bytes
error_division_by_zero:
        ldx #ERR_DIVISION_BY_ZERO
        skip_two_bytes
error_illegal_quantity:
        ldx #ERR_ILLEGAL_QUANTITY
        skip_two_bytes
error_out_of_memory:
        ldx #ERR_OUT_OF_MEMORY
        skip_two_bytes
error_string_too_long:
        ldx #ERR_STRING_TOO_LONG
        skip_two_bytes
error_type_mismatch:
        ldx #ERR_TYPE_MISMATCH
        skip_two_bytes
error_syntax:
        ldx #ERR_SYNTAX
        skip_two_bytes
; Go back to READY, by way of the error vector, where extensions expect to see it.
finish:
        ldx #NO_ERROR
; In: X = error number.
raise_error:
        jmp (vector_error)

block_in_kernal

; Raise the error of a KERNAL call, if it failed.
; In: carry and A as the KERNAL left them.  Changes: nothing.
.proc check_kernal
        bcs failed
        rts
failed: tax
        bne raise_it
        ldx #ERR_BREAK
raise_it:
        jmp raise_error
.endproc

block

; Print an error, forget open loops and subroutines, and go to READY.
; In: X = error number, or NO_ERROR.
.proc report_error
        txa
        bmi ready
        point_at_error_message
.endproc

; In: text_cursor = the message, with bit 7 set in its last character.
.proc report_error_message
        jsr restore_channels
        jsr print_newline
        jsr print_question_mark
        jsr print_word_at_cursor
        jsr reset_stacks
        address_in_ay error_text
.endproc

; Print a message and the line that was running, and go to READY.
; In: A/Y = message.
.proc report_line
        jsr print_text
        ldx current_line+1
        inx
        beq ready
        jsr print_in_line
.endproc

.proc ready
        before_ready
        print_message ready_text
.endproc

.proc enter_direct_mode
        lda #$80                ; the KERNAL says SEARCHING and LOADING, but leaves errors to BASIC
        jsr SETMSG
.endproc

.proc await_command
        jmp (vector_main)
.endproc

c64_table $A369                         ; "ERROR"
error_text:
        .byte ERROR_WORD, 0

c64_table $A381                         ; "BREAK"
break_text:
        .byte PETSCII_RETURN, PETSCII_LINE_FEED, "BREAK", 0

block

; END and STOP. With anything after the keyword they return, and the interpreter rejects it.
.proc statement_end
        bne not_alone
.endproc

; End from within a statement's handler.
.proc end_statement
        pla
        pla
.endproc

.proc end_program
        jsr remember_position
        jmp finish
.endproc

.proc statement_stop
        bne not_alone
.endproc

; Stop from within a statement's handler.
.proc break_statement
        pla
        pla
.endproc

.proc break_program
        jsr remember_position
        address_in_ay break_text
        jmp report_line
.endproc

; Note where CONT will go on, unless in direct mode.
; Changes: A, X.
.proc remember_position
        ldx current_line+1
        inx
        beq not_alone
        copy_word text_pointer, statement_start
        copy_word current_line, stopped_line
.endproc
not_alone:
        rts

block

.proc statement_cont
        bne done
        before_cont done
        lda statement_start+1
        bne possible
        raise ERR_CANT_CONTINUE
possible:
        copy_word stopped_line, current_line
        jmp restart_statement
done:   rts
.endproc

block

; Put the text pointer back to where the statement began.
; Changes: A.
.proc restart_statement
        copy_word statement_start, text_pointer
        rts
.endproc

block

; Raise ILLEGAL DIRECT unless a program is running.
; Changes: X.
.proc need_program_mode
        ldx current_line+1
        inx
        beq direct
        rts
direct: raise ERR_ILLEGAL_DIRECT
.endproc
