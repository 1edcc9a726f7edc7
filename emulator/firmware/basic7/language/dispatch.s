; From the tokens that BASIC 7.0 adds to their handlers.

.macro keyword_handler name, routine, arguments
        .addr routine
.endmacro

.macro keyword_arguments name, routine, arguments
        .byte arguments
.endmacro

statement_handlers:
        .addr statement_end, statement_for, statement_next, skip_statement
        .addr statement_input_file, statement_input, statement_dim, statement_read
        .addr statement_let, statement_goto, statement_run, statement_if
        .addr statement_restore, statement_gosub, statement_return, skip_line
        .addr statement_stop, statement_on, statement_wait, statement_load
        .addr statement_save, statement_verify, statement_def, statement_poke
        .addr statement_print_file, statement_print, statement_cont, statement_list
        .addr statement_clr, statement_cmd, statement_sys, statement_open
        .addr statement_close, statement_get, statement_new

extended_statements:
        one_byte_statements keyword_handler
ONE_BYTE_STATEMENTS = (* - extended_statements) / 2
        two_byte_statements keyword_handler
TWO_BYTE_STATEMENTS = (* - extended_statements) / 2 - ONE_BYTE_STATEMENTS

extended_functions:
        one_byte_functions keyword_handler
ONE_BYTE_FUNCTIONS = (* - extended_functions) / 2
        two_byte_functions keyword_handler
TWO_BYTE_FUNCTIONS = (* - extended_functions) / 2 - ONE_BYTE_FUNCTIONS

function_arguments:
        one_byte_functions keyword_arguments
        two_byte_functions keyword_arguments

.export TWO_BYTE_STATEMENTS, TWO_BYTE_FUNCTIONS

; Run a statement whose token is TAB( or later.
; In: A = the token.
.proc extended_statement
        cmp #TOKEN_STATEMENT_PREFIX
        beq prefixed
        bcs no_statement
        cmp #TOKEN_ELSE
        bcc older
        sbc #TOKEN_ELSE
        bcs enter
prefixed:
        jsr chrget
        sec
        sbc #FIRST_SECOND_BYTE
        cmp #TWO_BYTE_STATEMENTS
        bcs foreign
        adc #ONE_BYTE_STATEMENTS
enter:  asl
        tax
        lda extended_statements+1,x
        sta handler+1
        lda extended_statements,x
        jmp enter_handler
older:  cmp #TOKEN_MID
        beq assignment
        jmp statement_go_to_or_64
assignment:
        jmp assign_to_mid
foreign:
        jmp run_extension_statement
.endproc

; In: A = low byte of the handler, whose high byte is in handler+1.
.proc enter_handler
        sta handler
        jsr chrget
        jmp (handler)
.endproc
no_statement:
        jmp error_syntax

; Evaluate a function whose token is GO or later.
; In: A = the token.
.proc extended_function
        cmp #TOKEN_FUNCTION_PREFIX
        beq prefixed
        sec
        sbc #TOKEN_GO+1
        cmp #ONE_BYTE_FUNCTIONS
        bcc known
        bcs no_statement
prefixed:
        jsr chrget
        sec
        sbc #FIRST_SECOND_BYTE
        cmp #TWO_BYTE_FUNCTIONS
        bcs foreign
        adc #ONE_BYTE_FUNCTIONS
known:  tax
        jsr chrget
        jsr expect_open
        lda function_arguments,x
        cmp #OWN_ARGUMENTS
        beq call
        txa
        pha
        jsr evaluate_number
        pla
        tax
        lda function_arguments,x
        bne call
        jsr expect_close
call:   txa
        asl
        tax
        lda extended_functions+1,x
        sta handler+1
        lda extended_functions,x
        sta handler
        jmp (handler)
foreign:
        jmp call_extension_function
.endproc

.proc unimplemented
        raise ERR_UNIMPLEMENTED
.endproc
