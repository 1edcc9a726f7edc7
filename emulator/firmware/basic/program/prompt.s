; Direct mode: read a line, then run it or store it.

; The default target of vector_main.
.proc read_command
        jsr read_line
.export interpret_line          ; X/Y = the address before its text
interpret_line:
        stx text_pointer
        sty text_pointer+1
        ldx #DIRECT_MODE
        stx current_line+1
        jsr chrget
        bcc enter_numbered_line
        tax
        beq nothing
        jsr tokenize
        jmp (vector_statement)
nothing:
        jmp await_command
.export enter_numbered_line
enter_numbered_line:
        jsr parse_line_number
        jsr tokenize
        jmp store_line
.endproc

block

; Read a line from the input channel into input_buffer, and end it with a zero.
; Out: X/Y = the address before it.  Changes: A.
.proc read_line
        ldx #0
next:   jsr CHRIN
        jsr check_kernal
        sta input_buffer,x
        eor #PETSCII_RETURN
        beq ended
        inx
        cpx #INPUT_BUFFER_SIZE
        bcc next
        jmp error_string_too_long
ended:  sta input_buffer,x
        ldx #<(input_buffer-1)
        ldy #>(input_buffer-1)
        lda current_channel
        bne done
        jmp print_newline
done:   rts
.endproc

block

; Make chrget read the first character of input_buffer.
; Changes: A.
.proc point_at_buffer
        lda #>(input_buffer-1)
        sta text_pointer+1
        lda #<(input_buffer-1)
        sta text_pointer
        rts
.endproc
