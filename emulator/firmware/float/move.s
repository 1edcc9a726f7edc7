; Moving numbers between memory, FAC and ARG.

; In: A/Y = a packed number.  Out: FAC; A and Z from its exponent.  Changes: Y.
.proc load_fac
        unpack fac, lda_pointer
        sty fac_rounding
        rts
.endproc

block
; In: A/Y = a packed number.  Out: ARG; A and Z from FAC's exponent, as machine code expects.  Changes: Y.
.proc load_arg
        unpack arg, lda_pointer
        lda fac_exponent
        rts
.endproc

block
; Round FAC and pack it.
; In: X/Y = where to.  Out: Y = 0.  Changes: A.
.proc store_fac
        pack sta_pointer
        rts
.endproc

block
; Round FAC and copy it to ARG.
; Out: A = the exponent, X = 0.
.proc copy_fac_to_arg
        jsr round_fac
.endproc
; The same, but the rounding byte is dropped.
.proc copy_truncated_fac_to_arg
        ldx #5
:       lda fac,x
        sta arg,x
        dex
        bpl :-
        inx
        stx fac_rounding
        rts
.endproc

block
; Out: A = the exponent, X = 0.
.proc copy_arg_to_fac
        ldx #5
:       lda arg,x
        sta fac,x
        dex
        bpl :-
        inx
        stx fac_rounding
        rts
.endproc

block
; Add the top bit of the rounding byte to FAC's mantissa. The byte is shifted, not cleared.
; Changes: A.
.proc round_fac
        lda fac_exponent
        beq done
        asl fac_rounding
        bcs round_fac_up
done:   rts
.endproc

; Add one to the last bit of FAC's mantissa.
; Changes: A.
.proc round_fac_up
        jsr increment_mantissa
        bne round_fac::done
        sec
        jmp absorb_carry
.endproc
