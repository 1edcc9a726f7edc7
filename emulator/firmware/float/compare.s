; Signs and comparisons.

; Out: A = 0, 1 or $FF, with N and Z; unless it is 0, carry set if it is $FF.  Keeps: X, Y.
.proc sign_of_fac
        lda fac_exponent
        bne sign_of_nonzero_fac
        rts
.endproc

.proc sign_of_nonzero_fac
        lda fac_sign
.endproc
; Out: A = $FF if its top bit was set, else 1; with N and Z, and that bit in carry.
.proc sign_of_top_bit
        cmp #$80
        ora #$7F
        bmi :+
        lda #1
:       rts
.endproc

block
; compare_fac against ARG, whose top mantissa bit is lost.
.proc compare_arg
        asl arg_mantissa
        lda arg_sign
        asl a
        ror arg_mantissa
        lda #<arg
        ldy #>arg
        jmp compare_fac
.endproc

block
; Compare FAC with the packed number at A/Y. The rounding byte counts for the last mantissa byte only.
; Out: A = 0 if equal, 1 if FAC is greater, $FF if it is less; with N and Z.  Changes: X, Y.
.proc compare_fac
        sty float_pointer+1
        sta float_pointer
        ldy #0
        lda (float_pointer),y
        iny
        tax
        bne :+
        jmp sign_of_fac
:       lda fac_sign
        eor (float_pointer),y
        bmi fac_is_larger
        cpx fac_exponent
        bne differ
        lda #$80
        ora (float_pointer),y
next:   cmp fac,y
        bne differ
        iny
        lda (float_pointer),y
        cpy #4
        bne next
        ldx #$7F
        cpx fac_rounding
        sbc fac_mantissa+3
        bne differ
        rts
differ: lda #$80
        bcs :+
fac_is_larger:
        lda #0
:       eor fac_sign
        jmp sign_of_top_bit
.endproc

block
; FAC = -FAC. Zero keeps its sign.  Changes: A.
.proc negate_fac
        lda fac_exponent
        beq done
        lda #$FF
        eor fac_sign
        sta fac_sign
done:   rts
.endproc

block
.proc fac_abs
        lsr fac_sign
        rts
.endproc
