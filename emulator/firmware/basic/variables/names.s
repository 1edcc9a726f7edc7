; Variable names. Two characters count; bit 7 of each tells the kind:
; neither for a float, the second for a string, both for an integer, the first for a function.

; Out: carry set if A is a letter.  Changes: nothing else.
.proc is_letter
        cmp #'Z'+1
        bcs no
        cmp #'A'
        rts
no:     clc
        rts
.endproc

block

; Read a variable's name and any subscripts, and look for it. An array is made when first used.
; In: A = 0, or $80 to declare an array.
; Out: variable_name, value_type, integer_flag; carry set and variable_address if it exists.
.proc look_up_variable
        sta subscript_count
        jsr chrgot
        jsr is_letter
        bcc malformed
        bit name_restriction
        bpl first
        ora #$80
first:  sta variable_name
.export look_up_rest_of_name    ; its first letter is in variable_name
look_up_rest_of_name:
        ldx #0
        stx variable_name+1
more:   jsr chrget
        bcc in_name
        jsr is_letter
        bcc suffix
in_name:
        ldx variable_name+1
        bne more
        sta variable_name+1
        beq more
suffix: cmp #'$'
        beq mark_second
        cmp #'%'
        bne named
        ldx name_restriction
        bne malformed
        asl variable_name
        sec
        ror variable_name
mark_second:
        asl variable_name+1
        sec
        ror variable_name+1
        jsr chrget
named:  eor #'('
        ora name_restriction
        beq element
        jmp find_simple_variable
element:
        jmp find_element
malformed:
        jmp error_syntax
.endproc

block

; Set value_type and integer_flag from variable_name.
; Changes: A, X.
.proc set_type_from_name
        ldx #0
        stx name_restriction
        lda variable_name
        and variable_name+1
        and #$80
        sta integer_flag
        eor variable_name+1
        bpl number
        dex
number: stx value_type
        rts
.endproc
