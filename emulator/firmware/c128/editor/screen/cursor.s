; The cursor and the window. Unless they say otherwise, the routines change A, X and Y.

; PLOT, counting from the window's corner: with carry clear, move to row X and column Y.
; Out: X = row, Y = column; carry set if the place is outside the window.
.proc plot_cursor
        bcs report
        txa
        adc window_top
        bcs done
        tax
        cpx window_bottom
        beq :+
        bcs done
:       clc
        tya
        adc window_left
        bcs done
        cmp window_right
        beq :+
        bcs done
:       sta cursor_column
        sta input_start_column
        stx cursor_row
        stx input_start_row
        jsr point_at_row
        jsr place_vdc_cursor
        clc                 ; after a move the original reports one row less
report:
        lda cursor_row
        sbc window_top
        tax
        sec
        lda cursor_column
        sbc window_left
        tay
        clc
done:
        rts
.endproc

block
; SCREEN.  Out: X, Y = the window's last column and row; A = the screen's last column.
.proc screen_size
        lda window_right
        sec
        sbc window_left
        tax
        lda window_bottom
        sec
        sbc window_top
        tay
        lda screen_last_column
        rts
.endproc

block
; Set the window's top left corner, or with carry set its bottom right one.  In: A = row, X = column.
.proc set_window_corner
        bcs set_bottom_right
.endproc

.proc set_top_left
        sta window_top
        stx window_left
        jmp unlink_all_rows
.endproc

.proc full_screen_window
        lda #0
        sta window_top
        sta window_left
        lda screen_last_row
        ldx screen_last_column
.endproc

.proc set_bottom_right
        sta window_bottom
        stx window_right
.endproc

.proc unlink_all_rows
        lda #0
        ldx #3
:       sta row_links,x
        dex
        bpl :-
        rts
.endproc

block
; A second HOME in a row gives the window up.
.proc home_key
        cmp previous_character
        bne cursor_home
        jsr full_screen_window
.endproc

.proc cursor_home
        lda window_left
        sta cursor_column
        sta input_start_column
        ldx window_top
        stx input_start_row
.endproc

; Move the cursor to row X, which is kept.  Changes: A.
.proc go_to_row
        stx cursor_row
.endproc

; Out: X = cursor_row.  Changes: A.
.proc point_at_cursor_row
        ldx cursor_row
.endproc

; Point line_pointer and color_pointer at row X.  Changes: A.
.proc point_at_row
        bit screen_mode
        bpl :+
        jmp point_at_vdc_row
:       lda row_offsets,x
        sta line_pointer
        sta color_pointer
        lda row_pages,x
        and #3
        pha
        ora screen_page
        sta line_pointer+1
        pla
        ora #>COLOR_MEMORY
        sta color_pointer+1
        rts
.endproc

block
; Out: A = the cell under the cursor, fetched_color, Y = cursor_column.  Keeps X.
.proc fetch_cell
        ldy cursor_column
        bit screen_mode
        bpl :+
        jmp fetch_vdc_cell
:       lda (color_pointer),y
        sta fetched_color
        lda (line_pointer),y
        rts
.endproc

block
; A blank is neither underlined nor does it flash.
.proc put_blank
        lda text_color
        and #VDC_LOWER_CASE | $0F
        tax
        lda #BLANK_CELL
        bne put_colored_cell
.endproc

; Put cell A under the cursor, which will show again at once.
.proc put_cell
        ldx text_color
.endproc

; The same in colour X.
.proc put_colored_cell
        ldy #2
        sty blink_countdown
.endproc

.proc store_cell
        ldy cursor_column
        bit screen_mode
        bpl :+
        jmp store_vdc_cell
:       sta (line_pointer),y
        txa
        sta (color_pointer),y
        rts
.endproc

block
; Note the cursor's place. Scrolling keeps the note right.  Changes: A.
.proc mark_cursor
        lda cursor_column
        sta marked_column
        lda cursor_row
        sta marked_row
        rts
.endproc

.proc return_to_mark
        lda marked_column
        sta cursor_column
        ldx marked_row
        jmp go_to_row
.endproc

block
; Out: the flags of comparing the cursor's place with the marked one.  Changes: A.
.proc compare_with_mark
        lda cursor_row
        cmp marked_row
        bne :+
        lda cursor_column
        cmp marked_column
:       rts
.endproc
