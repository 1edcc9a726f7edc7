; Printing characters, text and numbers on the output channel.

; End the line. Files numbered 128 and up get a line feed too.
; Changes: A.
.proc print_newline
        lda #PETSCII_RETURN
        bit current_channel
        bpl print_character
        jsr print_character
        lda #PETSCII_LINE_FEED
        bne print_character
.endproc

; Leave one place: with a space in a file, with the cursor on the screen.
.proc print_gap
        lda current_channel
        cmp #1
        lda #PETSCII_RIGHT
        bcc print_character
        lda #' '
        skip_two_bytes
.endproc

.proc print_question_mark
        lda #'?'
.endproc

; In: A.  Changes: nothing but flags.
.proc print_character
        sec                     ; as code in CHROUT's vector finds it on the original
        jsr CHROUT
        bcs failed
        rts
failed: jmp check_kernal
.endproc

block

; Print " IN " and the number of the current line.
.proc print_in_line
        print_message in_text
.endproc

.proc print_current_line
        ldx current_line
        lda current_line+1
.endproc

; Print an unsigned number, with no space around it.
; In: A high, X low.
.proc print_word
        stx operator
        ldy operator
        jsr float_unsigned_word
.endproc

; Print FAC, without the place for its sign.
.proc print_unsigned
        jsr format_number
        lda #<(number_text+1)
.endproc

; In: A/Y = text that ends with zero.  Out: X = 0, Y = its length.  Changes: A.
.proc print_text
        sta text_cursor
        sty text_cursor+1
        ldy #$FF
count:  iny
        lda (text_cursor),y
        bne count
        tya
        tax
        beq done
        ldy #0
next:   lda (text_cursor),y
        jsr print_character
        iny
        dex
        bne next
done:   rts
.endproc

c64_table $A371                         ; " IN "
in_text:
        .byte " IN ", 0

block

; Print the value, a string.
.proc print_string
        jsr take_string
.endproc

; In: text_cursor = characters in the variables' bank, A = how many.  Changes: A, X, Y.
.proc print_string_bytes
        tax
        beq done
        ldy #0
next:   lda_var text_cursor
        jsr print_character
        iny
        dex
        bne next
done:   rts
.endproc

block

; Out: A = the cursor's column; carry set.  Changes: X, Y.
.proc get_cursor_column
        sec
        jsr PLOT
        tya
        sec
        rts
.endproc
