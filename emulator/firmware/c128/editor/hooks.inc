; What the shared keyboard scan leaves to the machine.

; The end of a scan that found no key.
.macro jmp_no_key
        jmp remember_key
.endmacro

; CAPS LOCK pulls bit 6 of the processor's port low.
.macro lda_locked_modifiers
        .local up
        lda #0
        bit PROCESSOR_PORT
        bvs up
        lda #CAPS_LOCK_KEY
up:
.endmacro

.macro select_all_key_columns
        lda #0
        sta VIC_EXTRA_KEYS
        sta KEYBOARD_COLUMNS
.endmacro

; In: X = the column. The last three hang on the VIC.
.macro select_key_column
        lda key_column_masks,x
        sta KEYBOARD_COLUMNS
        lda extra_column_masks,x
        sta VIC_EXTRA_KEYS
.endmacro

.macro select_stop_key_column
        lda #$FF
        sta VIC_EXTRA_KEYS
        lda #STOP_KEY_MASK
        sta KEYBOARD_COLUMNS
.endmacro

.macro jmp_accept_key
        jmp (key_store_vector)
.endmacro

; The 24 keys that the C64 lacks, and the entry for no key.
.macro extra_keys tab, enter
        .byte PETSCII_HELP, "85", tab, "2471"
        .byte PETSCII_ESCAPE, "+-", PETSCII_LINE_FEED, enter, "693"
        .byte ALT_KEY, "0.", PETSCII_UP, PETSCII_DOWN, PETSCII_LEFT, PETSCII_RIGHT, NO_CHARACTER
        .byte NO_CHARACTER
.endmacro

; In: X = the colour that a code names.
.macro take_text_color
        jmp set_text_color
.endmacro
