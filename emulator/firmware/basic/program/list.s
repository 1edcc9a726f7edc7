; LIST.

.proc statement_list
        jsr parse_line_range
        bne malformed
        lda item
        ldx item+1
line:   sta listed_line
        stx listed_line+1
        ldy #1
        lda_text listed_line
        beq no_more
        jsr STOP
        beq stopped
        jsr print_newline
        jsr listed_line_number
        cmp line_number+1
        bne compared
        cpx line_number
        beq wanted
compared:
        bcs no_more
wanted: jsr list_line
        ldy #1
        lda_text listed_line
        tax
        dey
        lda_text listed_line
        jmp line
no_more:
        jmp finish_listing
stopped:
        jmp break_statement
malformed:
        jmp error_syntax
.endproc

block

; Out: A/X = the number of the listed line, high and low; Y = 3.
.proc listed_line_number
        ldy #2
        lda_text listed_line
        tax
        iny
        lda_text listed_line
        rts
.endproc

block

; Print the listed line, with its number.
; Changes: A, X, Y.
.proc list_line
        jsr listed_line_number
        jsr print_word
        lda #' '
        sta text_state
        jsr print_character
        ldy #LINE_HEADER_SIZE
next:   before_listed_character
        lda_text listed_line
        beq done
        jsr list_byte
        iny
        bne next
done:   rts
list_byte:
        jmp (vector_list)
.endproc

block

; Print one byte of a line. The default target of vector_list.
; In: A and N = the byte, Y = its place.  Out: Y = the last place used.
.proc list_character
        bpl list_plain_character
        bit text_state
        bmi list_plain_character
        cmp #TOKEN_PI
        beq list_plain_character
.endproc

.proc list_keyword
        sty line_size
        jsr print_keyword
        ldy line_size
        rts
.endproc

.proc list_plain_character
        jsr print_character
.endproc

.proc follow_listed_quotes
        cmp #PETSCII_QUOTE
        bne done
        lda text_state
        eor #$80
        sta text_state
done:   rts
.endproc
