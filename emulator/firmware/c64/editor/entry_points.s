; Every address in the C64's editor that programs rely on, with the reason.

section "The cursor and the screen"
entry $E500, io_base
entry $E505, screen_size
fixed $E50A                             ; PLOT: with carry clear, moves to row X and column Y; gives the row in X and the column in Y
plot_cursor:
        bcs :+
also $E50C                              ; SYS 58636 moves, whatever the carry
        sty cursor_column
        stx cursor_row
also $E510                              ; SYS 58640, after POKE 214 and POKE 211
        jsr locate_cursor
also $E513                              ; gives the place, whatever the carry
:       ldy cursor_column
        ldx cursor_row
        rts
fixed $E518                             ; SYS 58648 resets the VIC and the editor
init_screen:
        jsr init_video
also $E51B                              ; only the editor
        jmp init_editor_state
entry $E536, clear_in_color             ; SYS 58678
entry $E544, clear_screen               ; SYS 58692
entry $E566, cursor_home                ; SYS 58726
entry $E56C, locate_cursor              ; SYS 58732, after POKE 214 and POKE 211
fixed $E59A                             ; SYS 58778 resets the VIC, and moves the cursor home
        jsr init_video
also $E59D                              ; moves the cursor home
        jmp cursor_home
entry $E5A0, init_video                 ; SYS 58784
entry $E5A8, init_video_chip
entry $E684, track_quotes
fixed $E68E                             ; gives a quote; Laser BASIC points a vector here to do nothing
        lda #PETSCII_QUOTE
        rts
entry $E6A8, finish_printing            ; CHROUT wedges end here, with A, X and Y pushed
entry $E6B6, advance_cursor             ; SYS 59062
entry $E701, to_end_of_line_above       ; SYS 59137
entry $E716, print_on_screen            ; CHROUT, whatever the output device
entry $E87C, enter_next_line
entry $E8CB, try_color_code             ; X = the colour of the code in A
entry $E8EA, scroll_up                  ; SYS 59626
entry $E965, grow_line                  ; SYS 59749
entry $E9F0, point_at_row
entry $E9FF, clear_row                  ; POKE 781,row : SYS 59903
entry $EA13, put_cell
entry $EA1C, store_cell
entry $EA24, point_at_colors

section "The keyboard"
entry $E5B4, take_key
fixed $E5CD                             ; tools stop here to see that the machine waits for a key
wait_for_key:
        ldx key_count
        stx cursor_hidden
        stx wrap_pushes_down
        beq wait_for_key
        jmp edit_with_key
entry $E632, read_line_character
entry $EA87, scan_keyboard              ; IRQ handlers of their own
entry $EAE0, look_up_key                ; keyboard wedges, after choosing a table
entry $EB42, finish_scan                ; keyboard wedges that have dealt with the key
vector_target $EB48, decode_key

table $E8DA                             ; the codes of the colours
color_codes:
        color_code_table

table $EAEA                             ; the delay before a key repeats, for programs that change it in a copy of the ROM
first_repeat_delay:
        .byte FIRST_REPEAT_DELAY
table $EB1D                             ; the time between repeats, likewise
repeat_interval:
        .byte REPEAT_INTERVAL

table $EB79                             ; the key tables' addresses, and the tables for no modifier, SHIFT and the Commodore key
key_tables:
        .addr plain_key_table, shifted_key_table, commodore_key_table, control_key_table
plain_key_table:
        plain_keys 0
        .byte NO_CHARACTER
shifted_key_table:
        shifted_keys
        .byte NO_CHARACTER
commodore_key_table:
        commodore_keys PETSCII_RUN
        .byte NO_CHARACTER
table $EC78                             ; the key table for CTRL
control_key_table:
        control_keys
        .byte NO_CHARACTER

table $ECB9                             ; the VIC's registers after a reset; then, from its last one on, what SHIFT with RUN/STOP types
video_settings:
        .res 17, 0                      ; sprite positions
        .byte $9B, $37, 0, 0, 0, $08, 0 ; text on, raster line 311, 40 columns
        .byte $14, $0F, 0               ; screen at $0400, capitals, no interrupts
        .res 5, 0
        .byte LIGHT_BLUE, 6, 1, 2, 3    ; border and backgrounds
        .byte 4, 0, 1, 2, 3, 4, 5, 6, 7
run_keys:
        .byte "LOAD", PETSCII_RETURN, "RUN", PETSCII_RETURN
.assert * - run_keys = RUN_KEYS_SIZE, error

table $ECF0                             ; the low bytes of the rows' addresses
row_offsets:
        row_offset_table
