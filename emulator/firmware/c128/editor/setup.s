; Starting the editor.

LIGHT_GREEN    = 13
VDC_CYAN       = 7
TABLES_READY   = $40        ; in init_status

; CINT. Key tables and function keys that a program changed outlast RUN/STOP with RESTORE.  Changes: A, X, Y.
.proc init_editor
        lda #3
        ora BUS_PORT        ; the VIC sees the first 16 KiB
        sta BUS_PORT
        jsr default_devices
        ldx #SCREEN_STATE + SCREEN_STATE_SIZE - key_count - 1
:       sta key_count,x
        dex
        bpl :-
        lda #NO_KEY
        sta current_key
        sta last_key
        ldx #settings_end - settings - 1
:       lda settings,x
        sta key_buffer_size,x
        dex
        bpl :-
        lda #208
        sta split_raster
        lda #4
        sta screen_page
        bit init_status
        bvs :+
        jsr init_key_definitions
:       jsr swap_screens
        lda #VDC_CYAN
        ldx #2 * SCREEN_COLUMNS - 1
        jsr init_screen
        jsr swap_screens
        lda #LIGHT_GREEN
        ldx #SCREEN_COLUMNS - 1
        jsr init_screen
        bit MMU_MODE        ; the 40/80 key
        bmi :+
        jmp swap_screens
:       rts

settings:
        .byte 10, 0, $80, 4, 10, 0  ; key_buffer_size to last_shift_keys: all keys repeat
        .byte 0, 10, 10, 0, 0, $60  ; the cursor
        .byte $14, $78, $00, $08    ; text, bitmap, and the same for 80 columns
settings_end:
.endproc

block
; In: A = the text's colour, X = the last column.
.proc init_screen
        pha
        lda #0
        ldy #SCREEN_STATE_SIZE - 1
:       sta SCREEN_STATE,y
        dey
        bpl :-
        pla
        sta text_color
        sta fetched_color
        stx screen_last_column
        lda #SCREEN_ROWS - 1
        sta screen_last_row
        jsr default_tab_stops
        jsr full_screen_window
        jmp clear_window
.endproc

block
.proc init_key_definitions
        ldx #vectors_end - vectors - 1
:       lda vectors,x
        sta control_vector,x
        dex
        bpl :-
        ldx #function_keys_end - function_keys - 1
:       lda function_keys,x
        sta function_key_lengths,x
        dex
        bpl :-
        lda init_status
        ora #TABLES_READY
        sta init_status
        rts

vectors:
        .addr default_print_control, default_print_shifted, default_obey_escape, default_decode_key, default_accept_key
        .addr plain_key_table, shifted_key_table, commodore_key_table, control_key_table
        .addr plain_key_table, caps_lock_key_table
vectors_end:

function_keys:
        .byte 7, 6, 10, 7, 6, 4, 5, 8, 9, 5
        .byte "GRAPHIC"
        .byte "DLOAD", PETSCII_QUOTE
        .byte "DIRECTORY", PETSCII_RETURN
        .byte "SCNCLR", PETSCII_RETURN
        .byte "DSAVE", PETSCII_QUOTE
        .byte "RUN", PETSCII_RETURN
        .byte "LIST", PETSCII_RETURN
        .byte "MONITOR", PETSCII_RETURN
        .byte "D", 'L' | $80, PETSCII_QUOTE, "*", PETSCII_RETURN, "RUN", PETSCII_RETURN
        .byte "HELP", PETSCII_RETURN
function_keys_end:
.endproc
