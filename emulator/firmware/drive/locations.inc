; The drive's RAM. Loaders use all that the original leaves alone, so each variable lies where the original keeps one
; of its kind.

; The job queue, which the interrupt works off.
jobs                    = $00   ; one for each buffer: a request with bit 7 set, and then its result
job_blocks              = $06   ; a track and a sector for each
LAST_JOB                = 5
JOB_READ                = $80
JOB_WRITE               = $90
JOB_VERIFY              = $A0
JOB_SEEK                = $B0
JOB_BUMP                = $C0
JOB_JUMP                = $D0
JOB_EXECUTE             = $E0
JOB_KIND                = $78

RESULT_OK               = 1
RESULT_NO_HEADER        = 2
RESULT_NO_SYNC          = 3
RESULT_NO_DATA          = 4
RESULT_DATA_CHECKSUM    = 5
RESULT_VERIFY           = 7
RESULT_PROTECTED        = 8
RESULT_HEADER_CHECKSUM  = 9
RESULT_OTHER_DISK       = 11
RESULT_NO_DRIVE         = 15

disk_id                 = $12
header_id               = $16   ; the header that was last read or looked for
header_track            = $18
header_sector           = $19
header_checksum         = $1A
disk_changed            = $1C
write_protect_seen      = $1E

mechanism               = $20
SPINNING_UP             = $80
STEPPING                = $40
MOTOR_ON                = $20
STOPPING                = $10

head_track              = $22   ; 0 while it is unknown
short_bits              = $23   ; the bus runs at the VIC-20's pace
header_gcr              = $24   ; 10 bytes
plain_pointer           = $2E
buffer_pointer          = $30
job_block_pointer       = $32
gcr_index               = $34
plain_index             = $36
data_mark_found         = $38
header_mark             = $39
data_checksum           = $3A
running_drive           = $3E   ; 0, or $FF while the motor is off
job_number              = $3F
job_track               = $40
track_difference        = $42   ; of the last move
sectors_on_track        = $43
job_kind                = $45
data_mark               = $47
motor_countdown         = $48
job_stack               = $49
half_steps_left         = $4A   ; negative: outwards
detours                 = $4B   ; how often the head has missed the job's track
gcr_next_page           = $4E   ; where GCR goes on after the buffer's end
gcr_next_index          = $4F
buffer_is_gcr           = $50
plain_group             = $52   ; 4 bytes
gcr_group               = $56   ; 5 bytes, or 8 codes of 5 bits
gcr_scratch             = $5D
settling_countdown      = $60

; The DOS.
restart_vector          = $65
retries                 = $6A   ; bit 7: do not bump the head
user_table              = $6B
pointer                 = $6F
scratch                 = $71
user_pointer            = $75
listen_address          = $77
talk_address            = $78
is_listener             = $79
is_talker               = $7A
atn_pending             = $7C
expected_atn            = $7D   ; ATN_IN or 0
last_program_track      = $7E
track                   = $80
sector                  = $81
channel_buffer          = $82   ; of the channel in use
secondary_address       = $83   ; 0 to 15
secondary_command       = $84
bus_byte                = $85
entry_pointer           = $94
bits_left               = $98
buffer_cursors          = $99   ; a pointer for each buffer
command_index           = $A3
status_pointer          = $A5
status_state            = $F7
MORE_TO_COME            = $88
AT_LAST_BYTE            = $80
is_last_byte            = $F8   ; in bit 7
job_buffer              = $F9

buffer_uses             = $EC
FREE                    = 0
READING                 = 1
EXHAUSTED               = 2
DIRECT                  = $80
NEWLY_DIRECT            = $C0   ; its first byte reads as the buffer's number

STACK                   = $0100
STACK_TOP               = $45
format_letter           = $0101
READ_OVERFLOW           = $01BA ; the GCR that does not fit in the buffer: its end when reading, its start when writing
WRITE_OVERFLOW          = $01BB

command                 = $0200
COMMAND_SIZE            = 42
channel_buffers         = $022B ; for each secondary address; bit 7: closed
COMMAND_CHANNEL         = 15
status_byte             = $0243 ; the next to be sent
buffer_ends             = $0244 ; the index of each buffer's last byte
status_end              = $0249
wanted_type             = $024A
command_waiting         = $0255
has_searched            = $0256
last_jobs               = $025B
error_pending           = $026C
last_program_sector     = $026F
command_length          = $0274
name_end                = $0276
name_start              = $027A
file_track              = $0280
file_sector             = $0285
arguments               = $0285 ; a block command's four
directory_buffer        = $0294
accepts_unclosed        = $0297
errors_return           = $0298 ; bit 7: the next job's failure is the caller's to handle
status_message          = $02D5
blocks_free_low         = $02FA
blocks_free_high        = $02FC

BUFFERS                 = $0300
BAM_BUFFER              = 4
BAM                     = BUFFERS + BAM_BUFFER * $100
RAM_END                 = $0800
ROM                     = $C000

DIRECTORY_TRACK         = 18
TRACKS                  = 35
RETURN                  = 13

; The status channel's numbers, in BCD.
STATUS_OK               = $00
STATUS_FIRST_READ_ERROR = $20
STATUS_UNKNOWN_COMMAND  = $31
STATUS_LONG_COMMAND     = $32
STATUS_UNCLOSED_FILE    = $60
STATUS_NOT_FOUND        = $62
STATUS_TYPE_MISMATCH    = $64
STATUS_ILLEGAL_BLOCK    = $66
STATUS_NO_CHANNEL       = $70
STATUS_VERSION          = $73
STATUS_NOT_READY        = $74

; End the command with this status.
.macro fail status
        lda #status
        jmp command_error
.endmacro
