; Printing a number in a field of PRINT USING.

places_left = target            ; before the point; from there on it goes below 0
digit_index = target + 1

; In: the value, and a measured field. One that is too narrow is filled with stars.
.proc print_number_field
        jsr split_number
        jsr fit_number
        bcc fits
        lda using_field_end
        sbc using_position
        tax
        lda #'*'
        jmp print_repeatedly
fits:
        lda using_whole_places
        sta places_left
        lda using_point_place
        sec
        sbc using_shown
        sta digit_index
        ldy using_position
next:
        lda_var frame
        iny
        jsr field_character
        jsr print_character
        cpy using_field_end
        bcc next
        rts
.endproc

block
; In: A = a character of the field, Y = the index of the next.  Out: A = what is printed for it.  Keeps Y.
.proc field_character
        cmp #'^'
        beq exponent_character
        cmp #'.'
        beq point
        cmp #','
        beq comma
        cmp using_sign
        beq sign

        lda places_left
        beq digit
        dec places_left
        clc
        sbc using_shown
        bcc digit
        tax
        lda_var frame           ; a symbol moves up to the digits, over a comma
        cmp #','
        beq fill
symbol:
        cpx #2
        bcs fill
        lda using_symbols,x
        bne done
fill:
        lda using_fill_character
done:
        rts

digit:
        ldx digit_index
        inc digit_index
        lda #'0'
        cpx using_digit_count
        bcs done
        lda using_digits,x
        rts

point:
        lda #$FF                ; commas count from here on
        sta using_shown
        lda using_point_character
        rts

comma:
        lda places_left
        sec
        sbc using_shown
        tax
        bcs symbol
        lda using_comma_character
        rts

sign:
        ldx using_negative
        bne minus
        cmp #'-'
        beq fill
        rts
minus:
        lda #'-'
        rts
.endproc

; The four carets become E, a sign and two digits.
.proc exponent_character
        dec using_carets
        ldx using_carets
        beq units
        dex
        beq tens
        lda #'E'
        dex
        bne done
        lda #'+'
        bit using_exponent
        bpl done
        txa
        sec
        sbc using_exponent
        sta using_exponent
        lda #'-'
done:
        rts
tens:
        lda using_exponent
        sec
:       sta using_exponent
        inx
        sbc #10
        bcs :-
        dex
        txa
        bpl as_digit
units:
        lda using_exponent
as_digit:
        ora #'0'
        rts
.endproc
