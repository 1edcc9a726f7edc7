; Expressions, by precedence climbing. A value is a number in FAC or a string at descriptor, as value_type says.

FIRST_RELATION = TOKEN_GREATER - TOKEN_PLUS
OPERATOR_COUNT = TOKEN_SGN - TOKEN_PLUS

; While its right operand is evaluated, an operator waits on the stack as its index or, for a relation, as these bits.
IS_RELATION = $80
OF_STRINGS  = $40
GREATER     = 1
EQUAL       = 2
LESS        = 4

.enum Binds
        nothing
        as_or
        as_and
        as_not
        as_relation
        as_sum
        as_product
        as_sign
        as_power
.endenum

; Evaluate the expression at the text pointer.
; Out: the value; the text pointer on the first character after it.  Changes: A, X, Y.
.proc evaluate
        jsr step_back
        lda #Binds::nothing
.endproc

; Evaluate from the next character on, as long as operators bind more tightly than A.
.proc evaluate_above
        pha
        tsx
        cpx #STACK_FLOOR
        bcc too_deep
        jsr evaluate_operand
next:   jsr chrgot
        sec
        sbc #TOKEN_PLUS
        cmp #OPERATOR_COUNT
        bcs done
        tay
        bne compare
        bit value_type
        bpl compare
        jsr concatenate
        jmp next
too_deep:
        raise ERR_NESTED_TOO_DEEPLY
yield:  cpy #FIRST_RELATION     ; as in the original, the waiting operator cannot take a string that is being compared
        bcc done
        jsr need_number
done:   pla
        rts
compare:
        pla
        pha
        cmp bindings,y
        bcs yield
        cpy #FIRST_RELATION
        bcs relation
        jsr need_number
        tya
wait:   pha
        lda bindings,y
        sta operator
        bit value_type
        bmi push
        jsr round_fac
push:   ldx #5
push_byte:
        lda fac,x
        pha
        dex
        bpl push_byte
        lda operator
        jsr evaluate_above
        ldx #256-6
pull_byte:
        pla
        sta arg+6,x
        inx
        bne pull_byte
        pla
        jsr apply_operator
        jmp next
relation:
        jsr parse_relation
        ldy #FIRST_RELATION
        bne wait
.endproc

bindings:
        .byte Binds::as_sum, Binds::as_sum, Binds::as_product, Binds::as_product, Binds::as_power
        .byte Binds::as_and, Binds::as_or, Binds::as_relation, Binds::as_relation, Binds::as_relation

block

; Read a run of > = <, each at most once.
; In: Y = the index of the first.  Out: A = the relation's bits; the text pointer before the next operand.
.proc parse_relation
        lda value_type
        and #OF_STRINGS
        ora #IS_RELATION
next:   sta operator
        lda outcomes-FIRST_RELATION,y
        bit operator
        bne twice
        ora operator
        pha
        jsr chrget
        sec
        sbc #TOKEN_PLUS
        tay
        sbc #FIRST_RELATION
        cmp #OPERATOR_COUNT-FIRST_RELATION
        pla
        bcc next
        jmp step_back
twice:  jmp error_syntax
.endproc

outcomes:
        .byte GREATER, EQUAL, LESS

block

; Combine ARG, the left operand, with the value.
; In: A and N = the operator.
.proc apply_operator
        bmi relation
        asl
        tax
        jsr need_number
        lda operator_handlers+1,x
        sta handler+1
        lda operator_handlers,x
        sta handler
        jmp (handler)
relation:
        pha
        asl
        eor value_type
        bmi mismatch
        lda value_type
        beq numbers
        jsr compare_strings
        jmp compared
numbers:
        jsr compare_arg
compared:
        tax
        inx
        pla
        and outcomes,x
        beq false
        lda #$FF
false:  jmp return_signed_byte
mismatch:
        jmp error_type_mismatch
.endproc

block

operator_handlers:
        .addr add_arg, subtract_arg, multiply_arg, divide_arg, power_arg, bitwise_and, bitwise_or

block

; OR is AND with both operands and the result inverted.
.proc bitwise_or
        lda #$FF
        skip_two_bytes
.endproc

.proc bitwise_and
        inversion = operator
        lda #0
        sta inversion
        jsr operand_bits
        pha
        txa
        pha
        jsr copy_arg_to_fac
        jsr operand_bits
        sta delimiter+1
        stx delimiter
        pla
        and delimiter
        eor inversion
        tay
        pla
        and delimiter+1
        eor inversion
        jmp float_signed_word
.endproc

; Out: A/X = FAC as an integer, high and low, inverted if operator is $FF.
.proc operand_bits
        jsr fac_to_signed_word
        tya
        eor operator
        tax
        lda fac_mantissa+2
        eor operator
        rts
.endproc

block

; The operand after NOT, or after a minus sign.
.proc evaluate_not
        lda #Binds::as_not
        jsr evaluate_number_above
.endproc

.proc bitwise_not
        lda #$FF
        sta operator
        jsr operand_bits
        pha
        txa
        tay
        pla
        jmp float_signed_word
.endproc

.proc evaluate_negated
        lda #Binds::as_sign
        jsr evaluate_number_above
        jmp negate_fac
.endproc

block

.proc evaluate_number_above
        jsr evaluate_above
        jmp need_number
.endproc

block

; Evaluate an expression that must be a number.
.proc evaluate_number
        jsr evaluate
.endproc

; Raise TYPE MISMATCH unless the value is of that type. They keep A, X and Y.
.proc need_number
        bit value_type
        bmi wrong_type
        rts
.endproc

.proc need_string
        bit value_type
        bpl wrong_type
        rts
.endproc
wrong_type:
        jmp error_type_mismatch
