; COLOR and RCLR. BASIC numbers the colours from 1.

COLOR_SOURCES   = 7
TEXT_SOURCE     = 5
WIDE_BACKGROUND = 6     ; of the 80-column screen

; Where each source's colour is kept.
color_places:
        .addr VIC_BACKGROUND, foreground_color, multicolor_1, multicolor_2, VIC_BORDER, text_color

; COLOR source, colour
.proc statement_color
        lda #COLOR_SOURCES
        jsr parse_byte_below
        pha
        jsr expect_comma
        jsr parse_color
        pla
        cmp #TEXT_SOURCE
        bcc in_memory
        bne wide
        jsr set_text_color
        jmp combine_colors
wide:   ldy vdc_colors,x
        sty pixel_pointer
        ldx #VDC_COLORS
        jsr read_vdc
        and #$F0
        ora pixel_pointer
        jsr write_vdc
        jmp combine_colors
in_memory:
        jsr locate_color
        txa
        sta (pixel_pointer),y
.endproc
; Work out the bytes that cells of the bitmap get.  Changes: A.
.proc combine_colors
        lda foreground_color
        asl a
        asl a
        asl a
        asl a
        pha
        ora multicolor_1
        sta multi_colors
        pla
        eor VIC_BACKGROUND
        and #$F0
        eor VIC_BACKGROUND
        sta hires_colors
        rts
.endproc

; Out: A and X = the VIC's number for the colour.
.proc parse_color
        lda #16
        jmp parse_ordinal
.endproc

; In: A = a source.  Out: pixel_pointer, Y = 0.  Keeps X.
.proc locate_color
        asl a
        tay
        lda color_places,y
        sta pixel_pointer
        lda color_places+1,y
        sta pixel_pointer+1
        ldy #0
        rts
.endproc

.proc function_rclr
        lda #COLOR_SOURCES
        jsr argument_below
        cmp #TEXT_SOURCE
        bcc in_memory
        bne wide
        bit screen_mode
        bpl in_memory
        lda text_color
        bcs translate
wide:   ldx #VDC_COLORS
        jsr read_vdc
translate:
        and #$0F
        ldy #16
:       dey
        cmp vdc_colors,y
        bne :-
        tya
        bpl return_color
in_memory:
        jsr locate_color
        lda (pixel_pointer),y
.endproc
; Make the VIC's colour in A the value.
.proc return_color
        and #$0F
        tay
        iny
        jmp return_byte_in_y
.endproc
