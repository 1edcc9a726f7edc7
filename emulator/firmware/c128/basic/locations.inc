; BASIC's locations on the C128, at their documented addresses. The shared names are explained in the C64's file.

delimiter           = $09
line_size           = $0D
subscript_count     = $0E
value_type          = $0F
integer_flag        = $10
text_state          = $11
name_restriction    = $12
input_kind          = $13
current_channel     = $15
line_number         = $16
next_temporary      = $18
last_temporary      = $19
temporaries         = $1B
text_cursor         = $24
run_end             = $26
program_start       = $2D       ; in bank 0
variables_start     = $2F       ; this and the four after it are in bank 1
arrays_start        = $31
arrays_end          = $33
strings_start       = $35
string_fill         = $37
strings_end         = $39
current_line        = $3B
text_pointer        = $3D
frame               = $3F
data_line           = $41
data_pointer        = $43
input_pointer       = $45
variable_name       = $47
variable_address    = $49
target              = $4B
listed_line         = target
reader_y            = $4D       ; chrget keeps Y here
waiting_for_key     = $4E       ; bit 7: GETKEY, not GET
operator            = $4F
extension_write_index = operator
held_descriptor     = $52
helping             = $55       ; bit 7: the listing has still to reach the error
handler             = $57
room_end            = $5A
gap_target          = $5C
factor              = $5E
remaining           = $60
item                = $61
array_offset        = $72
auto_increment      = $74
newest_frame        = $7D
run_mode            = $7F       ; bit 7: a program is running
statement_stack     = $82       ; the stack pointer between statements

input_buffer        = $0200
INPUT_BUFFER_SIZE   = 161
vector_extension_function  = $02FC      ; cc65 takes its high byte, $4C, for a JMP
vector_extension_tokenize  = $030C
vector_extension_list      = $030E
vector_extension_statement = $0310
chrget              = $0380
chrgot              = $0386
fetch_text          = $039F             ; A = (pointer A),y in bank 0
fetch_variable      = $03AB             ; the same in bank 1
READ_STRING_BYTE    = $03B7             ; A = (text_cursor),y in bank 1
READ_SECOND_INDEX   = $03C0             ; A = ($26),y in bank 0
scan_text           = $03C9             ; A = (text_pointer),y in bank 0
current_bank        = $03D5
classify_read_character = $03F0             ; where the original has code for expansion RAM
frames_floor        = $0800
frames_top          = $09FF
tracing             = $116F     ; bit 7
renumber_start      = $1170
renumber_step       = $1172
renumber_from       = $1174
vector_word_of_float = $117A            ; for USR routines
vector_float_of_word = $117C
stopped_line        = $1200
statement_start     = $1202
error_number        = $1208
error_line          = $1209     ; the high byte is $FF when there is nothing to resume
trap_line           = $120B     ; the high byte is $FF when errors are not trapped
suspended_trap      = $120D     ; that high byte, while the handler runs
error_statement     = $120E
program_end         = $1210
program_limit       = $1212
usr_jump            = $1218

FIRST_PROGRAM_ADDRESS  = $1C01
FIRST_VARIABLE_ADDRESS = $0400
MEMORY_LIMIT           = $FF00

; A write to one of these selects a preconfigured memory map.
SELECT_RAM_0          = $FF01
SELECT_RAM_1          = $FF02
SELECT_ROM_OVER_RAM_0 = $FF03   ; one more than SYSTEM_CONFIG
SELECT_ROM_OVER_RAM_1 = $FF04

GOSUB_FRAME_SIZE    = 5
DO_FRAME_SIZE       = GOSUB_FRAME_SIZE
STACK_FLOOR         = $66
STRING_TRAILER_SIZE = 2
NONE                = $FF

; In X, for an extension's vectors.
EXTENSION_STATEMENT = $00
EXTENSION_FUNCTION  = $FF
