; Which table a key is looked up in, pausing the output, and the function keys.

S_KEY         = 13
NO_SCROLL_KEY = 87

; The usual target of key_decode_vector.
.proc decode_key
        ldy current_key
        cpy #NO_SCROLL_KEY
        beq pause
        lda shift_keys
        and #CONTROL_KEY
        beq choose_table
        cpy #S_KEY
        bne choose_table
pause:
        bit case_locked
        bvs choose_table
        cpy last_key
        beq paused
        lda output_paused
        eor #PETSCII_RETURN
        sta output_paused
paused:
        jmp remember_key

choose_table:
        lda shift_keys
        ldx #2 * 4
        cmp #ALT_KEY
        beq chosen
        ldx #2 * 5
        cmp #CAPS_LOCK_KEY
        beq chosen
        and #SHIFT_KEY | COMMODORE_KEY | CONTROL_KEY
        cmp #SHIFT_KEY | COMMODORE_KEY
        beq swap_case
        bcc :+
        lda #3
:       asl
        tax
chosen:
        jsr use_key_table
        jmp look_up
swap_case:
        jsr swap_case_of_screen
look_up:
        lda shift_keys
        sta last_shift_keys
        jmp look_up_key
.endproc

block
; The usual target of key_store_vector.  In: A = the key's character.
.proc accept_key
        ldx #0
        stx output_paused
        ldx #FUNCTION_KEYS - 1
next:
        cmp function_key_codes,x
        beq function_key
        dex
        bpl next
        jmp buffer_key
function_key:
        lda function_key_lengths,x
        sta function_key_count
        jsr function_key_offset
        sta function_key_index
        rts

function_key_codes:
        .byte $85, $89, $86, $8A, $87, $8B, $88, $8C, PETSCII_RUN, PETSCII_HELP
.endproc

block
; In: X = a function key, from 0.  Out: A = where its text begins.  Changes: X.
.proc function_key_offset
        txa
        beq done
        lda #0
next:
        clc
        adc function_key_lengths-1,x
        dex
        bne next
done:
        rts
.endproc

block
; GETIN from the keyboard.  Out: A = a key or 0, carry clear.  Changes: X, Y.
.proc get_key
        lda function_key_count
        bne from_function_key
        lda key_count
        beq done
        jmp take_key
from_function_key:
        sei
        ldy function_key_index
        inc function_key_index
        dec function_key_count
        lda function_key_text,y
        cli
done:
        clc
        rts
.endproc

block
; PFKEY.  In: X = the key, 1 to 10; Y = the text's length; A = the zero-page address of the text's address and bank.
; Out: carry set if there is no room.  Changes: A, X, Y.
.proc define_function_key
        ROOM = 255
        place = marked_column
        key = source_colors
        new_length = source_colors + 1
        parked_at = source_cells
        text_bank = source_cells + 1

        sta fetch_pointer
        dex
        stx key
        sty new_length
        tax
        lda 2,x
        sta text_bank
        ldx #FUNCTION_KEYS
        jsr function_key_offset
        ldx key
        sec
        sbc function_key_lengths,x
        clc
        adc new_length
        bcs done

        ; Park the later keys' text on the far end, write the new text, and bring the rest back behind it.
        inx
        jsr function_key_offset
        sta place
        ldx #FUNCTION_KEYS
        jsr function_key_offset
        tax
        ldy #ROOM
park:
        cpx place
        beq parked
        dex
        dey
        lda function_key_text,x
        sta function_key_text,y
        jmp park
parked:
        sty parked_at
        ldx key
        lda new_length
        sta function_key_lengths,x
        jsr function_key_offset
        sta place
        ldy #0
write:
        cpy new_length
        beq written
        ldx text_bank
        lda fetch_pointer
        jsr fetch_from_bank
        ldx place
        sta function_key_text,x
        inc place
        iny
        bne write
written:
        ldx place
        ldy parked_at
bring_back:
        cpy #ROOM
        beq defined
        lda function_key_text,y
        sta function_key_text,x
        inx
        iny
        bne bring_back
defined:
        clc
done:
        rts
.endproc

block
extra_column_masks:
        .res 8, $FF
        .byte $FE, $FD, $FB
