; The keywords that BASIC 7.0 adds, in the order of their tokens. Each list calls a macro for every keyword.

; How a function's handler finds its arguments
ONE_NUMBER    = 0       ; in FAC, and the closing parenthesis has been read
FIRST_NUMBER  = 1       ; the first in FAC; it reads the rest
OWN_ARGUMENTS = 2       ; only the opening parenthesis has been read

TOKEN_FUNCTION_PREFIX  = $CE
TOKEN_ELSE             = $D5
TOKEN_RESUME           = $D6
TOKEN_TRAP             = $D7
TOKEN_DO               = $EB
TOKEN_LOOP             = $EC
TOKEN_KEY              = $F9
TOKEN_USING            = $FB
TOKEN_UNTIL            = $FC
TOKEN_WHILE            = $FD
TOKEN_STATEMENT_PREFIX = $FE

; After a prefix
FIRST_SECOND_BYTE      = $02
SECOND_COLLISION       = $17
SECOND_BEGIN           = $18
SECOND_BEND            = $19

; From $CC. An empty name holds the place of a token that is no keyword.
.macro one_byte_functions function
        function "RGR", function_rgr, ONE_NUMBER
        function "RCLR", function_rclr, ONE_NUMBER
        function "", error_syntax, OWN_ARGUMENTS
        function "JOY", function_joy, ONE_NUMBER
        function "RDOT", function_rdot, ONE_NUMBER
        function "DEC", function_dec, OWN_ARGUMENTS
        function "HEX$", function_hex, ONE_NUMBER
        function "ERR$", function_err, ONE_NUMBER
        function "INSTR", function_instr, OWN_ARGUMENTS
.endmacro

; From $D5
.macro one_byte_statements statement
        statement "ELSE", statement_else
        statement "RESUME", statement_resume
        statement "TRAP", statement_trap
        statement "TRON", statement_tron
        statement "TROFF", statement_troff
        statement "SOUND", statement_sound
        statement "VOL", statement_vol
        statement "AUTO", statement_auto
        statement "PUDEF", statement_pudef
        statement "GRAPHIC", statement_graphic
        statement "PAINT", statement_paint
        statement "CHAR", statement_char
        statement "BOX", statement_box
        statement "CIRCLE", statement_circle
        statement "GSHAPE", statement_gshape
        statement "SSHAPE", statement_sshape
        statement "DRAW", statement_draw
        statement "LOCATE", statement_locate
        statement "COLOR", statement_color
        statement "SCNCLR", statement_scnclr
        statement "SCALE", statement_scale
        statement "HELP", statement_help
        statement "DO", statement_do
        statement "LOOP", statement_loop
        statement "EXIT", statement_exit
        statement "DIRECTORY", statement_directory
        statement "DSAVE", statement_dsave
        statement "DLOAD", statement_dload
        statement "HEADER", statement_header
        statement "SCRATCH", statement_scratch
        statement "COLLECT", statement_collect
        statement "COPY", statement_copy
        statement "RENAME", statement_rename
        statement "BACKUP", statement_backup
        statement "DELETE", statement_delete
        statement "RENUMBER", statement_renumber
        statement "KEY", statement_key
        statement "MONITOR", unimplemented
        statement "USING", error_syntax
        statement "UNTIL", error_syntax
        statement "WHILE", error_syntax
.endmacro

; From $CE $02
.macro two_byte_functions function
        function "POT", function_pot, ONE_NUMBER
        function "BUMP", function_bump, ONE_NUMBER
        function "PEN", function_pen, ONE_NUMBER
        function "RSPPOS", function_rsppos, FIRST_NUMBER
        function "RSPRITE", function_rsprite, FIRST_NUMBER
        function "RSPCOLOR", function_rspcolor, ONE_NUMBER
        function "XOR", function_xor, FIRST_NUMBER
        function "RWINDOW", function_rwindow, ONE_NUMBER
        function "POINTER", function_pointer, OWN_ARGUMENTS
.endmacro

; From $FE $02. The gaps are the codes of the space and the quote.
.macro two_byte_statements statement
        statement "BANK", statement_bank
        statement "FILTER", statement_filter
        statement "PLAY", statement_play
        statement "TEMPO", statement_tempo
        statement "MOVSPR", statement_movspr
        statement "SPRITE", statement_sprite
        statement "SPRCOLOR", statement_sprcolor
        statement "RREG", statement_rreg
        statement "ENVELOPE", statement_envelope
        statement "SLEEP", statement_sleep
        statement "CATALOG", statement_directory
        statement "DOPEN", statement_dopen
        statement "APPEND", statement_append
        statement "DCLOSE", statement_dclose
        statement "BSAVE", statement_bsave
        statement "BLOAD", statement_bload
        statement "RECORD", statement_record
        statement "CONCAT", statement_concat
        statement "DVERIFY", statement_dverify
        statement "DCLEAR", statement_dclear
        statement "SPRSAV", statement_sprsav
        statement "COLLISION", statement_collision
        statement "BEGIN", error_syntax
        statement "BEND", skip_statement
        statement "WINDOW", statement_window
        statement "BOOT", statement_boot
        statement "WIDTH", statement_width
        statement "SPRDEF", unimplemented
        statement "QUIT", unimplemented
        statement "STASH", statement_stash
        statement "", error_syntax
        statement "FETCH", statement_fetch
        statement "", error_syntax
        statement "SWAP", statement_swap
        statement "OFF", unimplemented
        statement "FAST", statement_fast
        statement "SLOW", statement_slow
.endmacro

.macro basic7_messages
        marked_texts "CAN'T RESUME", "LOOP NOT FOUND", "LOOP WITHOUT DO", "DIRECT MODE ONLY", "NO GRAPHICS AREA"
        marked_texts "BAD DISK", "BEND NOT FOUND", "LINE NUMBER TOO LARGE", "UNRESOLVED REFERENCE"
        marked_texts "UNIMPLEMENTED COMMAND", "FILE READ"
.endmacro

ERR_CANT_RESUME             = 31
ERR_LOOP_NOT_FOUND          = 32
ERR_LOOP_WITHOUT_DO         = 33
ERR_DIRECT_MODE_ONLY        = 34
ERR_NO_GRAPHICS_AREA        = 35
ERR_BAD_DISK                = 36
ERR_BEND_NOT_FOUND          = 37
ERR_LINE_NUMBER_TOO_LARGE   = 38
ERR_UNRESOLVED_REFERENCE    = 39
ERR_UNIMPLEMENTED           = 40
ERR_FILE_READ               = 41
