; Conversions between FAC and integers. All of these change A, X and Y.

WORD_EXPONENT = EXPONENT_BIAS + 16
LONG_EXPONENT = EXPONENT_BIAS + 32

; FAC = -1, 0 or 1, as its sign.
.proc fac_sgn
        jsr sign_of_fac
.endproc
; FAC = the signed byte in A.
.proc float_signed_byte
        ldy #0
        ldx #EXPONENT_BIAS + 8
        bne float_signed
.endproc

; FAC = the unsigned byte in Y.
.proc float_unsigned_byte
        lda #0
.endproc
; FAC = the signed word in A (high) and Y (low).
.proc float_signed_word
        ldx #WORD_EXPONENT
.endproc
.proc float_signed
        sty fac_mantissa+1
        sta fac_mantissa
.endproc
; FAC = the signed word at the top of its mantissa, with the exponent X.
.proc float_signed_mantissa
        lda #$7F
        cmp fac_mantissa
.endproc
; The same, with the carry clear for a word that is negative.
.proc float_mantissa_word
        lda #0
        sta fac_mantissa+2
.endproc
; The same for three bytes.  In: A = 0.
.proc float_mantissa_24
        sta fac_mantissa+3
.endproc
; The same for four bytes.  In: A = 0.
.proc float_mantissa_long
        sta fac_sign
        sta fac_rounding
        stx fac_exponent
        jmp normalize_signed
.endproc

block
; FAC = the unsigned word in A (high) and Y (low).
.proc float_unsigned_word
        tax
        lda #0
.endproc
; FAC = the unsigned number in A (high), X and Y (low).
.proc float_unsigned_24
        sta fac_mantissa
        stx fac_mantissa+1
        sty fac_mantissa+2
        ldx #EXPONENT_BIAS + 24
        lda #0
        sec
        jmp float_mantissa_24
.endproc

block
; FAC = the greatest whole number not above it. The rounding byte counts.
; Out: integer_low_byte, unless FAC is too large to have a fraction.
.proc fac_int
        lda #LONG_EXPONENT - 1
        cmp fac_exponent
        bcc done
        before_int
        jsr fac_to_integer
        ldx fac_mantissa+3
        stx integer_low_byte
        lda #$7F
        cmp fac_mantissa
        ldx #LONG_EXPONENT
        lda #0
        jmp float_mantissa_long
done:   rts
.endproc

block
; Round FAC down to a 32-bit two's complement integer in its mantissa, highest byte first. The range is not checked.
.proc fac_to_integer
        lda #LONG_EXPONENT
        ldx fac_exponent
        beq zero
        sec
        sbc fac_exponent
        tay
        bit fac_sign
        bmi negative
shift:  ldx #fac
        jmp shift_mantissa_right
negative:                       ; floor(-m) = not(floor(m - the least bit))
        ldx #5
        lda fac_rounding
        bne :++
:       dex
        dec fac,x
        lda fac,x
        cmp #$FF
        beq :-
:       jsr shift
        ldx #4
        jmp complement_bytes
zero:
    .repeat 4, index
        stx fac_mantissa+index
    .endrepeat
        rts
.endproc

block
; Round FAC down to a word, from -32768 to 32767.
; Out: A (high) and Y (low), also in the last two mantissa bytes.
.proc fac_to_signed_word
        lda #WORD_EXPONENT - 1
        cmp fac_exponent
        bcs take_word
        ldy #>constant_least_word
        lda #<constant_least_word
        jsr compare_fac
        beq take_word
illegal:
        jmp error_illegal_quantity
.endproc

; The same, from 0 to 65535.
.proc fac_to_unsigned_word
        bit fac_sign
        bmi fac_to_signed_word::illegal
.endproc
; The same, but a negative number wraps round.
.proc fac_to_word
        lda #WORD_EXPONENT
        cmp fac_exponent
        bcc fac_to_signed_word::illegal
.endproc
.proc take_word
        jsr fac_to_integer
        ldy fac_mantissa+3
        lda fac_mantissa+2
        rts
.endproc
