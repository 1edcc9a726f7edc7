; The editor's access to the 80-column screen. Its pointers then hold addresses in the chip's memory.

; Point line_pointer and color_pointer at row X.  Changes: A.
.proc point_at_vdc_row
        lda row_offsets,x
        asl
        sta line_pointer
        sta color_pointer
        lda row_pages,x
        and #3
        rol
        pha
        ora vdc_text_page
        sta line_pointer+1
        pla
        ora vdc_attribute_page
        sta color_pointer+1
        rts
.endproc

block
; These two set the update address to column Y of the row pointed at.  Change: A, X.
.proc aim_at_attribute
        lda #color_pointer
        bne aim_at
.endproc

.proc aim_at_cell
        lda #line_pointer
.endproc

; In: A = a pointer's address.
.proc aim_at
        ldx #VDC_UPDATE_ADDRESS
.endproc

; Set the pair of registers from X on to the pointer at A, plus Y.  Changes: A, X.
.proc set_vdc_address
        sta vdc_pointer
        txa
        ldx vdc_pointer
        sta vdc_pointer
        tya
        clc
        adc $00,x
        pha
        lda #0
        adc $01,x
        ldx vdc_pointer
        jsr write_vdc
        pla
        inx
        jmp write_vdc
.endproc

block
; As fetch_cell.  In: Y = the column.
.proc fetch_vdc_cell
        txa
        pha
        jsr aim_at_attribute
        jsr read_vdc_data
        sta fetched_color
        jsr aim_at_cell
        pla
        tax
        lda #VDC_DATA_REGISTER
        sta VDC_ADDRESS
busy:
        bit VDC_ADDRESS
        bpl busy
        lda VDC_DATA
        rts
.endproc

block
; As store_cell.  In: A = the cell, X = its attribute, Y = the column.  Out: A = X.
.proc store_vdc_cell
        stx vdc_attribute
        pha
        jsr aim_at_cell
        pla
        jsr write_vdc_data
        jsr aim_at_attribute
        lda vdc_attribute
        jsr write_vdc_data
        tax
        rts
.endproc

block
; Blank the row pointed at from column Y on.  Keeps X.
.proc clear_vdc_row
        txa
        pha
        ldx #VDC_CONTROL
        jsr read_vdc
        and #<~VDC_COPIES
        jsr write_vdc
        jsr aim_at_attribute
        lda text_color
        and #VDC_LOWER_CASE | $0F
        jsr fill
        jsr aim_at_cell
        lda #BLANK_CELL
        jsr fill
        pla
        tax
        rts
fill:
        jsr write_vdc_data
        jsr columns_after
        beq done
        bcc done
        ldx #VDC_WORD_COUNT
        jmp write_vdc
done:
        rts
.endproc

; Out: A = the window's columns after column Y, and the flags of that subtraction.
.proc columns_after
        tya
        eor #$FF
        sec
        adc window_right
        rts
.endproc

block
; Copy the row at source_cells and source_colors to the one pointed at, from column Y on.  Keeps X.
.proc copy_vdc_row
        txa
        pha
        ldx #VDC_CONTROL
        jsr read_vdc
        ora #VDC_COPIES
        jsr write_vdc
        jsr aim_at_cell
        lda #source_cells
        jsr copy
        jsr aim_at_attribute
        lda #source_colors
        jsr copy
        pla
        tax
        rts
copy:
        ldx #VDC_COPY_SOURCE
        jsr set_vdc_address
        jsr columns_after
        clc
        adc #1
        ldx #VDC_WORD_COUNT
        jmp write_vdc
.endproc
