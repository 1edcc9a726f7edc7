; Wait until a line is pulled or released, but go to `escape` if ATN changes.

.macro await_pulled line, escape
        .local look
look:   lda BUS_PORT
        eor expected_atn
        bmi escape
        and #line
        beq look
.endmacro

.macro await_released line, escape
        .local look
look:   lda BUS_PORT
        eor expected_atn
        bmi escape
        and #line
        bne look
.endmacro
