; Printing one character, and the control codes.

; In: A = PETSCII.  Out: carry clear, interrupts on.  Keeps A, X and Y.
.proc print_on_screen
        sta editor_character
        push_registers
        ldy #0
        sty reading_screen
        jsr interpret_character
.endproc

.proc finish_printing
        ldy insert_count
        beq :+
        lsr quote_mode      ; a quote that is typed into a gap opens nothing
:       pull_registers
        cli
        clc
        rts
.endproc

block
; Print editor_character or obey it. In quotes and in a gap made by INST, most control codes are printed.
.proc interpret_character
        lda editor_character
        and #$60
        beq control
        lda editor_character
        jsr track_quotes
show:
        jsr to_screen_code
        ldy insert_count
        beq :+
        dey
        sty insert_count
:       ldx text_color
        ldy reverse_mode
        beq :+
        ora #REVERSED_CELL
:       jsr put_cell
        jmp advance_cursor

control:
        lda editor_character
        cmp #PETSCII_RETURN
        beq obey
        cmp #PETSCII_SHIFT_RETURN
        beq obey
        cmp #PETSCII_INSERT
        beq :+
        ldx insert_count
        bne show
        cmp #PETSCII_DELETE
        beq obey
:       ldx quote_mode
        bne show
obey:
        jmp obey_control_code
.endproc

block
control_actions:
        control_action $08, lock_case
        control_action $09, unlock_case
        control_action PETSCII_LOWER_CASE, use_lower_case
        control_action PETSCII_UPPER_CASE, use_upper_case
        control_action PETSCII_SHIFT_RETURN, carriage_return
        control_action PETSCII_CLEAR, clear_screen
        control_action PETSCII_INSERT, insert_blank
        control_action PETSCII_DELETE, delete_left
        control_action PETSCII_HOME, cursor_home
        control_action PETSCII_REVERSE_OFF, reverse_off
        control_action PETSCII_REVERSE_ON, reverse_on
        control_action PETSCII_UP, cursor_up
        control_action PETSCII_LEFT, cursor_left
        control_action PETSCII_RETURN, carriage_return
        control_action PETSCII_DOWN, cursor_down
        control_action PETSCII_RIGHT, cursor_right
control_actions_end:

block
.proc delete_left
        jsr cursor_left
        bcs done
        jsr point_at_colors
next:
        cpy last_column
        bcs closed
        iny
        lda (color_pointer),y
        tax
        lda (line_pointer),y
        dey
        sta (line_pointer),y
        txa
        sta (color_pointer),y
        iny
        bne next
closed:
        jmp blank_cell
done:
        rts
.endproc

block
; Open a gap under the cursor, unless the line is full.
.proc insert_blank
        ldy last_column
        cpy cursor_column
        beq needs_room
        lda #BLANK_CELL
        cmp (line_pointer),y
        beq shift
needs_room:
        cpy #LONGEST_LINE - 1
        beq done
        jsr grow_line
shift:
        jsr point_at_colors
        ldy last_column
next:
        dey
        lda (color_pointer),y
        tax
        lda (line_pointer),y
        iny
        sta (line_pointer),y
        txa
        sta (color_pointer),y
        dey
        beq opened
        cpy cursor_column
        bne next
opened:
        inc insert_count
        jmp blank_cell
done:
        rts
.endproc
