; Moving the text pointer, and insisting on what it points at.

; Move to the colon or zero that ends the statement (DATA), or to the zero that ends the line (REM).
; Changes: A, X, Y.
.proc skip_statement
        ldx #':'
        skip_two_bytes
.endproc

.proc skip_line
        ldx #0
        jsr scan_to_delimiter
.endproc

; text_pointer += Y.
; Changes: A.
.proc advance_text
        clc
        tya
        adc text_pointer
        sta text_pointer
        bcc done
        inc text_pointer+1
done:   rts
.endproc

block

; Look for the character X outside quotes, or for the line's end.
; Out: Y = its offset from the text pointer.  Changes: A.
.proc scan_to_delimiter
        stx delimiter
        ldy #$FF
next:   iny
        lda_scanned_text
        beq ended
        cmp delimiter
        beq ended
        cmp #PETSCII_QUOTE
        bne next
        txa                     ; between quotes the delimiter is zero
        eor delimiter
        sta delimiter
        bcs next
ended:  end_text_scan
        rts
.endproc

block

; Move from the zero that ends a line to just before the next line's text.
; Out: carry set if there is no next line, else A/X = its number, high and low.  Changes: Y.
.proc step_into_line
        ldy #2
        lda_text text_pointer
        sec
        beq done
        iny
        lda_text text_pointer
        tax
        iny
        lda_text text_pointer
        pha
        jsr advance_text
        pla
        clc
done:   rts
.endproc

block

; text_pointer -= 1, so that chrget reads the present character again.
; Changes: X.
.proc step_back
        ldx text_pointer
        bne same_page
        dec text_pointer+1
same_page:
        dec text_pointer
        rts
.endproc

block

; Evaluate an expression in parentheses.
.proc evaluate_parenthesised
        jsr expect_open
        jsr evaluate
.endproc

; Step over one given character, or raise SYNTAX.
; In (expect): A = the character.  Out: the next one, as from chrget.  Changes: Y.
expect_close:
        lda #')'
        skip_two_bytes
expect_open:
        lda #'('
        skip_two_bytes
expect_equals:
        lda #TOKEN_EQUAL
        skip_two_bytes
expect_comma:
        lda #','
.proc expect
        sta delimiter
        ldy #0
        lda_text text_pointer
        cmp delimiter
        bne wrong
        jmp chrget
wrong:  jmp error_syntax
.endproc

block

; Read the digits of a line number. No digits give 0.
; In: A and carry as chrget left them.  Out: line_number; the next character as from chrget.  Changes: X.
.proc parse_line_number
        ldx #0
        stx line_number
        stx line_number+1
        bcs done
digit:  and #$0F
        pha
        ldx line_number+1
        cpx #>6400              ; ten times that is past the last line number
        bcs too_large
        lda line_number
        asl line_number
        rol line_number+1
        asl line_number
        rol line_number+1
        adc line_number
        sta line_number
        txa
        adc line_number+1
        asl line_number
        rol
        sta line_number+1
        pla
        add_to_word line_number
        jsr chrget
        bcc digit
done:   rts
too_large:
        jmp error_syntax
.endproc
