; INSTR, HEX$, DEC, and assignment to MID$.

.macro push_word word
        lda word
        pha
        lda word+1
        pha
.endmacro

.macro pull_word word
        pla
        sta word+1
        pla
        sta word
.endmacro

.proc function_instr
        wanted_length = string_length
        wanted        = string_address
        start         = operator
        last_start    = delimiter
        character     = delimiter + 1
        jsr evaluate
        jsr need_string
        push_word descriptor
        jsr expect_comma
        jsr evaluate
        jsr need_string
        push_word descriptor
        ldx #1
        jsr chrgot
        cmp #')'
        beq have_start
        jsr parse_next_byte
have_start:
        stx start
        jsr expect_close
        pull_word descriptor
        pull_word held_descriptor
        lda start
        bne search
        jmp error_illegal_quantity
search: jsr release_value
        sta wanted_length
        stx wanted
        sty wanted+1
        jsr release_held
        sec
        sbc wanted_length
        bcc absent
        sta last_start
        lda wanted_length
        beq absent
        dec start
        lda start
        jsr advance_text_cursor
try:    lda last_start
        cmp start
        bcc absent
        inc start
        ldy #0
compare:
        lda_var wanted
        sta character
        lda_var text_cursor
        cmp character
        bne differs
        iny
        cpy wanted_length
        bne compare
        lda start
        jmp return_byte
differs:
        increment_word text_cursor
        jmp try
absent: lda #0
        jmp return_byte
.endproc

block

.proc function_hex
        jsr fac_to_unsigned_word
        ldx #0
        jsr two_digits
        tya
        jsr two_digits
        lda #0
        sta number_text,x
        address_in_ay number_text
        jmp string_from_buffer
two_digits:
        pha
        lsr
        lsr
        lsr
        lsr
        jsr digit
        pla
        and #$0F
digit:  cmp #10
        bcc decimal
        adc #'A'-'0'-10-1
decimal:
        adc #'0'
        sta number_text,x
        inx
        rts
.endproc

; Up to four digits. Spaces do not count.
.proc function_dec
        value       = string_address
        digits_left = operator
        jsr evaluate
        jsr expect_close
        jsr take_string
        sta string_length
        lda #4
        sta digits_left
        ldy #0
        sty value
        sty value+1
next:   cpy string_length
        beq done
        lda_var text_cursor
        iny
        cmp #' '
        beq next
        dec digits_left
        bmi illegal
        eor #'0'
        cmp #10
        bcc digit
        sbc #'A' ^ '0'
        cmp #6
        bcs illegal
        adc #10
digit:  ldx #4
shift:  asl value
        rol value+1
        dex
        bne shift
        ora value
        sta value
        jmp next
done:   ldy value
        lda value+1
        jmp return_unsigned_word
illegal:
        jmp error_illegal_quantity
.endproc

block

; MID$(variable,start[,length])=text overwrites characters, and never changes the length.
.proc assign_to_mid
        start  = frame
        length = frame + 1
        jsr chrget
        jsr expect_open
        jsr find_target
        jsr need_string
        jsr parse_next_byte
        dex
        stx start
        ldx #$FF
        jsr chrgot
        cmp #')'
        beq have_length
        jsr parse_next_byte
have_length:
        stx length
        jsr expect_close
        jsr expect_equals
        jsr parse_string
        stx string_source
        sty string_source+1
        cmp length
        bcs clipped
        sta length
clipped:
        lda length
        beq done
        lda target
        ldy target+1
        beq illegal             ; TI$
        jsr open_descriptor
        sec
        sbc start
        bcc illegal
        cmp length
        bcs fits
illegal:
        jmp error_illegal_quantity
fits:   lda start
        jsr advance_text_cursor
        ldy #0
copy:   lda_var string_source
        sta_var text_cursor
        iny
        cpy length
        bne copy
done:   rts
.endproc
