; The 80-column chip's registers and its font.

FONT_IN_VIEW_CONFIG = SYSTEM_CONFIG | 1
CHARACTER_ROM = $D000
VDC_FONT_PAGE = $20

; Write A to the chip's memory.  Changes: X.
.proc write_vdc_data
        ldx #VDC_DATA_REGISTER
.endproc

; In: X = the register, A = its value.
.proc write_vdc
        stx VDC_ADDRESS
        bit VDC_ADDRESS
        bpl write_vdc
        sta VDC_DATA
        rts
.endproc

block
; Out: A = a byte of the chip's memory.  Changes: X.
.proc read_vdc_data
        ldx #VDC_DATA_REGISTER
.endproc

; In: X = a register.  Out: A.
.proc read_vdc
        stx VDC_ADDRESS
        bit VDC_ADDRESS
        bpl read_vdc
        lda VDC_DATA
        rts
.endproc

block
; 80 by 25 cells with attributes, in the video standard of the VIC.  Changes: A, X.
.proc init_vdc
        ldx #settings_end - settings - 1
next:
        cpx #VDC_WORD_COUNT
        beq skip
        cpx #VDC_DATA_REGISTER
        beq skip
        lda settings,x
        jsr write_vdc
skip:
        dex
        bpl next
        bit is_pal
        bpl done
        inx
        lda #127
        jsr write_vdc
        ldx #VDC_VERTICAL_TOTAL
        lda #38
        jsr write_vdc
        ldx #VDC_VERTICAL_SYNC
        lda #32
        jmp write_vdc
done:
        rts
settings:
        .byte 126, 80, 102, $49             ; a line: its length, the cells shown, the sync
        .byte 32, 0, 25, 29, 0              ; a frame: its rows and lines, the rows shown, the sync, no interlace
        .byte 7, VDC_NO_CURSOR, 7           ; a cell's last line; the cursor
        .dbyt $0000, 0, 0, 0, $0800         ; the cells, the cursor, the pen, the update address, the attributes
        .byte $78, 8, $20, $47              ; cells of 8 by 8; slow flashing; text with attributes
        .byte $F0, 0, VDC_FONT_PAGE, 7      ; white on black; no gap between rows; the font; the underline
        .byte 0, 0, 0, 0                    ; block moves
        .byte 125, 100, 5                   ; blanking and refresh
settings_end:
.endproc

block
; DLCHR. Copy both fonts to the chip, where a glyph takes 16 bytes.  Changes: A, X, Y.
.proc load_vdc_font
        lda MMU_CONFIG
        pha
        lda #VDC_FONT_PAGE
        ldx #VDC_UPDATE_ADDRESS
        jsr write_vdc
        lda #0
        inx
        jsr write_vdc
        tay
        sta source_cells
        lda #>CHARACTER_ROM
        sta source_cells+1
next:
        ldx #FONT_IN_VIEW_CONFIG
        stx MMU_CONFIG
        lda (source_cells),y
        ldx #SYSTEM_CONFIG
        stx MMU_CONFIG
        jsr write_vdc_data
        iny
        tya
        and #7
        bne next
        jsr write_vdc
        lda #7
        dex
        .assert VDC_WORD_COUNT = VDC_DATA_REGISTER - 1, error
        jsr write_vdc
        tya
        bne next
        inc source_cells+1
        lda source_cells+1
        cmp #>(CHARACTER_ROM + $1000)
        bcc next
        pla
        sta MMU_CONFIG
        rts
.endproc
