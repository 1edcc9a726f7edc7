; Integer arguments of statements and functions.

; Read "address,byte", as POKE does.
; Out: line_number = address, X = byte.
.proc parse_address_and_byte
        jsr parse_address
.endproc

; Read a comma and a number from 0 to 255.
.proc parse_next_byte
        jsr expect_comma
.endproc

; Read a number from 0 to 255.
; Out: X; the next character as from chrget.
.proc parse_byte
        jsr evaluate
.endproc

; In: a value.  Out: as parse_byte.
.proc value_to_byte
        jsr need_number
        jsr fac_to_unsigned_word
        tax
        bne too_large
        ldx fac_mantissa+3
        after_byte_argument
        jmp chrgot
too_large:
        jmp error_illegal_quantity
.endproc

block

; Read ",byte" unless the statement ends here.
; In: X = the default.  Out: X.
.proc parse_trailing_byte
        jsr chrgot
        beq done
        jmp parse_next_byte
done:   rts
.endproc

block

; Read a number from 0 to 65535.
; Out: line_number, and A high, Y low.
.proc parse_address
        jsr evaluate_number
.endproc

.proc fac_to_address
        jsr fac_to_unsigned_word
.endproc

.proc note_address
        sty line_number
        sta line_number+1
        rts
.endproc
