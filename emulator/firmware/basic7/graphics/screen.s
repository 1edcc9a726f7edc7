; GRAPHIC, SCNCLR and RGR. The editor's interrupt sets the VIC from graphics_mode.

SPLIT_SCREEN      = $40
TOKEN_CLR         = $9C
EIGHTY_COLUMNS    = 5           ; the number of that mode
FIRST_TEXT_RASTER = 48
USUAL_SPLIT_ROW   = 20
GRAPHICS_PAGES    = >(BITMAP + $2000 - BITMAP_COLORS)

graphics_modes: .byte $00, $20, $60, $A0, $E0

.proc release_graphics_area
        jsr chrget
        jsr leave_graphics
        lda has_graphics_area
        beq done
        lda #<-GRAPHICS_PAGES
        jsr move_program
        lda #0
        sta has_graphics_area
done:   rts
.endproc

; GRAPHIC mode [,clear] [,first row of text]   or   GRAPHIC CLR
.proc statement_graphic
        cmp #TOKEN_CLR
        beq release_graphics_area
        lda #EIGHTY_COLUMNS + 1
        jsr parse_byte_below
        pha
        jsr select_mode
        lda #2
        jsr optional_byte_below
        pha
        lda #SCREEN_ROWS + 1
        jsr optional_byte_below
        bcs :+
        lda #USUAL_SPLIT_ROW
:       asl a
        asl a
        asl a
        adc #FIRST_TEXT_RASTER
        sta split_raster
        lda #0
        sta scale_on
        pla
        lsr a
        pla
        bcs clear_mode
        rts
.endproc

; SCNCLR [mode]
.proc statement_scnclr
        bne :+
        jsr present_mode
        cmp #EIGHTY_COLUMNS
        bcc clear_mode
        bcs clear_text
:       lda #EIGHTY_COLUMNS + 1
        jsr parse_byte_below
.endproc
; In: A = a mode.
.proc clear_mode
        tax
        beq clear_40_columns
        cpx #EIGHTY_COLUMNS
        beq clear_80_columns
        jsr need_graphics_area
        lda graphics_modes,x
        pha
        txa
        jsr clear_bitmap
        pla
        and #SPLIT_SCREEN
        beq done
        lda screen_mode
        bpl clear_split_text
        jsr SWAPPER
        jsr clear_split_text
        jmp SWAPPER
done:   rts
.endproc

.proc clear_split_text
        jsr clear_text
        lda split_raster
        lsr a
        lsr a
        lsr a
        adc #<-(FIRST_TEXT_RASTER / 8)
        tax
        clc
        ldy #0
        jmp PLOT
.endproc

.proc clear_40_columns
        bit screen_mode
        bpl clear_text
        bmi clear_idle_screen
.endproc

.proc clear_80_columns
        bit screen_mode
        bmi clear_text
.endproc

.proc clear_idle_screen
        jsr SWAPPER
        jsr clear_text
        jmp SWAPPER
.endproc

.proc clear_text
        lda #PETSCII_CLEAR
        jmp print_on_screen
.endproc

; As in the original, it is modes 2 and 3 that get the third colour.
; In: A = the mode.
.proc clear_bitmap
        and #2
        beq colors
        jsr swap_color_banks
        lda multicolor_2
        ldy #>COLOR_MEMORY
        ldx #4
        jsr fill_pages
        jsr swap_color_banks
colors: lda hires_colors
        bit graphics_mode
        bpl :+
        lda multi_colors
:       ldy #>BITMAP_COLORS
        ldx #4
        jsr fill_pages
        jsr point_at_sprite_shapes
        lda #0
        ldx #3
:       sta pixel_x,x
        dex
        bpl :-
        ldy #>BITMAP
        ldx #32
.endproc
; Fill X pages with A, from page Y on.
.proc fill_pages
        sty pixel_pointer+1
        ldy #0
        sty pixel_pointer
:       sta (pixel_pointer),y
        iny
        bne :-
        inc pixel_pointer+1
        dex
        bne :-
        rts
.endproc

; In: A = a mode. A bitmap mode first moves the program out of the bitmap's way.
.proc select_mode
        cmp #EIGHTY_COLUMNS
        beq eighty
        tax
        bne bitmap
        bit screen_mode
        bpl leave_graphics
        jsr SWAPPER
        jmp leave_graphics
eighty: bit screen_mode
        bmi done
        jmp SWAPPER
bitmap: lda graphics_modes,x
        pha
        asl a
        and screen_mode         ; a split screen takes the text back to 40 columns
        bpl :+
        jsr SWAPPER
:       lda has_graphics_area
        bne :+
        lda #GRAPHICS_PAGES
        jsr move_program
        dec has_graphics_area
        jsr point_at_sprite_shapes
:       pla
        sta graphics_mode
done:   rts
.endproc

; Show the text screen.  Changes: A.
.proc leave_graphics
        lda #0
        sta graphics_mode
        rts
.endproc

; Out: A = the mode, 5 more in 80 columns.
.proc present_mode
        lda graphics_mode
        asl a
        rol a
        rol a
        and #3
        tax
        lda graphics_mode
        beq :+
        inx
:       txa
        bit screen_mode
        bpl :+
        clc
        adc #EIGHTY_COLUMNS
:       rts
.endproc

.proc function_rgr
        jsr need_number
        jsr present_mode
        jmp return_byte
.endproc
