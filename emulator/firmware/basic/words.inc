; The keywords and error messages of BASIC 2.0. BASIC 7.0 continues both lists.

; Text whose last character has bit 7 set.
.macro marked_text text
        .repeat .strlen(text) - 1, i
        .byte .strat(text, i)
        .endrepeat
        .byte .strat(text, .strlen(text) - 1) | $80
.endmacro

.macro marked_texts t1, t2, t3, t4, t5, t6, t7, t8
        .ifnblank t1
        marked_text t1
        marked_texts t2, t3, t4, t5, t6, t7, t8
        .endif
.endmacro

.macro for_each_text action, t1, t2, t3, t4, t5, t6
        .ifnblank t1
        action t1
        for_each_text action, t2, t3, t4, t5, t6
        .endif
.endmacro

.macro basic2_keywords
        marked_texts "END", "FOR", "NEXT", "DATA", "INPUT#", "INPUT", "DIM", "READ"
        marked_texts "LET", "GOTO", "RUN", "IF", "RESTORE", "GOSUB", "RETURN", "REM"
        marked_texts "STOP", "ON", "WAIT", "LOAD", "SAVE", "VERIFY", "DEF", "POKE"
        marked_texts "PRINT#", "PRINT", "CONT", "LIST", "CLR", "CMD", "SYS", "OPEN"
        marked_texts "CLOSE", "GET", "NEW", "TAB(", "TO", "FN", "SPC(", "THEN"
        marked_texts "NOT", "STEP", "+", "-", "*", "/", "^", "AND"
        marked_texts "OR", ">", "=", "<", "SGN", "INT", "ABS", "USR"
        marked_texts "FRE", "POS", "SQR", "RND", "LOG", "EXP", "COS", "SIN"
        marked_texts "TAN", "ATN", "PEEK", "LEN", "STR$", "VAL", "ASC", "CHR$"
        marked_texts "LEFT$", "RIGHT$", "MID$", "GO"
.endmacro

TOKEN_END       = $80
TOKEN_FOR       = $81
TOKEN_NEXT      = $82
TOKEN_DATA      = $83
TOKEN_GOTO      = $89
TOKEN_RUN       = $8A
TOKEN_RESTORE   = $8C
TOKEN_GOSUB     = $8D
TOKEN_REM       = $8F
TOKEN_ON        = $91
TOKEN_PRINT     = $99
TOKEN_TAB       = $A3
TOKEN_TO        = $A4
TOKEN_FN        = $A5
TOKEN_SPC       = $A6
TOKEN_THEN      = $A7
TOKEN_NOT       = $A8
TOKEN_STEP      = $A9
TOKEN_PLUS      = $AA
TOKEN_MINUS     = $AB
TOKEN_GREATER   = $B1
TOKEN_EQUAL     = $B2
TOKEN_SGN       = $B4
TOKEN_USR       = $B7
TOKEN_SQR       = $BA
TOKEN_LEN       = $C3
TOKEN_LEFT      = $C8
TOKEN_MID       = $CA
TOKEN_GO        = $CB
TOKEN_PI        = $FF

; The errors from 1 to 29. BREAK comes next.
.macro basic2_messages action
        for_each_text action, "TOO MANY FILES", "FILE OPEN", "FILE NOT OPEN", "FILE NOT FOUND", "DEVICE NOT PRESENT"
        for_each_text action, "NOT INPUT FILE", "NOT OUTPUT FILE", "MISSING FILE NAME", "ILLEGAL DEVICE NUMBER"
        for_each_text action, "NEXT WITHOUT FOR", "SYNTAX", "RETURN WITHOUT GOSUB", "OUT OF DATA", "ILLEGAL QUANTITY"
        for_each_text action, "OVERFLOW", "OUT OF MEMORY", "UNDEF'D STATEMENT", "BAD SUBSCRIPT", "REDIM'D ARRAY"
        for_each_text action, "DIVISION BY ZERO", "ILLEGAL DIRECT", "TYPE MISMATCH", "STRING TOO LONG", "FILE DATA"
        for_each_text action, "FORMULA TOO COMPLEX", "CAN'T CONTINUE", "UNDEF'D FUNCTION", "VERIFY", "LOAD"
.endmacro

ERR_NEXT_WITHOUT_FOR        = 10
ERR_SYNTAX                  = 11
ERR_RETURN_WITHOUT_GOSUB    = 12
ERR_OUT_OF_DATA             = 13
ERR_ILLEGAL_QUANTITY        = 14
ERR_OVERFLOW                = 15
ERR_OUT_OF_MEMORY           = 16
ERR_UNDEFINED_STATEMENT     = 17
ERR_BAD_SUBSCRIPT           = 18
ERR_REDIMENSIONED_ARRAY     = 19
ERR_DIVISION_BY_ZERO        = 20
ERR_ILLEGAL_DIRECT          = 21
ERR_TYPE_MISMATCH           = 22
ERR_STRING_TOO_LONG         = 23
ERR_FILE_DATA               = 24
ERR_FORMULA_TOO_COMPLEX     = 25
ERR_CANT_CONTINUE           = 26
ERR_UNDEFINED_FUNCTION      = 27
ERR_VERIFY                  = 28
ERR_LOAD                    = 29
ERR_BREAK                   = 30
NO_ERROR                    = $80
