; WINDOW and RWINDOW.

; WINDOW left, top, right, bottom [, clear]
.proc statement_window
        left = target
        top = target + 1
        right = frame
        bottom = frame + 1

        jsr parse_byte
        stx left
        jsr parse_next_byte
        stx top
        jsr parse_next_byte
        stx right
        cpx left
        bcc illegal
        cpx screen_last_column
        beq :+
        bcs illegal
:       jsr parse_next_byte
        stx bottom
        cpx top
        bcc illegal
        cpx #SCREEN_ROWS
        bcs illegal
        ldx #0
        jsr parse_trailing_byte
        cpx #2
        bcs illegal
        txa
        pha
        lda top
        ldx left
        jsr set_top_left
        lda bottom
        ldx right
        jsr set_bottom_right
        pla
        lsr
        lda #PETSCII_HOME               ; printed, so one more HOME gives the window up
        bcc :+
        lda #PETSCII_CLEAR
:       jmp print_character
illegal:
        jmp error_illegal_quantity
.endproc

block
; RWINDOW(0) and RWINDOW(1): the window's last row and column. RWINDOW(2): the screen's width.
.proc function_rwindow
        jsr value_to_byte
        cpx #2
        beq width
        bcs illegal
        txa
        pha
        jsr SCREEN
        pla
        beq :+
        txa
        tay
:       jmp return_byte_in_y
width:
        ldy screen_last_column
        iny
        bne :-
illegal:
        jmp error_illegal_quantity
.endproc
