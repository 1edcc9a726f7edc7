; The screen's size, and the PETSCII codes that the editor acts on.

SCREEN_ROWS    = 25
SCREEN_COLUMNS = 40

PETSCII_BELL         = $07
PETSCII_TAB          = $09
PETSCII_LINE_FEED    = $0A
PETSCII_RETURN       = $0D
PETSCII_LOWER_CASE   = $0E
PETSCII_DOWN         = $11
PETSCII_REVERSE_ON   = $12
PETSCII_HOME         = $13
PETSCII_DELETE       = $14
PETSCII_SET_TAB      = $18
PETSCII_ESCAPE       = $1B
PETSCII_RIGHT        = $1D
PETSCII_QUOTE        = $22
PETSCII_RUN          = $83
PETSCII_HELP         = $84
PETSCII_SHIFT_RETURN = $8D
PETSCII_UPPER_CASE   = $8E
PETSCII_UP           = $91
PETSCII_REVERSE_OFF  = $92
PETSCII_CLEAR        = $93
PETSCII_INSERT       = $94
PETSCII_LEFT         = $9D
PETSCII_PI           = $FF

BLANK_CELL     = $20
REVERSED_CELL  = $80
LOWER_CASE_SET = $02        ; in VIC_MEMORY
BLINK_JIFFIES  = 20

FIRST_REPEAT_DELAY = 16
REPEAT_INTERVAL    = 4

; Bits of shift_keys. A modifier's entry in the plain key table is its bit.
SHIFT_KEY     = 1
COMMODORE_KEY = 2
CONTROL_KEY   = 4
STOP_KEY_CODE = 3
NO_CHARACTER  = $FF

; One entry of a table of control codes. The routine is entered by RTS.
.macro control_action code, routine
        .byte code
        .addr routine - 1
.endmacro
