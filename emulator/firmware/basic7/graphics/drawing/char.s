; CHAR prints at a cell of the text screen, or draws the font's glyphs on the bitmap.

char_column  = figure_work
char_row     = figure_work + 1
char_reverse = figure_work + 2          ; $FF or 0
char_length  = figure_work + 3
char_index   = figure_work + 4
char_page    = figure_work + 5
char_pattern = figure_work + 6
char_text    = product                  ; the editor leaves it alone
glyph        = product + 2

FONT_IN_VIEW = SYSTEM_CONFIG | 1

; CHAR [source], column, row [,string] [,reverse]
.proc statement_char
        jsr parse_color_source
        jsr parse_char_place
        lda #0
        sta char_length
        sta char_index
        sta char_reverse
        jsr chrgot
        beq ready
        jsr expect_comma
        jsr evaluate
        jsr need_string
        lda descriptor
        pha
        lda descriptor+1
        pha
        jsr optional_argument
        bcc :+
        jsr parse_byte
        txa
        lsr a
        bcc :+
        dec char_reverse
:       pla
        tay
        pla
        jsr release_descriptor
        sta char_length
        stx char_text
        sty char_text+1
ready:  lda graphics_mode
        beq print_char_text
        jmp draw_char_text
.endproc

.proc parse_char_place
        jsr expect_comma
        lda #SCREEN_COLUMNS + 1
        ldx graphics_mode
        bne :+
        lda #2 * SCREEN_COLUMNS
:       jsr parse_byte_below
        sta char_column
        jsr expect_comma
        lda #SCREEN_ROWS + 1
        jsr parse_byte_below
        sta char_row
        ldx graphics_mode
        bne done
        clc                     ; a place outside the window is refused before the text is read
        adc window_top
        cmp window_bottom
        beq :+
        bcs outside
:       lda window_right
        sec
        sbc window_left
        cmp char_column
        bcc outside
done:   rts
outside:
        jmp error_illegal_quantity
.endproc

.proc print_char_text
        ldx char_row
        ldy char_column
        clc
        jsr PLOT
        lda #PETSCII_REVERSE_ON
        jsr if_reversed
next:   jsr next_char_byte
        bcs :+
        jsr print_on_screen
        jmp next
:       lda #PETSCII_REVERSE_OFF
if_reversed:
        bit char_reverse
        bpl :+
        jmp print_on_screen
:       rts
.endproc

; Out: A, or carry set at the string's end.  Changes: Y.
.proc next_char_byte
        ldy char_index
        cpy char_length
        bcs :+
        inc char_index
        lda_var char_text
:       rts
.endproc

; Of the control codes only the two that switch case act; the others are drawn as letters.
.proc draw_char_text
        jsr need_graphics_area
upper:  lda upper_case_page
page:   sta char_page
next:   jsr next_char_byte
        bcs done
        cmp #PETSCII_UPPER_CASE
        beq upper
        cmp #PETSCII_LOWER_CASE
        bne :+
        lda lower_case_page
        bcs page
:       ldy char_column
        ldx char_row
        cpx #SCREEN_ROWS
        bcs done
        jsr find_glyph
        jsr locate_cell
        iny
        cpy #SCREEN_COLUMNS
        bcc :+
        ldy #0
        inc char_row
:       sty char_column
        jsr draw_glyph
        jsr color_cell
        jmp next
done:   rts
.endproc

; In: A = PETSCII.  Out: glyph.  Keeps X, Y.
.proc find_glyph
        cmp #$80
        and #$3F
        bcc :+
        ora #$40
:       sta glyph
        lda #0
    .repeat 3
        asl glyph
        rol a
    .endrepeat
        adc char_page
        sta glyph+1
        rts
.endproc

; Copy the glyph to the cell at pixel_pointer.
.proc draw_glyph
        lda #FONT_IN_VIEW
        sta MMU_CONFIG
        ldy #7
row:    lda (glyph),y
        bit graphics_mode
        bpl hires
        jsr multicolor_row
        jmp store
hires:  eor char_reverse
store:  sta (pixel_pointer),y
        dey
        bpl row
        lda #SYSTEM_CONFIG
        sta MMU_CONFIG
        rts
.endproc

; The left bit of each pair makes a pixel. Source 0 gives the foreground on multicolour 1, or on 2 if reversed.
; In: A = a row of a glyph.  Out: A.  Changes: X.
.proc multicolor_row
        and #$AA
        sta char_pattern
        lsr a
        ora char_pattern
        ldx color_source
        beq two_colors
        eor char_reverse
        and source_patterns,x
        rts
two_colors:
        bit char_reverse
        bmi :+
        eor #$AA
        rts
:       eor #$FF
        ora #$55
        rts
.endproc
