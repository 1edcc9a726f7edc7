; The parts of an unpacked number. Its value is mantissa / 2^32 * 2^(exponent - 128), or zero if the exponent is 0.
; A packed number drops the sign byte, and keeps the sign in the mantissa's top bit.

fac_exponent = fac
fac_mantissa = fac + 1          ; four bytes, highest first
fac_sign     = fac + 5          ; bit 7

arg_exponent = arg
arg_mantissa = arg + 1
arg_sign     = arg + 5

PACKED_SIZE   = 5
EXPONENT_BIAS = $80

number_text = $0100             ; where format_number writes

.macro address_in_ay address
        ldy #>(address)
        lda #<(address)
.endmacro

; Call a routine that takes a packed number, or a table of them, at A/Y.
.macro with_constant routine, address
        address_in_ay address
        jsr routine
.endmacro
