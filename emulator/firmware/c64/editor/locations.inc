; The C64 editor's locations. A line is one row of the screen, or two that are linked.

last_key          = $C5
key_count         = $C6
reverse_mode      = $C7
input_end         = $C8     ; the column after the last one that CHRIN will read
input_start_row   = $C9     ; where the cursor was when input began
input_start_column = $CA
current_key       = $CB
cursor_hidden     = $CC
blink_countdown   = $CD
cell_under_cursor = $CE
blink_phase       = $CF     ; not 0 while the cell is inverted
reading_screen    = $D0     ; not 0 while CHRIN hands out a line
line_pointer      = $D1     ; the start of the cursor's line
cursor_column     = $D3     ; within the line: 0 to 79
quote_mode        = $D4
last_column       = $D5     ; of the line: 39 or 79
cursor_row        = $D6
editor_character  = $D7
insert_count      = $D8
line_links        = $D9     ; for each row and one more: its page, with bit 7 set if it starts a line
color_pointer     = $F3
key_table_pointer = $F5

; Borrowed from LOAD and SAVE while rows move, and put back.
source_cells  = $AC
source_colors = $AE

key_buffer         = $0277
text_color         = $0286
color_under_cursor = $0287
screen_page        = $0288
key_buffer_size    = $0289
repeat_mode        = $028A  ; bit 7: all keys repeat; bit 6: none does
repeat_countdown   = $028B
repeat_delay       = $028C
shift_keys         = $028D
last_shift_keys    = $028E
key_decode_vector  = $028F
case_locked        = $0291  ; bit 7: SHIFT with the Commodore key does nothing
wrap_pushes_down   = $0292  ; not 0: a line that grows gets a fresh row
opened_row         = $02A5

STARTS_LINE  = $80
LONGEST_LINE = 2 * SCREEN_COLUMNS

KEY_COLUMNS = 8
NO_KEY      = 8 * KEY_COLUMNS
case_register = VIC_MEMORY
REVERSE_MODE_ON = $12
LIGHT_BLUE = 14
RUN_KEYS_SIZE = 9
