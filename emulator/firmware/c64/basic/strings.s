; String space on the C64. Strings carry nothing but their characters, and literals stay in the program.

highest       = run_end + 2     ; the highest string that this pass has seen
highest_owner = run_end + 4

; Make a string of the text at A/Y, up to a zero or a quote. Text in the zero page is copied.
.proc string_from_address
        sta string_source
        sty string_source+1
        ldy #$FF
next:   iny
        lda (string_source),y
        beq ended
        cmp #'"'
        bne next
ended:  tya
        ldx string_source+1
        beq copied
.endproc                ; falls through

; Make a string of text that was just scanned. Only typed text is copied, since the next line overwrites it.
; In: string_source, A = its length.
.proc string_from_text
        ldx string_source+1
        cpx #>input_buffer
        beq copied
        sta string_length
        stx string_address+1
        lda string_source
        sta string_address
        jmp push_temporary
.endproc

copied: jmp copy_text_to_string

block

; Pack the strings still in use against strings_end. With no memory to spare for notes,
; each pass looks for the highest string that has not been moved yet.
; Changes: A, X, Y.
.proc collect_strings
        copy_word strings_end, strings_start
pass:   copy_word arrays_end, highest
        lda #0
        sta highest_owner
        sta highest_owner+1
        jsr visit_all_strings
        lda highest_owner
        ora highest_owner+1
        beq done
        ldy #0
        sec
        lda strings_start
        sbc (highest_owner),y
        sta strings_start
        bcs same_page
        dec strings_start+1
same_page:
        lda (highest_owner),y
        tax
        iny
        lda strings_start
        sta (highest_owner),y
        iny
        lda strings_start+1
        sta (highest_owner),y
        txa
        tay
move:   dey
        lda (highest),y
        sta (strings_start),y
        tya
        bne move
        beq pass
done:   rts
.endproc

block

; Note the string at text_cursor if it lies between highest and those already moved.
; Changes: A, Y.
.proc visit_string
        ldy #0
        lda (text_cursor),y
        beq done
        iny
        lda (text_cursor),y
        cmp strings_start
        iny
        lda (text_cursor),y
        sbc strings_start+1
        bcs done
        dey
        lda (text_cursor),y
        cmp highest
        iny
        lda (text_cursor),y
        sbc highest+1
        bcc done
        lda (text_cursor),y
        sta highest+1
        dey
        lda (text_cursor),y
        sta highest
        copy_word text_cursor, highest_owner
done:   rts
.endproc

block

.proc function_fre
        bit value_type
        bpl collect
        jsr release_value
collect:
        jsr measure_free_memory
        jmp return_signed_word
.endproc

block

.proc function_asc
        jsr take_string
        beq empty
        ldy #0
        lda (text_cursor),y
        jmp return_byte
empty:  jmp error_illegal_quantity
.endproc

block

.proc function_val
        jsr take_string
.endproc

; Read a number from text in place: a zero stands in for the byte after it meanwhile.
; In: text_cursor = the text, A = its length.
.proc number_from_text
        tay
        bne some
        jmp return_byte_in_y
some:   ldx #1
enter:  lda text_pointer,x
        pha
        lda text_cursor,x
        sta text_pointer,x
        sta variable_address,x
        dex
        bpl enter
        lda (text_pointer),y
        pha
        tya
        pha
        lda #0
        sta (text_pointer),y
        sta value_type
        jsr chrgot
        jsr parse_number
        pla
        tay
        pla
        sta (variable_address),y
        pla
        sta text_pointer
        pla
        sta text_pointer+1
        rts
.endproc
