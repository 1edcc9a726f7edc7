; The floating-point routines and constants that machine code finds at documented addresses, with their usual names.

section "Floating point"
entry $B1AA, fac_to_signed_word         ; FACINX: the target of the vector at 3, for USR routines
fixed $B1BF                             ; AYINT
        jsr fac_to_signed_word
        ldy #0
        rts
entry $B395, float_signed_word          ; GIVAYF, but the type stays
entry $B849, add_half                   ; FADDH
entry $B850, subtract_memory            ; FSUB
entry $B853, subtract_arg               ; FSUBT
entry $B867, add_memory                 ; FADD
entry $B86A, add_arg                    ; FADDT
entry $B8D2, normalize_signed           ; FADFLT: with carry clear, the mantissa has gone below zero
entry $B8D7, normalize_fac              ; NORMAL
entry $B8F7, zero_fac                   ; ZEROFC
entry $B947, negate_mantissa            ; NEGFAC
entry $B96F, increment_mantissa         ; INCFAC
entry $B9EA, fac_log                    ; LOG
entry $BA28, multiply_memory            ; FMULT
entry $BA2B, multiply_arg               ; FMULTT
entry $BA30, multiply_arg               ; FMULTT, for a FAC that is not zero
entry $BA8C, load_arg_and_signs         ; CONUPK
fixed $BA90                             ; CONUPK, from the address at $22
        lda float_pointer
        ldy float_pointer+1
        jmp load_arg_and_signs
entry $BAE2, multiply_by_ten            ; MUL10
entry $BAFE, divide_by_ten              ; DIV10
entry $BB07, divide_arg_by_memory       ; FDIVF
entry $BB0F, divide_memory              ; FDIV
fixed $BB12                             ; FDIVT
also $BB14                              ; the same, for a FAC that is not zero
        jmp divide_arg
entry $BB8F, take_product               ; MOVFR
entry $BBA2, load_fac                   ; MOVFM
fixed $BBA6                             ; MOVFM, from the address at $22
        lda float_pointer
        ldy float_pointer+1
        jmp load_fac
fixed $BBC7                             ; MOV2F: to $5C
        ldx #float_temporary_2
        skip_two_bytes
also $BBCA                              ; MOV1F: to $57
        ldx #float_temporary_1
        ldy #0
        beq * + $BBD4 - $BBCE
entry $BBD0, store_float                ; MOVVF: to the address at $49
entry $BBD4, store_fac                  ; MOVMF
fixed $BBD7                             ; MOVMF without rounding
        lsr fac_rounding
        jmp store_fac
entry $BBFC, copy_arg_to_fac            ; MOVFA
entry $BC0C, copy_fac_to_arg            ; MOVAF
entry $BC0F, copy_truncated_fac_to_arg  ; MOVEF
entry $BC1B, round_fac                  ; ROUND
entry $BC2B, sign_of_fac                ; SIGN
entry $BC39, fac_sgn                    ; SGN
entry $BC3C, float_signed_byte          ; FLOAT
entry $BC44, float_signed_mantissa      ; FLOATS
entry $BC49, float_mantissa_word        ; FLOATC: the usual way to float an unsigned word
entry $BC4F, float_mantissa_long        ; FLOATB: four bytes
entry $BC58, fac_abs                    ; ABS
entry $BC5B, compare_fac                ; FCOMP
fixed $BC9B                             ; QINT
        jsr fac_to_integer
        ldy #0
        rts
entry $BCCC, fac_int                    ; INT
entry $BCF3, parse_number               ; FIN
entry $BD7E, add_digit                  ; FINLOG
fixed $BDDD                             ; FOUT: text at $0100
        ldy #1
also $BDDF                              ; the same, at $FF + Y
        jmp format_number_at
entry $BE68, format_jiffies             ; FOUTIM: the mantissa as HHMMSS, at $FF
entry $BF71, fac_sqr                    ; SQR
entry $BF74, root_of_arg                ; SQRA
entry $BF78, power_of_memory            ; FPWR
entry $BF7B, power_arg                  ; FPWRT
entry $BFB4, negate_fac                 ; NEGOP
entry $BFED, fac_exp                    ; EXP
entry $E043, odd_series                 ; POLYX
entry $E059, series                     ; POLY
entry $E097, fac_rnd                    ; RND
entry $E09A, random_by_sign             ; RND, with the argument's sign in N and Z
entry $E0BE, next_random                ; RND(1)
entry $E264, fac_cos                    ; COS
entry $E26B, fac_sin                    ; SIN
entry $E2B4, fac_tan                    ; TAN
entry $E30E, fac_atn                    ; ATN

table $E3BA                             ; the first seed of RND
initial_random_seed:    .byte $80, $4F, $C7, $52, $58

block
; As load_arg. MOSpeed's own addition also wants to know whether the signs differ.
.proc load_arg_and_signs
        jsr load_arg
        lda fac_sign
        eor arg_sign
        sta sign_comparison
        lda fac_exponent
        rts
.endproc
