; The keywords of BASIC 7.0 as text: for the tokenizer, and for LIST.

.macro keyword_text name, routine, arguments
    .if .strlen(name) = 0
        .byte $80               ; no typed character matches this
    .else
        marked_text name
    .endif
.endmacro

keywords:
        basic2_keywords
        one_byte_functions keyword_text
        one_byte_statements keyword_text
        .byte 0
function_keywords:
        two_byte_functions keyword_text
        .byte 0
statement_keywords:
        two_byte_statements keyword_text
        .byte 0

block

error_messages:
        basic2_messages marked_text
        marked_text "BREAK"
        basic7_messages

block

; The keywords with two bytes come first, or DOPEN would be read as DO and PEN. The prefix is emitted here.
; In: X = a place in input_buffer.  Out: A = a token and X on its last character, or A = the character at X.
.proc find_keyword
        address_in_ay statement_keywords
        jsr match_keyword
        ldy #TOKEN_STATEMENT_PREFIX
        bcs prefixed
        address_in_ay function_keywords
        jsr match_keyword
        ldy #TOKEN_FUNCTION_PREFIX
        bcs prefixed
        jmp find_one_byte_keyword
prefixed:
        pha
        tya
        jsr emit_token
        pla
        clc
        adc #FIRST_SECOND_BYTE
        rts
.endproc

; Print the keyword of a token in the listed line.
; In: A = the token, Y and line_size = its place.  Out: line_size = the place of its last byte.
.proc print_keyword
        cmp #TOKEN_FUNCTION_PREFIX
        beq function
        cmp #TOKEN_STATEMENT_PREFIX
        beq statement
        and #$7F
        tax
        address_in_ay keywords
        jmp print_nth_word
function:
        jsr second_byte
        cpx #<TWO_BYTE_FUNCTIONS
        bcs foreign_function
        address_in_ay function_keywords
        bne known
statement:
        jsr second_byte
        cpx #<TWO_BYTE_STATEMENTS
        bcs foreign_statement
        address_in_ay statement_keywords
known:  inc line_size
        jmp print_nth_word
foreign_function:
        ldx #EXTENSION_FUNCTION
        skip_two_bytes
foreign_statement:
        ldx #EXTENSION_STATEMENT
        jmp list_extension_keyword
second_byte:
        iny
        lda_text listed_line
        sec
        sbc #FIRST_SECOND_BYTE
        tax
        rts
.endproc

; A listing ends its last line, and a running program goes on after it.
.proc finish_listing
        jmp print_newline
.endproc
