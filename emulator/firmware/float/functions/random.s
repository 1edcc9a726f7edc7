; RND. A positive argument steps the seed, a negative one replaces it, and zero takes it from the CIA's clocks.

; Changes: A, X, Y, ARG.
.proc fac_rnd
        jsr sign_of_fac
.endproc
; The same, with the argument's sign in N and Z.
.proc random_by_sign
        bmi reverse_mantissa
        bne next_random
        jsr read_random_clocks
        jmp keep_random_fraction
.endproc
.proc next_random
        with_constant load_fac, random_seed
        with_constant multiply_memory, constant_random_factor
        with_constant add_memory, constant_random_offset
.endproc
.proc reverse_mantissa
        ldx #3
:       lda fac_mantissa,x
        sta product,x
        dex
        bpl :-
        ldy #3
:       inx
        lda product,y
        sta fac_mantissa,x
        dey
        bpl :-
        jmp keep_random_fraction
.endproc

block
; Read the mantissa, and the exponent below it, as a fraction. That is the result and the next seed.
.proc keep_random_fraction
        ldx fac_exponent
        stx fac_rounding
        ldx #EXPONENT_BIAS
        stx fac_exponent
        lsr fac_sign
        jsr normalize_fac
        ldy #>random_seed
        ldx #<random_seed
        jmp store_fac
.endproc

block
.proc read_random_clocks
TIMER_A     = $DC04
TIME_OF_DAY = $DC08
        lda TIMER_A
        sta fac_mantissa
        lda TIMER_A+1
        sta fac_mantissa+2
        lda TIME_OF_DAY
        sta fac_mantissa+1
        lda TIME_OF_DAY+1
        sta fac_mantissa+3
        rts
.endproc

block
; Set the seed that RND starts from.  Changes: A, X.
.proc init_float
        ldx #PACKED_SIZE - 1
:       lda initial_random_seed,x
        sta random_seed,x
        dex
        bpl :-
        rts
.endproc
