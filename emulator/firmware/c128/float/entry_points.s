; The floating-point part of BASIC 7.0's documented jump table.

section "BASIC's jump table"
entry $AF00, fac_to_signed_word         ; AYINT
entry $AF03, float_signed_word          ; GIVAYF
entry $AF06, format_number              ; FOUT
entry $AF0C, fac_to_address             ; GETADR
entry $AF0F, float_mantissa_word        ; FLOATC
entry $AF12, subtract_variable          ; FSUB
entry $AF15, subtract_arg               ; FSUBT
entry $AF18, add_variable               ; FADD
entry $AF1B, add_arg                    ; FADDT
entry $AF1E, multiply_variable          ; FMULT
entry $AF21, multiply_arg               ; FMULTT
entry $AF24, divide_variable            ; FDIV
entry $AF27, divide_arg                 ; FDIVT
entry $AF2A, fac_log                    ; LOG
entry $AF2D, fac_int                    ; INT
entry $AF30, fac_sqr                    ; SQR
entry $AF33, negate_fac                 ; NEGOP
entry $AF36, power_of_memory            ; FPWR
entry $AF39, power_arg                  ; FPWRT
entry $AF3C, fac_exp                    ; EXP
entry $AF3F, fac_cos                    ; COS
entry $AF42, fac_sin                    ; SIN
entry $AF45, fac_tan                    ; TAN
entry $AF48, fac_atn                    ; ATN
entry $AF4B, round_fac                  ; ROUND
entry $AF4E, fac_abs                    ; ABS
entry $AF51, sign_of_fac                ; SIGN
entry $AF54, compare_fac                ; FCOMP
entry $AF57, random_by_sign             ; RND0
entry $AF5A, load_arg_variable          ; CONUPK
entry $AF5D, load_arg                   ; ROMUPK
entry $AF60, load_fac_variable          ; MOVFRM
entry $AF63, load_fac                   ; MOVFM
entry $AF66, store_fac                  ; MOVMF
entry $AF69, copy_arg_to_fac            ; MOVFA
entry $AF6C, copy_fac_to_arg            ; MOVAF

block
initial_random_seed:    .byte 0, 0, 0, 0, 0
