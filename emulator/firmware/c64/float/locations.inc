; Where the floating-point package keeps its numbers on the C64.

fac                 = $61   ; the accumulator, unpacked
arg                 = $69   ; the left operand, unpacked
series_terms        = $67   ; coefficients still to come
sign_comparison     = $6F   ; bit 7: the signs of FAC and ARG differ
fac_rounding        = $70   ; eight more bits below FAC's mantissa
series_pointer      = $71
float_pointer       = $22   ; the packed number being read or written
product             = $26   ; four bytes: a product or quotient as it grows
arg_extension       = $56   ; eight more bits below ARG's mantissa
float_temporary_1   = $57   ; three packed numbers
float_temporary_2   = $5C
float_temporary_3   = $4E
integer_low_byte    = $07   ; left by INT
cosine_sign         = $12   ; left by SIN for TAN
random_seed         = $8B
