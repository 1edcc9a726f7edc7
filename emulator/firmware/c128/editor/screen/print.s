; Printing one character, and the control codes.

; In: A = PETSCII.  Out: carry clear.  Keeps A, X and Y.
.proc print_on_screen
        sta editor_character
        push_registers
:       ldy output_paused
        bne :-
        sty reading_screen
        jsr interpret_character
        ldy insert_count
        beq :+
        lsr quote_mode                  ; a quote that is typed into a gap opens nothing
:       lda editor_character
        sta previous_character
        bit screen_mode
        bpl :+
        jsr place_vdc_cursor
:       pull_registers
        clc
        rts
.endproc

block
.proc interpret_character
        lda editor_character
        cmp #PETSCII_RETURN
        beq return
        cmp #PETSCII_SHIFT_RETURN
        beq return
        ldx previous_character
        cpx #PETSCII_ESCAPE
        beq escape
        tax
        bmi shifted
        cmp #' '
        bcs show_character
        jmp (control_vector)
shifted:
        jmp (shifted_vector)
escape:
        jmp (escape_vector)
return:
        jmp carriage_return
.endproc

; The usual target of shifted_vector.  In: A = a character from 128 on.
.proc print_shifted
        cmp #$A0
        bcs show_character
        ldx quote_mode
        bne show_character
        cmp #PETSCII_INSERT
        beq obey
        ldx insert_count
        bne show_character
obey:
        jmp obey_control_code
.endproc

; The usual target of control_vector.  In: A = a character below 32.
.proc print_control
        cmp #PETSCII_ESCAPE
        beq obey
        ldx insert_count
        bne show_character
        cmp #PETSCII_DELETE
        beq obey
        ldx quote_mode
        bne quoted
obey:
        jmp obey_control_code
quoted:
        ldx #0              ; a HOME in quotes is not the first of two
        stx editor_character
.endproc

; In: A = PETSCII.
.proc show_character
        jsr track_quotes
        jsr to_screen_code
.endproc

; In: A = a screen code, which reverse mode and automatic insertion apply to.
.proc show_screen_code
        pha
        lda auto_insert
        bpl in_place
        jsr insert_blank
        lda #1                          ; the one gap, which this character fills
        sta insert_count
in_place:
        lda insert_count
        beq :+
        dec insert_count
:       pla
        ldy reverse_mode
        beq put
        ora #REVERSED_CELL
put:
        jsr put_cell
        jmp advance_cursor
.endproc

block
control_actions:
        control_action PETSCII_BELL, ring_bell
        control_action $0B, lock_case
        control_action $0C, unlock_case
        control_action $02, underline_on
        control_action $82, underline_off
        control_action $0F, flash_on
        control_action $8F, flash_off
        control_action PETSCII_LOWER_CASE, lower_case_key
        control_action PETSCII_UPPER_CASE, upper_case_key
        control_action PETSCII_SET_TAB, toggle_tab_stop
        control_action PETSCII_TAB, next_tab_stop
        control_action PETSCII_LINE_FEED, line_feed
        control_action PETSCII_CLEAR, clear_window
        control_action PETSCII_INSERT, insert_blank
        control_action PETSCII_DELETE, delete_left
        control_action PETSCII_HOME, home_key
        control_action PETSCII_REVERSE_OFF, reverse_off
        control_action PETSCII_REVERSE_ON, reverse_on
        control_action PETSCII_UP, cursor_up
        control_action PETSCII_LEFT, cursor_left
        control_action PETSCII_DOWN, cursor_down
        control_action PETSCII_RIGHT, cursor_right
control_actions_end:

block
.proc ring_bell
        bit bell_off
        bmi done
        ldx #0
next:
        ldy settings,x
        lda settings+1,x
        sta SID_REGISTERS,y
        inx
        inx
        cpx #settings_end - settings
        bcc next
done:
        rts
settings:                   ; register, value: a sawtooth on voice 1 that dies away
        .byte $18, $15,  $01, $30,  $05, $09,  $06, $00,  $04, $20,  $04, $21
settings_end:
.endproc
