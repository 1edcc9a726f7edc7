; What the shared keyboard scan leaves to the machine.

; The end of a scan that found no key. It takes as long as the original's, and leaves the same registers.
.macro jmp_no_key
        sty last_key
        sta last_shift_keys
        tay
        spend_cycles 10
        jmp finish_scan
.endmacro

.macro lda_locked_modifiers
        lda #0
.endmacro

.macro select_all_key_columns
        lda #0
        sta KEYBOARD_COLUMNS
.endmacro

; In: X = the column.
.macro select_key_column
        lda key_column_masks,x
        sta KEYBOARD_COLUMNS
.endmacro

.macro select_stop_key_column
        lda #STOP_KEY_MASK
        sta KEYBOARD_COLUMNS
.endmacro

.macro jmp_accept_key
        jmp buffer_key
.endmacro

; In: X = the colour that a code names.
.macro take_text_color
        stx text_color
.endmacro
