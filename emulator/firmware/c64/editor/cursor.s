; Where the cursor is, and its blinking. Unless they say otherwise, the routines change A, X and Y.

.proc cursor_home
        ldx #0
        stx cursor_row
        stx cursor_column
.endproc

; Find the line of cursor_row, and turn cursor_column from a place in that row into a place in the line.
; It never sets the carry: programs repeat SYS 65520 without clearing it again in 783.
.proc locate_cursor
        ldx cursor_row
find_start:
        lda line_links,x
        bmi measure
        lda #SCREEN_COLUMNS
        clc
        adc cursor_column
        sta cursor_column
        dex
        bpl find_start
measure:
        jsr point_at_row
        lda #SCREEN_COLUMNS - 1
next_row:
        sta last_column
        inx
        ldy line_links,x
        bmi done
        clc
        adc #SCREEN_COLUMNS
        bcc next_row
done:
        lda color_pointer+1
        rts
.endproc

block
; Point at the line that row X belongs to.  Out: X = its first row.  Changes: A.
.proc point_at_line
        inx
:       dex
        lda line_links,x
        bpl :-
.endproc

; Point line_pointer and color_pointer at row X.  Changes: A.
.proc point_at_row
        lda #3
        and line_links,x
        ora screen_page
        sta line_pointer+1
        lda row_offsets,x
        sta line_pointer
.endproc

; Make color_pointer follow line_pointer.  Changes: A.
.proc point_at_colors
        lda #3
        and line_pointer+1
        ora #>COLOR_MEMORY
        sta color_pointer+1
        lda line_pointer
        sta color_pointer
        rts
.endproc

block
; Put cell A in colour X under the cursor, which will show again at once.  Out: Y = cursor_column.
.proc put_cell
        ldy #2
        sty blink_countdown
.endproc

.proc store_cell
        ldy cursor_column
        sta (line_pointer),y
        jsr point_at_colors
        txa
        sta (color_pointer),y
        rts
.endproc

timed_block
; The step of the IRQ handler that turns the cursor on or off.
.proc blink_cursor
        lda #BLINK_JIFFIES
        sta blink_countdown
        jsr point_at_colors
        ldy cursor_column
        lda (line_pointer),y
        lsr blink_phase
        ldx color_under_cursor
        bcs invert
        inc blink_phase
        sta cell_under_cursor
        lda (color_pointer),y
        sta color_under_cursor
        lda cell_under_cursor
        ldx text_color
invert:
        eor #REVERSED_CELL
        sta (line_pointer),y
        txa
        sta (color_pointer),y
        jmp stop_tape_motor
.endproc
