; Keywords that an extension adds: a prefix token, and a second byte that BASIC 7.0 does not use.
; Each vector is called with carry set. The extension clears it if the keyword is its own, and jumps to the default target.

; Ask the extension about the text at input_buffer+X, which starts with A.
; Out: carry clear if it knew a keyword, which is then emitted, with X behind it. Else A and X are kept.
.proc tokenize_for_extension
        cmp #' '
        beq unknown
        cmp #'9' + 1
        bcs ask
        cmp #'0'
        bcs unknown
ask:    stx text_pointer
        ldy line_size           ; the search of a keyword list reports in the same location
        sty extension_write_index
        sec
        jsr through_vector
        pha
        lda extension_write_index
        sta line_size
        bcs declined
        tya
        adc text_pointer
        sta text_pointer
        lda #TOKEN_STATEMENT_PREFIX
        cpx #EXTENSION_STATEMENT
        beq prefix
        lda #TOKEN_FUNCTION_PREFIX
prefix: jsr emit_token
        pla
        jsr emit_token
        ldx text_pointer
        clc
        rts
declined:
        pla
        ldx text_pointer
        lda input_buffer,x
unknown:
        sec
        rts
through_vector:
        jmp (vector_extension_tokenize)
.endproc

; Look for the text at the text pointer in an extension's keywords.
; In: A (high) and Y (low) = the list.
; Out: carry set if it is there, with A and line_size = its index + $80, and Y = its length.
.proc find_extension_keyword
        sty text_cursor
        tay
        lda text_cursor
        ldx text_pointer
        jsr match_keyword
        bcc done
        ora #$80
        sta line_size
        txa
        sbc text_pointer
        tay
        iny
        lda line_size
done:   rts
.endproc

; In: X = the kind of keyword, Y = the place of its second byte in the listed line.
.proc list_extension_keyword
        lda_text listed_line
        sec
        jmp (vector_extension_list)
.endproc

; The default target of vector_extension_list.
; In: carry set to list the second byte as it is; else text_cursor = the keyword.
.proc list_foreign_token
        inc line_size
        bcs unknown
        jmp print_word_at_cursor
unknown:
        jmp print_character
.endproc

; In: A (high) and Y (low) = a list of keywords, X = the index + $80.
.proc print_extension_keyword
        inc line_size
        pha
        txa
        and #$7F
        tax
        sty text_cursor
        pla
        tay
        lda text_cursor
        jmp print_nth_word
.endproc

; In: the text pointer on the second byte.
.proc run_extension_statement
        jsr chrgot
        sec
        jmp (vector_extension_statement)
.endproc

; The default target of vector_extension_statement. The extension has pushed its handler's address.
.proc enter_extension_statement
        bcs unknown_keyword
        jmp chrget
.endproc

; The extension finds the first argument evaluated, and reads the closing parenthesis itself.
.proc call_extension_function
        jsr chrgot
        pha
        jsr chrget
        jsr expect_open
        jsr evaluate
        pla
        sec
        jsr through_vector
        jmp finish_extension_function
through_vector:
        jmp (vector_extension_function)
.endproc

; The default target of vector_extension_function.
.proc finish_extension_function
        bcs unknown_keyword
        jmp need_number
.endproc
unknown_keyword:
        jmp error_syntax

.proc init_extension_vectors
        ldx #vectors_end - vectors
next:   lda vectors-1,x
        sta vector_extension_tokenize-1,x
        dex
        bne next
        lda #<default_finish_extension_function
        sta vector_extension_function
        lda #>default_finish_extension_function
        sta vector_extension_function+1
        rts
vectors:
        .addr default_extension_tokenize, default_list_foreign_token, default_enter_extension_statement
vectors_end:
.endproc
