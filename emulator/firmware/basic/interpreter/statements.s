; The interpreter's loop.

; Run statements for ever.
; In: text_pointer on the colon or zero that ends a statement; the stack holds only frames.
.proc next_statement
        jsr STOP
        beq stop_key
        before_each_statement
        ldx text_pointer+1
        cpx #>input_buffer
        beq typed
        stx statement_start+1
        lda text_pointer
        sta statement_start
typed:  ldy #0
        lda_text text_pointer
        beq next_line
        cmp #':'
        beq start_statement
        jmp error_syntax
stop_key:
        jmp stop_key_pressed
ended:  jmp end_program
next_line:
        jsr step_into_line
        bcs ended
        stx current_line
        sta current_line+1
        before_each_line
.endproc

.proc start_statement
        jmp (vector_statement)
.endproc

block

; Run one statement. Its handler gets the character after the keyword, as chrget leaves it.
; In: A and Z as chrget left them on the statement's first character.
.proc execute_statement
        bne not_empty
        rts
not_empty:
        before_dispatch
.endproc

.proc execute_token
        cmp #TOKEN_TAB
        bcs extended
        asl
        bcc assignment
        tax
        enter_statement_handler
assignment:
        jmp statement_let
extended:
        jmp extended_statement
.endproc
