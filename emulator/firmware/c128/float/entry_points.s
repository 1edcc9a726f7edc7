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

section "The targets of BASIC's jump table"
entry $7A85, load_fac_variable
entry $8437, random_by_sign
entry $84B4, fac_to_signed_word
entry $882E, subtract_variable
entry $8831, subtract_arg
entry $8845, add_variable
entry $8848, add_arg
entry $89CA, fac_log
entry $8A24, multiply_variable
entry $8A27, multiply_arg
entry $8A89, load_arg
entry $8AB4, load_arg_variable
entry $8B49, divide_variable
entry $8B4C, divide_arg
entry $8BD4, load_fac
entry $8C00, store_fac
entry $8C28, copy_arg_to_fac
entry $8C38, copy_fac_to_arg
entry $8C47, round_fac
entry $8C57, sign_of_fac
entry $8C75, float_mantissa_word
entry $8C84, fac_abs
entry $8C87, compare_fac
entry $8CFB, fac_int
entry $8FB7, fac_sqr
entry $8FBE, power_of_memory
entry $8FC1, power_arg
entry $8FFA, negate_fac
entry $9033, fac_exp
entry $9409, fac_cos
entry $9410, fac_sin
entry $9459, fac_tan
entry $94B3, fac_atn
fixed $8E42                             ; FOUT: text at $0100
        ldy #1
also $8E44                              ; the same, at $FF + Y
        jmp format_number_at

block
initial_random_seed:    .byte 0, 0, 0, 0, 0
