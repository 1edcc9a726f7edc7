; Changing screens, and the 80-column screen's cursor, colours and switches.

; SWAPPER. The other screen's cursor, window, tab stops and links wait in the idle_ locations.  Changes: A, X, Y.
.proc swap_screens
        ldx #SCREEN_STATE_SIZE - 1
:       lda SCREEN_STATE,x
        ldy idle_screen_state,x
        sta idle_screen_state,x
        sty SCREEN_STATE,x
        dex
        bpl :-
        ldx #TABS_AND_LINKS_SIZE - 1
:       lda tab_stops,x
        tay
        lda idle_tabs_and_links,x
        sta tab_stops,x
        tya
        sta idle_tabs_and_links,x
        dex
        bpl :-
        lda #$80
        eor screen_mode
        sta screen_mode
        rts
.endproc

block
; In 80 columns, move the chip's cursor to the editor's.  Changes: A, X, Y.
.proc place_vdc_cursor
        bit screen_mode
        bpl done
        ldy cursor_column
        lda #line_pointer
        ldx #VDC_CURSOR_ADDRESS
        jmp set_vdc_address
done:
        rts
.endproc

block
; The cursor has the colour of its cell, so the cell gets the text's meanwhile.  Both change A, X, Y.
.proc show_vdc_cursor
        jsr place_vdc_cursor
        jsr aim_at_attribute
        jsr read_vdc_data
        sta attribute_under_cursor
        eor text_color
        and #$F0
        eor text_color
        ldx vdc_cursor_mode
        jmp set_cursor
.endproc

.proc hide_vdc_cursor
        ldy cursor_column
        lda attribute_under_cursor
        ldx #VDC_NO_CURSOR
.endproc

; In: A = the attribute for column Y, X = the cursor's mode.
.proc set_cursor
        stx vdc_attribute
        pha
        jsr aim_at_attribute
        pla
        jsr write_vdc_data
        lda vdc_attribute
        ldx #VDC_CURSOR_MODE
        jmp write_vdc
.endproc

block
; Write in colour X, by the VIC's numbers.  Changes: A.
.proc set_text_color
        txa
        bit screen_mode
        bpl :+
        lda text_color
        and #$F0
        ora vdc_colors,x
:       sta text_color
        rts
.endproc

block
; In 80 columns each cell has its own case.
.proc lower_case_key
        bit screen_mode
        bmi :+
        jmp use_lower_case
:       lda #VDC_LOWER_CASE
        ora text_color
        sta text_color
        rts
.endproc

.proc upper_case_key
        bit screen_mode
        bmi :+
        jmp use_upper_case
:       lda #<~VDC_LOWER_CASE
        and text_color
        sta text_color
        rts
.endproc

.proc swap_case_of_screen
        bit screen_mode
        bmi :+
        jmp swap_case_once
:       lda shift_keys
        cmp last_shift_keys
        beq done
        bit case_locked
        bmi done
        lda #VDC_LOWER_CASE
        eor text_color
        sta text_color
done:
        rts
.endproc

block
.proc steady_cursor
        lda #0
        ldx #$40
        bne set_blinking
.endproc

.proc blinking_cursor
        lda #VDC_CURSOR_BLINKS
        ldx #0
.endproc

; In: A = the bits for 80 columns, X = the bit for 40.
.proc set_blinking
        ldy #<~VDC_CURSOR_BLINKS
        bit screen_mode
        bmi change_cursor_mode
        txa
        eor blink_phase
        and #$40
        eor blink_phase
        sta blink_phase
        rts
.endproc

.proc block_cursor
        lda #0
        beq set_first_cursor_line
.endproc

.proc underline_cursor
        lda #7
.endproc

.proc set_first_cursor_line
        ldy #$E0
        bit screen_mode
        bmi change_cursor_mode
        rts
.endproc

; In: Y = the bits to keep, A = those to set.
.proc change_cursor_mode
        pha
        tya
        and vdc_cursor_mode
        sta vdc_cursor_mode
        pla
        ora vdc_cursor_mode
        sta vdc_cursor_mode
        rts
.endproc

block
.proc reverse_screen
        ldx #VDC_CONTROL
        jsr read_vdc
        ora #VDC_REVERSED
        jmp write_vdc
.endproc

.proc normal_screen
        ldx #VDC_CONTROL
        jsr read_vdc
        and #<~VDC_REVERSED
        jmp write_vdc
.endproc
