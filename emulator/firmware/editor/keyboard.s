; The keyboard: scanning the matrix, repeating a key, and the buffer.

; Out: A = the rows once they are steady, and N.
.proc read_key_rows
:       lda KEYBOARD_ROWS
        cmp KEYBOARD_ROWS
        bne :-
        ora #0
        rts
.endproc

timed_block
; SCNKEY. Of several keys, the one with the highest number counts.  Changes: A, X, Y.
.proc scan_keyboard
        lda_locked_modifiers
        sta shift_keys
        ldy #NO_KEY
        sty current_key
        select_all_key_columns
        ldx KEYBOARD_ROWS
        cpx #$FF
        bne scan
        jmp_no_key

scan:
        ldx #0
        jsr use_key_table
        ldy #0
next_column:
        select_key_column
        jsr read_key_rows
next_row:
        lsr
        bcs key_is_up
        pha
        lda (key_table_pointer),y
        cmp #STOP_KEY_CODE
        beq ordinary
        cmp #PETSCII_TAB
        bcs ordinary
        ora shift_keys
        sta shift_keys
        bcc noted
ordinary:
        sty current_key
noted:
        pla
key_is_up:
        iny
        pha
        tya
        and #7
        cmp #1
        pla
        bcs next_row
        inx
        cpx #KEY_COLUMNS
        bcc next_column
        ldy current_key
        lda (key_table_pointer),y
        jmp (key_decode_vector)
.endproc

block
; Point key_table_pointer at a table.  In: X = twice its number.  Changes: A.
.proc use_key_table
        lda key_tables+1,x
        sta key_table_pointer+1
        lda key_tables,x
        sta key_table_pointer
        rts
.endproc

block
; SHIFT with the Commodore key swaps the character set, once for each press.  Changes: A.
.proc swap_case_once
        lda shift_keys
        cmp last_shift_keys
        beq done
        bit case_locked
        bmi done
        lda #LOWER_CASE_SET
        eor case_register
        sta case_register
done:
        rts
.endproc

block
; Look current_key up in the chosen table, and take it if it is new or due to repeat.
.proc look_up_key
        ldy current_key
        lda (key_table_pointer),y
        cpy last_key
        beq held
        ldx first_repeat_delay
        stx repeat_delay
take:
        cmp #NO_CHARACTER
        beq remember_key
        pha
        jsr remember_key
        pla
        ldx shift_keys
        jmp_accept_key

held:
        bit repeat_mode
        bmi repeats
        bvs finish_scan
        cmp #NO_CHARACTER
        beq remember_key
        and #$7F
        ldx #repeating_keys_end - repeating_keys
:       dex
        bmi finish_scan
        cmp repeating_keys,x
        bne :-
repeats:
        ldx repeat_delay
        beq :+
        dex
        stx repeat_delay
        bne finish_scan
:       dec repeat_countdown
        bne finish_scan
        ldx repeat_interval
        stx repeat_countdown
        lda (key_table_pointer),y
        ldx key_count       ; repeats do not pile up
        beq take
        bne finish_scan

repeating_keys:
        .byte ' ', PETSCII_DELETE, PETSCII_RIGHT, PETSCII_DOWN
repeating_keys_end:
.endproc

; In: Y = current_key.
.proc remember_key
        lda shift_keys
        sta last_shift_keys
        sty last_key
.endproc

.proc finish_scan
        select_stop_key_column
        rts
.endproc

block
; Add A to the keys that wait, if there is room.  Changes: X.
.proc buffer_key
        ldx key_count
        cpx key_buffer_size
        bcs full
        inc key_count
        sta key_buffer,x
full:
        rts
.endproc

block
; Remove the oldest key; there must be one.  Out: A and Y, carry clear, interrupts on.  Changes: X.
.proc take_key
        sei
        ldx #0
        ldy key_buffer
:       inx
        lda key_buffer,x
        sta key_buffer-1,x
        cpx key_count
        bcc :-
        dec key_count
        clc
        cli
        tya
        rts
.endproc

block
key_column_masks:
    .repeat KEY_COLUMNS, column
        .byte <~(1 << column)
    .endrepeat
