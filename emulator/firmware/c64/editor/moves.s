; Moving the cursor. All change A, X and Y.

; Finish the line, and with it the modes that last for a line.
.proc carriage_return
        lda #0
        sta quote_mode
        sta reverse_mode
        sta insert_count
.endproc

.proc start_next_line
        lda #0
        sta cursor_column
.endproc

; Go to the first row below the cursor's line, scrolling if there is none. Keeps the column.
.proc enter_next_line
        lsr input_start_row     ; a line that is left and entered again is read whole, prompt and all
        ldx cursor_row
next_row:
        inx
        cpx #SCREEN_ROWS
        bcc :+
        ldx #SCREEN_ROWS - 1
        cpx cursor_row
        bcs scroll
        stx cursor_row
scroll:
        jsr scroll_up
:       ldy line_links,x
        bpl next_row
        stx cursor_row
        jmp locate_cursor
.endproc

block
.proc cursor_right
        ldy cursor_column
        cpy last_column
        bcc step_right
        jmp start_next_line
.endproc

; One column on, into the next row if need be.  Out: Y = the column that was left.
.proc step_right
        ldy cursor_column
        inc cursor_column
        cpy #SCREEN_COLUMNS - 1
        bne :+
        ldx cursor_row      ; after POKE 211,0 in a second row, the rows are counted one too far
        cpx #SCREEN_ROWS
        bcs :+
        inc cursor_row
:       rts
.endproc

; Move on after printing. A line of one row grows a second one.
.proc advance_cursor
        ldy cursor_column
        cpy last_column
        bcc step_right
        lda last_column
        cmp #LONGEST_LINE - 1
        bne grow
        jmp start_next_line
grow:
        ldx cursor_row
        lda wrap_pushes_down
        bne push_down
        cpy #SCREEN_COLUMNS - 1
        bne link            ; a column poked beyond the line's end leaves the row as it is
        inx
        cpx #SCREEN_ROWS
        bcc link
push_down:
        jsr grow_line
        jmp step_right
link:
        jsr link_row
        jmp step_right
.endproc

block
.proc cursor_down
        lda cursor_column
        clc
        adc #SCREEN_COLUMNS
        cmp last_column
        beq within_line
        bcc within_line
:       sbc #SCREEN_COLUMNS
        cmp #SCREEN_COLUMNS
        bcs :-
        sta cursor_column
        jmp enter_next_line
within_line:
        sta cursor_column
        inc cursor_row
        rts
.endproc

block
.proc cursor_up
        lda cursor_row
        beq done
        dec cursor_row
        lda cursor_column
        cmp #SCREEN_COLUMNS
        bcs within_line
        jmp locate_cursor
within_line:
        sbc #SCREEN_COLUMNS
        sta cursor_column
done:
        rts
.endproc

block
; Out: carry set if the cursor was at home, and so has not moved.
.proc cursor_left
        ldy cursor_column
        beq to_end_of_line_above
        cpy #SCREEN_COLUMNS
        bne :+
        dec cursor_row
:       dec cursor_column
        dey
        clc
        rts
.endproc

.proc to_end_of_line_above
        sec
        ldy cursor_row
        beq done
        dec cursor_row
        jsr locate_cursor
        ldy last_column
        clc
done:
        sty cursor_column
        rts
.endproc
