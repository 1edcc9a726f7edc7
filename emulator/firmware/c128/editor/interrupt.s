; The editor's part of the raster interrupt: the VIC's mode, the keyboard and the cursor.

BITMAP_MODE      = $20      ; in VIC_CONTROL_1 and graphics_mode
MULTICOLOR_MODE  = $10      ; in VIC_CONTROL_2
TEXT_COLORS      = $02      ; in the processor's port: which colour memory the VIC reads
NO_CHARACTER_ROM = $04
PROGRAM_HAS_VIC  = $FF

; Out: carry set once a frame; clear at a split screen's seam.  Changes: A, X, Y.
.proc editor_interrupt
        lda #1
        and VIC_INTERRUPT
        beq each_frame
        sta VIC_INTERRUPT
        lda graphics_mode
        cmp #PROGRAM_HAS_VIC
        beq each_frame
        ldy #FRAME_RASTER
        and #BITMAP_MODE | $40
        beq text
        bit graphics_mode
        bvc bitmap
        ldx VIC_RASTER
        bit VIC_CONTROL_1
        bmi above_seam
        cpx split_raster
        bcc above_seam
        inx
        beq above_seam
        jsr show_text
        clc
        rts
above_seam:
        ldy split_raster
bitmap:
        jsr show_bitmap
        jmp each_frame
text:
        jsr show_text
each_frame:
        cli                 ; the seam must not wait for the rest
.endproc

; Out: carry set.
.proc serve_keyboard_and_cursor
        jsr scan_keyboard
        jsr blink_cursor
        sec
        rts
.endproc

block
; These two take Y = the raster line of the next interrupt.
.proc show_text
        sty VIC_RASTER
        ldx text_memory
        lda VIC_CONTROL_1
        and #$7F - BITMAP_MODE
        stx VIC_MEMORY
        sta VIC_CONTROL_1
        lda character_rom_off
        and #NO_CHARACTER_ROM
        ora #TEXT_COLORS
        clc
        bcc set_colors
.endproc

.proc show_bitmap
        sty VIC_RASTER
        ldx bitmap_memory
        lda VIC_CONTROL_1
        and #$7F
        ora #BITMAP_MODE
        stx VIC_MEMORY
        sta VIC_CONTROL_1
        lda graphics_mode
        asl
        lda #NO_CHARACTER_ROM
.endproc

; In: A = the two bits for the processor's port; carry set for multicolour.
.proc set_colors
        eor PROCESSOR_PORT
        and #TEXT_COLORS | NO_CHARACTER_ROM
        eor PROCESSOR_PORT
        sta PROCESSOR_PORT
        lda VIC_CONTROL_2
        and #<~MULTICOLOR_MODE
        bcc :+
        ora #MULTICOLOR_MODE
:       sta VIC_CONTROL_2
        rts
.endproc

block
.proc blink_cursor
        lda cursor_hidden
        bne done
        dec blink_countdown
        bne done
        lda #BLINK_JIFFIES
        sta blink_countdown
        bit screen_mode
        bmi done
        bit blink_phase
        bpl show
        bvc uncover_cell
done:
        rts
show:
        jsr fetch_cell
        sta cell_under_cursor
        lda (color_pointer),y
        sta color_under_cursor
        lda cell_under_cursor
        eor #REVERSED_CELL
        ldx text_color
        jmp flip_cursor
.endproc

.proc show_cursor
        bit screen_mode
        bpl :+
        jmp show_vdc_cursor
:       lda #0
        sta cursor_hidden
        rts
.endproc

.proc hide_cursor
        bit screen_mode
        bpl :+
        jmp hide_vdc_cursor
:       lda #1
        sta cursor_hidden
        bit blink_phase
        bmi uncover_cell
        rts
.endproc

.proc uncover_cell
        lda cell_under_cursor
        ldx color_under_cursor
.endproc

; Store cell A in colour X, and note the other phase.
.proc flip_cursor
        jsr store_cell
        lda #$80
        eor blink_phase
        sta blink_phase
        rts
.endproc
