; LET, and storing a value in a variable.

; Find the variable at the text pointer, to assign to it.
; Out: target; A = its kind: 0 float, $80 integer, $FF string.
.proc find_target
        jsr find_variable
.endproc

; In: A/Y = the variable that was just found.
.proc note_target
        sta target
        sty target+1
        lda value_type
        ora integer_flag
        rts
.endproc

block

.proc statement_let
        jsr find_target
.endproc

; In: what find_target left.
.proc assign_to_target
        pha
        jsr expect_equals
        jsr evaluate
        pla
.endproc

; Store the value in target.
; In: A = its kind, as from find_target.
.proc store_value
        cmp #$FF
        beq assign_string
        jsr need_number
        asl
        bcc store_float
.endproc

.proc store_integer
        jsr round_fac
        jsr fac_to_signed_word
        ldy #0
        sta_var target
        iny
        lda fac_mantissa+3
        sta_var target
        rts
.endproc

.proc assign_string
        jsr need_string
        jmp store_string
.endproc

.proc store_float
        ldx target
        ldy target+1
        jmp store_fac_variable
.endproc

block

; Each string in string space has one owner, so another variable's is copied. Program text is shared.
.proc store_string
        lda target+1
        beq clock
        lda descriptor+1
        beq take_over
        ldy #2
        lda_var descriptor
        tax
        dey
        lda_var descriptor
        cmp strings_start
        txa
        sbc strings_start+1
        bcc take_over
        jsr duplicate_string
        lda #string_length
        sta descriptor
        lda #0
        sta descriptor+1
take_over:
        lda descriptor
        ldy descriptor+1
        jsr pop_temporary
        ldy #DESCRIPTOR_SIZE-1
copy:   lda_var descriptor
        sta_var target
        dey
        bpl copy
        rts
clock:  jmp set_time
.endproc
