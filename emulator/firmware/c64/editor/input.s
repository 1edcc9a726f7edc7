; The C64's part of CHRIN: editing a line, and finding its characters.

; In: A = the screen's device number.  Out: as for read_line_character.
.proc read_screen
        sta reading_screen
        lda last_column
        sta input_end
        jmp read_line_character
.endproc

block
; Out: A.  Changes: X, Y.
.proc next_input_character
        lda reading_screen
        bne read_cell
        jsr wait_for_key
        jsr measure_input
        bcs end_of_line
read_cell:
        ldy cursor_column
        inc cursor_column
        lda (line_pointer),y
        jsr to_petscii
        jsr track_quotes
        cpy input_end
        beq end_of_line
        rts
end_of_line:
        jmp finish_input
.endproc

block
; After RETURN: read the line up to its last character, from where input began if that was in this line.
; Out: carry set if nothing lies there.
.proc measure_input
        ldy last_column
        sty reading_screen
        lda #BLANK_CELL
:       cmp (line_pointer),y
        bne found_end
        dey
        bne :-
found_end:
        iny
        sty input_end
        lda #0
        sta quote_mode
        sta cursor_column
        sta wrap_pushes_down
        ldx input_start_row
        bmi whole_line
        cpx cursor_row
        beq after_prompt
        ldx cursor_row
        jsr point_at_line
        cpx input_start_row
        bne whole_line
after_prompt:
        lda input_start_column
        sta cursor_column
        cmp input_end
        rts
whole_line:
        clc
        rts
.endproc

block
; Act on the key that wait_for_key has seen, and go back there unless it is RETURN.
.proc edit_with_key
        sei
        lsr blink_phase
        bcc :+
        ldx color_under_cursor
        lda cell_under_cursor
        jsr put_cell
:       jsr take_key
        cmp #PETSCII_RUN
        beq load_and_run
        cmp #PETSCII_RETURN
        beq done
        jsr print_on_screen
        jmp wait_for_key
done:
        rts

load_and_run:
        sei
        ldx #RUN_KEYS_SIZE
        stx key_count
:       lda run_keys-1,x
        sta key_buffer-1,x
        dex
        bne :-
        jmp wait_for_key
.endproc
