; Addition and subtraction, on 40 bits. Bits that alignment pushes out below those are lost.
; All of these change A, X, Y and ARG.

; FAC = the packed number at A/Y - FAC.
.proc subtract_memory
        jsr load_arg
.endproc
; FAC = ARG - FAC.
.proc subtract_arg
        lda #$80
        eor fac_sign
        sta fac_sign
        jmp add_arg
.endproc

block
; FAC = FAC + the signed byte in A.
.proc add_digit
        tay
        jsr copy_fac_to_arg
        tya
        jsr float_signed_byte
        jmp add_arg
.endproc

block
; FAC = FAC + 0.5.
.proc add_half
        ldy #>constant_half
        lda #<constant_half
.endproc
; FAC = the packed number at A/Y + FAC.
.proc add_memory
        jsr load_arg
.endproc
; FAC = ARG + FAC.
.proc add_arg
        lda fac_exponent
        bne :+
        jmp copy_arg_to_fac
:       ldx arg_exponent
        beq done
        sec
        sbc arg_exponent
        beq aligned             ; carry stays set: the original's sums are one too high in the rounding byte here
        bcc shift_fac
        tay
        lda #0
        ldx #arg
        jsr shift_mantissa_right
        clc
aligned:
        jmp add_aligned
shift_fac:
        stx fac_exponent
        eor #$FF
        tay
        iny
        lda fac_rounding
        ldx #fac
        jsr shift_mantissa_right
        sta fac_rounding
        lda #0
        clc
        bcc aligned
done:   rts
.endproc

block
; Add or subtract the mantissas, as the signs ask.
; In: A = the byte below ARG's mantissa; the carry goes into a sum.
.proc add_aligned
        tay
        lda fac_sign
        eor arg_sign
        bpl :+
        jmp subtract_aligned
:       tya
        adc fac_rounding
        sta fac_rounding
    .repeat 4, index
        lda arg_mantissa+3-index
        adc fac_mantissa+3-index
        sta fac_mantissa+3-index
    .endrepeat
        bcs :+
        rts
:       jmp absorb_carry
.endproc

block
; In: Y = the byte below ARG's mantissa.
.proc subtract_aligned
        sty arg_extension
        sec
        lda fac_rounding
        sbc arg_extension
        sta fac_rounding
    .repeat 4, index
        lda fac_mantissa+3-index
        sbc arg_mantissa+3-index
        sta fac_mantissa+3-index
    .endrepeat
.endproc

; Normalize FAC. With carry clear its mantissa has gone below zero.
.proc normalize_signed
        bcs :+
        jsr negate_mantissa
:       jmp normalize_fac
.endproc
