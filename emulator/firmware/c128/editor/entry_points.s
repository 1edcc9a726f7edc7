; Every address in the C128's editor that programs rely on, with the reason.

section "The editor's jump table"
entry $C000, init_editor
entry $C003, put_colored_cell
entry $C006, get_key
entry $C009, read_line_character
entry $C00C, print_on_screen
entry $C00F, screen_size
entry $C012, scan_keyboard
entry $C015, look_up_key
entry $C018, plot_cursor
entry $C01B, place_vdc_cursor
entry $C01E, obey_escape
entry $C021, define_function_key
entry $C024, editor_interrupt
entry $C027, load_vdc_font
entry $C02A, swap_screens
entry $C02D, set_window_corner

section "The cursor and the screen"
entry $C07B, init_editor
entry $C142, clear_window               ; SYS 49474
entry $C150, cursor_home                ; SYS 49488
entry $C15C, point_at_cursor_row        ; SYS 49500, after POKE 235
entry $C322, show_screen_code           ; cc65's conio
entry $C363, step_down                  ; cc65's conio
entry $C4A5, clear_row                  ; SYS 50341,,row
entry $C72D, print_on_screen            ; CHROUT, whatever the output device
vector_target $C7B9, print_control
vector_target $C805, print_shifted
entry $C98E, ring_bell                  ; SYS 51598
vector_target $C9C1, obey_escape
entry $CA24, full_screen_window         ; SYS 51748
entry $CC2F, put_cell                   ; cc65's conio
entry $CC6A, plot_cursor                ; SYS 52330
entry $CD2E, swap_screens               ; SYS 52526
entry $CD57, place_vdc_cursor           ; cc65's conio
entry $CD6F, show_cursor                ; SYS 52591, for GET loops
entry $CD9F, hide_cursor                ; SYS 52639

section "The keyboard"
entry $C22C, serve_keyboard_and_cursor  ; IRQ handlers that set the VIC themselves
fixed $C25E                             ; tools stop here to see that the machine waits for a key
wait_for_key:
        lda key_count
        ora function_key_count
        beq wait_for_key
        jmp edit_with_key
entry $C55D, scan_keyboard
vector_target $C5E1, decode_key
vector_target $C6AD, accept_key
entry $C6B7, buffer_key                 ; POKE 828,183 makes the function keys give their plain codes

section "The 80-column chip"
fixed $CDCA                             ; writes A to its memory
        ldx #VDC_DATA_REGISTER
also $CDCC                              ; SYS 52684,value,register writes to a register
        jmp write_vdc
fixed $CDD8                             ; reads its memory
        ldx #VDC_DATA_REGISTER
also $CDDA                              ; SYS 52698,,register reads a register
        jmp read_vdc
entry $CE0C, load_vdc_font              ; SYS 52748, after a bitmap has overwritten it

table $C033                             ; the rows' addresses: the low bytes, then the high ones
row_offsets:
        row_offset_table
row_pages:
    .repeat SCREEN_ROWS, row
        .byte >($0400 + row * SCREEN_COLUMNS)
    .endrepeat

table $CE4C                             ; the codes of the colours; from $CE5C the 80-column chip's numbers for them
color_codes:
        color_code_table
vdc_colors:
        .byte 0, 15, 8, 7, 11, 4, 2, 13, 10, 12, 9, 6, 1, 5, 3, 14

block
first_repeat_delay:
        .byte FIRST_REPEAT_DELAY
repeat_interval:
        .byte REPEAT_INTERVAL

table $FA80                             ; the key tables: plain, SHIFT, the Commodore key, CTRL and CAPS LOCK
plain_key_table:
        plain_keys 0
        extra_keys PETSCII_TAB, PETSCII_RETURN
shifted_key_table:
        shifted_keys
        extra_keys PETSCII_SET_TAB, PETSCII_SHIFT_RETURN
commodore_key_table:
        commodore_keys STOP_KEY_CODE
        extra_keys PETSCII_SET_TAB, PETSCII_SHIFT_RETURN
control_key_table:
        control_keys
        extra_keys PETSCII_SET_TAB, PETSCII_SHIFT_RETURN
caps_lock_key_table:
        plain_keys $80
        extra_keys PETSCII_TAB, PETSCII_RETURN
