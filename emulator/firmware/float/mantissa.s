; Work on a mantissa as a plain binary number.

; Shift FAC's or ARG's mantissa right.
; In: X = fac or arg, Y = by how many bits, A = the byte below the mantissa.  Out: A = that byte.  Changes: Y.
.proc shift_mantissa_right
        cpy #8
        bcc bits
        tya
        sbc #8
        tay
        lda 4,x
        pha
    .repeat 3, index
        lda 3-index,x
        sta 4-index,x
    .endrepeat
        lda #0
        sta 1,x
        pla
        bcs shift_mantissa_right
bit_:   lsr 1,x
        ror 2,x
        ror 3,x
        ror 4,x
        ror a
bits:   dey
        bpl bit_
        rts
.endproc

block
; Shift FAC left until its top bit is set. It becomes zero if the exponent runs out, or if only the
; rounding byte was left.
; Changes: A, X, Y.
.proc normalize_fac
        ldx #$FF                ; -1 - the number of shifts
        lda fac_mantissa
        bne bits
byte:
    .repeat 3, index
        lda fac_mantissa+1+index
        sta fac_mantissa+index
    .endrepeat
        lda fac_rounding
        sta fac_mantissa+3
        lda #0
        sta fac_rounding
        txa
        sec
        sbc #8
        tax
        cpx #$FF-32
        beq zero_fac
        lda fac_mantissa
        beq byte
bits:   bmi adjust
:       dex
        asl fac_rounding
        rol fac_mantissa+3
        rol fac_mantissa+2
        rol fac_mantissa+1
        rol a
        bpl :-
        sta fac_mantissa
adjust: txa
        clc
        adc fac_exponent
        bcc zero_fac
        adc #0
        sta fac_exponent
        rts
.endproc

; Out: A = 0.
.proc zero_fac
        lda #0
        sta fac_sign
        sta fac_exponent
        rts
.endproc

block
; Take in a carry out of the top of FAC's mantissa.
; In: carry set.  Changes: nothing.
.proc absorb_carry
        ror fac_mantissa
        ror fac_mantissa+1
        ror fac_mantissa+2
        ror fac_mantissa+3
        ror fac_rounding
.endproc
; Double FAC, which must not be zero.
.proc double_fac
        inc fac_exponent
        beq :+
        rts
:       jmp error_overflow
.endproc

block
; Turn a mantissa that went below zero, with its rounding byte, into a magnitude, and flip the sign.
; Changes: A, X.
.proc negate_mantissa
        lda #0
        sec
        sbc fac_rounding
        sta fac_rounding
        ldx #5
        jsr complement_bytes
        bcs increment_mantissa
        rts
.endproc

; Out: Z set if the mantissa wrapped to zero.  Changes: A.
.proc increment_mantissa
        txa
        ldx #4
:       inc fac,x
        bne done
        dex
        bne :-
done:   php
        tax
        plp
        rts
.endproc

block
; Invert the first X bytes after FAC's exponent.
; Keeps: carry, Y.
.proc complement_bytes
        lda #$FF
        eor fac,x
        sta fac,x
        dex
        bne complement_bytes
        rts
.endproc
