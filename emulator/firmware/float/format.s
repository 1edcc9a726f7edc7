; Number to text, with nine digits.

point_position = float_temporary_2 + 1          ; digits before the point
shown_exponent = float_temporary_2 + 2          ; what follows the E, or 0
text_index     = series_pointer

text_base = number_text - 1

; Write FAC as text that starts with a space or a minus sign, and ends with a 0.
; Out: A/Y = number_text.  Changes: X, FAC, ARG.
.proc format_number
        ldy #1
.endproc
; The same, from number_text - 1 + Y on.
.proc format_number_at
        sty text_index
        lda #' '
        asl fac_sign
        bcc :+
        lda #'-'
:       jsr put_number_character
        lda fac_exponent
        beq zero
        jsr scale_to_nine_digits
        jsr place_point
        jsr put_significant_digits
        jsr put_exponent
        jmp end_text
zero:   lda #'0'
        jsr put_number_character
.endproc
.proc end_text
        lda #0
        jsr put_number_character
        ldy #>number_text
        rts
.endproc

block
; Append A to the text.  Changes: X.
.proc put_number_character
        ldx text_index
        sta a:text_base,x
        inc text_index
        rts
.endproc

block
; Scale the size of FAC by tens to a whole number of nine digits. The order of the steps decides the last digit.
; Out: the mantissa holds that integer; point_position.
.proc scale_to_nine_digits
        ldx #0
        stx fac_sign
        stx point_position
        lda #EXPONENT_BIAS
        cmp fac_exponent
        bcc large
        ldy #>constant_billion
        lda #<constant_billion
        jsr multiply_memory
        jmp not_too_large
large:  lda #8
        sta point_position
        bne count
shrink: jsr divide_by_ten
count:  inc point_position
not_too_large:
        ldy #>constant_nine_digits_most
        lda #<constant_nine_digits_most
        jsr compare_fac
        beq whole
        bpl shrink
        bmi not_too_small
grow:   dec point_position
        jsr multiply_by_ten
not_too_small:
        ldy #>constant_eight_digits_most
        lda #<constant_eight_digits_most
        jsr compare_fac
        cmp #1
        bne grow
        jsr add_half
whole:  jmp fac_to_integer
.endproc

block
; Choose between the plain form, from .01 to 999999999, and the form with an E.
.proc place_point
        ldy #0
        ldx point_position
        cpx #10
        bcc done
        inx
        bne scientific
        lda #'.'
        jsr put_number_character
        lda #'0'
        jsr put_number_character
        bne done
scientific:
        ldy point_position
        dey
        lda #1
        sta point_position
done:   sty shown_exponent
        rts
.endproc

block
; Append the nine digits with their point, less the zeros and the point that would end them.
.proc put_significant_digits
        ldy #0
next:   dec point_position
        ldx point_position
        inx
        bne :+
        lda #'.'
        jsr put_number_character
:       cpy #time_places - decimal_places
        beq trim
        jsr put_digit
        bne next
trim:   dec text_index
        ldx text_index
        lda a:text_base,x
        cmp #'0'
        beq trim
        cmp #'.'
        beq done
        inc text_index
done:   rts
.endproc

block
.proc put_exponent
        ldy shown_exponent
        beq done
        lda #'E'
        jsr put_number_character
        lda #'+'
        cpy #$80
        bcc :+
        lda #0
        sbc shown_exponent
        tay
        lda #'-'
:       jsr put_number_character
        sty fac_mantissa+3      ; the digits have left the mantissa at zero
        ldy #tens_place - decimal_places
        jsr put_digit
        jmp put_digit
done:   rts
.endproc

block
; Append how often a place value goes into the mantissa, and leave the remainder there.
; In: Y = its offset from decimal_places.  Out: Y = the next one's; Z clear.  Changes: A, X.
.proc put_digit
        ldx #'0' - 1
        sec
subtract:
        inx
    .repeat 4, index
        lda fac_mantissa+3-index
        sbc decimal_places+index,y
        sta fac_mantissa+3-index
    .endrepeat
        bcs subtract
        txa
        jsr put_number_character
        ldx #3
restore:
        lda decimal_places,y
        adc fac_mantissa,x
        sta fac_mantissa,x
        iny
        dex
        bpl restore
        rts
.endproc

block
; Write the jiffies in FAC's mantissa as HHMMSS and a 0, from number_text - 1 on.
; Changes: A, X, Y, FAC.
.proc format_jiffies
        lda #0
        sta text_index
        ldy #time_places - decimal_places
:       jsr put_digit
        cpy #places_end - decimal_places
        bne :-
        jmp end_text
.endproc

block
decimal_places:
        .dword 100000000, 10000000, 1000000, 100000, 10000, 1000, 100
tens_place:
        .dword 10, 1
time_places:
        .dword 10*60*60*60, 60*60*60, 10*60*60, 60*60, 10*60, 60
places_end:
