; TI, TI$, ST, and whatever other names the machine reserves.

RESERVED_ENTRY_SIZE = 4
TIME_DIGITS = 6

.macro reserved_variable first, second, reader
        .byte first, second
        .addr reader-1
.endmacro

reserved_variables:
        reserved_variable_table
RESERVED_TABLE_SIZE = * - reserved_variables

; In: variable_name.  Out: Z set if it is reserved, with X = the offset of its entry.  Changes: A.
.proc find_reserved
        ldx #RESERVED_TABLE_SIZE-RESERVED_ENTRY_SIZE
next:   lda reserved_variables,x
        cmp variable_name
        bne other
        lda reserved_variables+1,x
        cmp variable_name+1
        beq done
other:  txa
        sec
        sbc #RESERVED_ENTRY_SIZE
        tax
        bcs next
done:   rts
.endproc

; Make a reserved variable the value.
; In: X = the offset of its entry.
.proc read_reserved
        lda reserved_variables+3,x
        pha
        lda reserved_variables+2,x
        pha
        rts
.endproc

block

.proc read_st
        jsr READST
        jmp float_signed_byte
.endproc

block

; Put the jiffy clock into FAC's mantissa, as a whole number.
.proc clock_to_mantissa
        jsr RDTIM
.endproc

; In: Y (high), X and A (low).  Out: Y = 0.  Keeps carry.
.proc jiffies_to_mantissa
        sty fac_mantissa+1
        stx fac_mantissa+2
        sta fac_mantissa+3
        ldy #0
        sty fac_mantissa
        rts
.endproc

block

.proc read_ti
        jsr clock_to_mantissa
        sec
.endproc

; Make FAC the whole number in its mantissa.  In: carry set, unless it is negative.
.proc float_whole_mantissa
        lda #0
        ldx #EXPONENT_BIAS + 32
        jmp float_mantissa_long
.endproc

block

.proc read_time_text
        jsr clock_to_mantissa
        jsr format_jiffies
        address_in_ay number_text-1
        jmp string_from_buffer
.endproc

block

; Assign the value, six digits, to TI$.
.proc set_time
        jsr take_string
        cmp #TIME_DIGITS
        beq set_time_from_text
        jmp error_illegal_quantity
.endproc

; In: text_cursor = the digits.
.proc set_time_from_text
        jiffies = arg
        ldy #0
        sty jiffies
        sty jiffies+1
        sty jiffies+2
digit:  lda_var text_cursor
        eor #'0'
        beq added
        cmp #10
        bcs illegal
        sta remaining
add:    clc
        lda jiffies
        adc weights_low,y
        sta jiffies
        lda jiffies+1
        adc weights_middle,y
        sta jiffies+1
        tax
        lda jiffies+2
        adc weights_high,y
        sta jiffies+2
        dec remaining
        bne add
added:  iny
        cpy #TIME_DIGITS
        bne digit
        ldy jiffies+2
        ldx jiffies+1
        lda jiffies
        jmp SETTIM
illegal:
        jmp error_illegal_quantity
.endproc

block

.define DIGIT_WEIGHTS 36000*60, 3600*60, 600*60, 60*60, 10*60, 60
weights_low:
        .lobytes DIGIT_WEIGHTS
weights_middle:
        .hibytes DIGIT_WEIGHTS
weights_high:
        .bankbytes DIGIT_WEIGHTS
