; The control codes that both editors treat alike.

; Run the routine that the machine's control_actions hold for code A, which it gets in A too.
.proc obey_control_code
        ldx #<(control_actions_end - control_actions)
next:
        dex
        dex
        dex
        bmi other
        cmp control_actions,x
        bne next
        tay
        lda control_actions+2,x
        pha
        lda control_actions+1,x
        pha
        tya
        rts
other:
        jmp try_color_code
.endproc

block
; Take up the colour that PETSCII code A names, if it names one.  Changes: X.
.proc try_color_code
        ldx #16
next:
        dex
        bmi done
        cmp color_codes,x
        bne next
        take_text_color
done:
        rts
.endproc

block
.proc use_lower_case
        lda #LOWER_CASE_SET
        ora case_register
        bne set_case
.endproc

.proc use_upper_case
        lda #<~LOWER_CASE_SET
        and case_register
.endproc

.proc set_case
        sta case_register
        rts
.endproc

block
.proc lock_case
        asl case_locked
        sec
        ror case_locked
        rts
.endproc

block
.proc unlock_case
        asl case_locked
        lsr case_locked
        rts
.endproc

block
.proc reverse_off
        lda #0
        beq set_reverse
.endproc

.proc reverse_on
        lda #REVERSE_MODE_ON
.endproc

.proc set_reverse
        sta reverse_mode
        rts
.endproc
