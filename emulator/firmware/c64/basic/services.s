; Routines that only other people's machine code calls, by way of entry_points.s.

move_from = gap_target
move_to = room_end

; Copy memory, from the top down, so that it may move up into itself.
; In: item = its start, move_from = the address after it, move_to = the address after the copy.  Changes: A, X, Y.
.proc move_block
        sec
        lda move_from
        sbc item
        tay
        lda move_from+1
        sbc item+1
        tax
        dey                     ; Y + 1 bytes lie in the top piece, from 1 to 256
        cpy #$FF
        beq whole_pages
        inx
whole_pages:
        sty remaining
        txa
        beq moved
        pha
        ldx #move_from
        jsr lower_word
        ldx #move_to
        jsr lower_word
        pla
        tax
        iny
.endproc

; Copy X pieces: Y bytes (0 means 256) from move_from to move_to, and then the pages below.
.proc move_pages
next:   dey
        lda (move_from),y
        sta (move_to),y
        tya
        bne next
        dec move_to+1
        dec move_from+1
        dex
        bne next
.endproc
moved:  rts

; Lower the word at X by remaining + 1.
.proc lower_word
        clc
        lda 0,x
        sbc remaining
        sta 0,x
        bcs moved
        dec 1,x
        rts
.endproc

block

; As allocate_string.  Out: also X/Y = the address.
.proc reserve_string
        jsr allocate_string
        ldx string_address
        rts
.endproc

block

; As take_string, for a function whose value will be a number.  Out: also Y = the length.
.proc measure_string
        jsr take_string
        ldy #0
        sty value_type
        tay
        rts
.endproc

block

.proc print_space
        lda #' '
        jmp print_character
.endproc

block

; In: carry set to insist on a string, clear on a number.
.proc need_type
        bcc number
        jmp need_string
number: jmp need_number
.endproc

block

; As find_variable, for the name in variable_name.
.proc find_named_variable
        jsr find_simple_variable
        jmp make_if_missing
.endproc

block

; Make sure that the strings lie above an address, or raise OUT OF MEMORY.
; In and out: A/Y = the address.  Changes: X.
.proc need_room_up_to
        jsr is_taken
        bcc done
        pha
        tya
        pha
        jsr collect_strings
        pla
        tay
        pla
        jsr is_taken
        bcc done
        jmp error_out_of_memory
is_taken:
        cpy strings_start+1
        bne done
        cmp strings_start
done:   rts
.endproc

block

; Raise OUT OF MEMORY unless the stack has room for A words.
.proc need_stack_room
        asl
        adc #STACK_FLOOR
        bcs full
        sta text_cursor
        tsx
        cpx text_cursor
        bcc full
        rts
full:   jmp error_out_of_memory
.endproc

block

.proc need_positive_word
        bit fac_sign
        bmi negative
        jmp fac_to_signed_word
negative:
        jmp error_illegal_quantity
.endproc

block

; Return to the caller's caller if the statement ends here.
.proc leave_at_statement_end
        jsr chrgot
        bne more
        pla
        pla
more:   rts
.endproc

block

.proc need_more_text
        jsr chrgot
        beq missing
        rts
missing:
        jmp error_syntax
.endproc

block

.proc print_mantissa_word
        lda fac_mantissa
        ldx fac_mantissa+1
        jmp print_word
.endproc
