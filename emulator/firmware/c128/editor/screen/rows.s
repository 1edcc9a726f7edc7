; Clearing and scrolling rows of the window. Unless they say otherwise, the routines change A, X and Y.

SLOW_SCROLL_ROUNDS = 255

.proc clear_window
        ldx window_top
:       jsr clear_row
        cpx window_bottom
        inx
        bcc :-
        jmp cursor_home
.endproc

block
; In: X = the row, which is kept and pointed at.
.proc clear_row
        jsr unlink_row
        ldy window_left
.endproc

; Blank row X from column Y on.
.proc clear_rest_of_row
        jsr point_at_row
        bit screen_mode
        bpl :+
        jmp clear_vdc_row
:       dey
:       iny
        lda text_color
        sta (color_pointer),y
        lda #BLANK_CELL
        sta (line_pointer),y
        cpy window_right
        bcc :-
        rts
.endproc

block
; Give row X the cells and colours of row Y, and its link.  Keeps X.
.proc copy_row
        txa
        pha
        tya
        tax
        jsr point_at_row
        jsr is_row_linked
        ldx #3
:       lda line_pointer,x
        sta source_cells,x
        dex
        bpl :-
        pla
        tax
        jsr set_row_link
        jsr point_at_row
        ldy window_left
        bit screen_mode
        bpl :+
        jmp copy_vdc_row
:       dey
next:
        iny
        lda (source_colors),y
        sta (color_pointer),y
        lda (source_cells),y
        sta (line_pointer),y
        cpy window_right
        bcc next
        rts
.endproc

block
; Scroll the window's top row away. The cursor, the mark and the start of input go with the text.
.proc scroll_up
        ldx window_top
        cpx marked_row
        bcs :+
        dec marked_row
:       dec cursor_row
        lda input_start_row
        bmi :+
        dec input_start_row
:       jsr remove_row
        ldx window_top
        jsr is_row_linked
        bcc done
        lda scroll_locked               ; ESC V then takes a whole line
        bmi scroll_up
done:
        jmp unlink_row
.endproc

block
; Close up the rows below row X over it. The Commodore key slows this down.
.proc remove_row
        cpx window_bottom
        bcs moved
        txa
        tay
        iny
        jsr copy_row
        inx
        bne remove_row
moved:
        jsr clear_row
        lda shift_keys
        cmp #COMMODORE_KEY
        bne done
        ldy #SLOW_SCROLL_ROUNDS
:       inx
        bne :-
        dey
        bne :-
done:
        rts
.endproc

block
; Move the rows from the cursor's on down, and leave it blank.  Out: X = cursor_row.
.proc open_row
        lda input_start_row
        bmi :+
        cmp cursor_row
        adc #0                          ; it moves down with its text
        sta input_start_row
:       ldx window_bottom
next:
        cpx cursor_row
        beq opened
        bcc opened
        txa
        tay
        dey
        jsr copy_row
        dex
        bpl next
opened:
        ldx cursor_row
        jmp clear_row
.endproc
