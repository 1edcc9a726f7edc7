; LOG, EXP, powers and SQR. All of these change A, X, Y, ARG and the temporaries.

; With FAC = m * 2^n: log2(m) + 1/2 is an odd series in (m - r) / (m + r), where r is the root of 1/2.
.proc fac_log
        jsr sign_of_fac
        cmp #1
        beq :+
        jmp error_illegal_quantity
:       lda #EXPONENT_BIAS
        tax
        eor fac_exponent
        stx fac_exponent
        pha
        with_constant add_memory, constant_root_half
        with_constant divide_memory, constant_root_two
        with_constant subtract_memory, constant_one
        with_constant odd_series, log_series
        with_constant add_memory, constant_minus_half
        pla
        jsr add_digit
        address_in_ay constant_log_two
        jmp multiply_memory
.endproc

block
.proc fac_sqr
        jsr copy_fac_to_arg
.endproc
.proc root_of_arg
        address_in_ay constant_half
.endproc
; FAC = ARG ^ the packed number at A/Y.
.proc power_of_memory
        jsr load_fac
        jmp power_arg
.endproc

block
; FAC = ARG ^ FAC, as EXP(FAC * LOG(ARG)). A negative ARG needs a whole FAC.
.proc power_arg
        lda fac_exponent
        beq exponential
        lda arg_exponent
        bne :+
        jmp zero_fac
:       ldy #0
        ldx #float_temporary_3
        jsr store_fac
        bit arg_sign
        bpl positive
        jsr fac_int
        with_constant compare_fac, float_temporary_3
        bne positive            ; LOG will refuse it
        sta arg_sign
        lda integer_low_byte
        lsr a
        bcc positive
        jsr positive
        jmp negate_fac
positive:
        jsr copy_arg_to_fac
        jsr fac_log
        with_constant multiply_memory, float_temporary_3
exponential:
        jmp fac_exp
.endproc

block
; With FAC * log2(e) = n + f: 2^f is a series, and n goes into the exponent.
.proc fac_exp
        with_constant multiply_memory, constant_log2_e
        lda #$50                ; the original's bias, which the results depend on
        clc
        adc fac_rounding
        bcc :+
        tay
        jsr round_fac_up
        tya
:       ldx fac_exponent
        cpx #EXPONENT_BIAS + 8
        bcs out_of_range
        pha
        jsr copy_truncated_fac_to_arg
        jsr fac_int
        pla
        ldx integer_low_byte
        cpx #$7F
        beq out_of_range
        jmp two_to_the_sum
out_of_range:
        bit fac_sign
        bpl :+
        jmp zero_fac
:       jmp error_overflow
.endproc

block
; In: FAC and integer_low_byte = n; ARG = n + f, and A its rounding byte.  Out: FAC = 2^(n + f).
.proc two_to_the_sum
        sta fac_rounding
        ldx #5
:       ldy fac,x
        lda arg,x
        sty arg,x
        sta fac,x
        dex
        bpl :-
        jsr subtract_arg
        jsr negate_fac
        with_constant series, power_of_two_series
        lda integer_low_byte
        eor #EXPONENT_BIAS
        sta arg_exponent
        lsr arg_sign
        lda fac_exponent
        jmp combine_exponents
.endproc
