; Turning a typed line into tokens.

write_index = line_size
word_start  = remaining
word_count  = delimiter + 1

.proc tokenize
        jmp (vector_tokenize)
.endproc

; Tokenize input_buffer in place, from text_pointer on. The default target of vector_tokenize.
; Out: Y = size of the line when stored; chrget reads its first character.
.proc tokenize_buffer
        ldx text_pointer
        lda #0
        sta write_index
statement:
        sta text_state
next:   lda input_buffer,x
        beq ended
        bpl unshifted
        cmp #TOKEN_PI
        beq keep
        inx                     ; outside quotes a shifted character would pass for a token
        bne next
unshifted:
        cmp #PETSCII_QUOTE
        beq verbatim
        bit text_state
        bmi keep
        offer_text_to_extension next
        cmp #'*'
        bcc keep
        cmp #'0'
        bcc word
        cmp #'<'
        bcc keep
        cmp #'?'
        bne word
        lda #TOKEN_PRINT
        bne keep
word:   jsr find_keyword
keep:   jsr emit_token
        inx
        cmp #TOKEN_DATA
        beq statement
        cmp #':'
        beq statement
        eor #TOKEN_REM
        bne next
        sta delimiter
        beq copy_more
verbatim:
        sta delimiter
copy:   jsr emit_token
        inx
copy_more:
        lda input_buffer,x
        beq ended
        cmp delimiter
        bne copy
        beq keep
ended:  jsr emit_token
        sta input_buffer+2,y    ; a link of zero ends a direct line as it ends a program
        tya
        clc
        adc #LINE_HEADER_SIZE+1
        tay
        jmp point_at_buffer
.endproc

block

; Append A to the tokenized line.
; Out: Y = its place.
.proc emit_token
        ldy write_index
        sta input_buffer,y
        inc write_index
        rts
.endproc

block

; In: X = a place in input_buffer.  Out: A = a token and X on its last character, or A = the character at X.
.proc find_one_byte_keyword
        address_in_ay keywords
        jsr match_keyword
        bcc done
        ora #TOKEN_END
done:   rts
.endproc

block

; Look for the text at input_buffer+X in a list of keywords. A shifted letter abbreviates.
; In: A/Y = the list, ended by zero.
; Out: carry set, A = the keyword's index and X on its last character; or carry clear and A = the character at X.
.proc match_keyword
        sta text_cursor
        sty text_cursor+1
        stx word_start
        ldy #0
        sty word_count
compare:
        lda (text_cursor),y
        beq none
        eor input_buffer,x
        asl
        bne differs
        bcs found
        inx
        iny
        bne compare
differs:
        tya                     ; a shifted last letter has run on into the next keyword, which then is not counted
        beq skip
        jsr advance_text_cursor
skip:   jsr skip_word
        inc word_count
        ldx word_start
        bcs compare
none:   ldx word_start
        lda input_buffer,x
        clc
        rts
found:  lda word_count
        rts
.endproc

block

; Move text_cursor past one marked text.
; Out: Y = 0, carry set.  Changes: A.
.proc skip_word
        ldy #0
next:   lda (text_cursor),y
        increment_word text_cursor
        asl
        bcc next
        rts
.endproc

block

; Find one of a list of marked texts.
; In: A/Y = the list, X = index from 0.  Out: text_cursor, Y = 0.  Changes: A, X.
.proc find_nth_word
        sta text_cursor
        sty text_cursor+1
        ldy #0
        inx
next:   dex
        beq done
        jsr skip_word
        bcs next
done:   rts
.endproc

block

; Print one of a list of marked texts.
; In: as find_nth_word.  Changes: A, X, Y.
.proc print_nth_word
        jsr find_nth_word
.endproc

.proc print_word_at_cursor
        ldy #0
next:   lda (text_cursor),y
        pha
        and #$7F
        jsr print_character
        iny
        pla
        bpl next
        rts
.endproc
