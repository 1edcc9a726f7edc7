; The jiffy clock, and the RUN/STOP key that is sampled with it.

JIFFIES_IN_A_DAY = 24 * 60 * 60 * 60
SHIFT_COLUMNS    = %10111101

timed_block
; Count one jiffy. The clock shows a whole day for one jiffy, then starts again.  Changes: A, X.
.proc count_jiffy
        ldx #2
carry:
        inc a:jiffy_clock,x     ; the longer form makes up the original's time
        bne counted
        dex
        bpl carry
counted:
        lda #<JIFFIES_IN_A_DAY
        cmp jiffy_clock+2
        lda #>JIFFIES_IN_A_DAY
        sbc jiffy_clock+1
        lda #^JIFFIES_IN_A_DAY
        sbc jiffy_clock
        bcs sample_stop_key
        ldx #0
        stx jiffy_clock+2
        stx jiffy_clock+1
        stx jiffy_clock
.endproc

; Note the keys of the column that the last scan left selected. With SHIFT, the key means RUN.  Changes: A, X.
.proc sample_stop_key
        ldx KEYBOARD_ROWS
        cpx KEYBOARD_ROWS
        bne sample_stop_key
        txa
        bmi note
        lda #SHIFT_COLUMNS
        sta KEYBOARD_COLUMNS
        jsr read_key_rows
        cmp #$FF
        lda #STOP_KEY_MASK
        sta KEYBOARD_COLUMNS
        bcc done
        txa
note:
        sta stop_key_row
done:
        rts
.endproc

block
; RDTIM.  Out: Y, X, A, highest first.
.proc read_clock
        sei
        ldy jiffy_clock
        ldx jiffy_clock+1
        lda jiffy_clock+2
        cli
        rts
.endproc

block
; SETTIM.  In: Y, X, A, highest first.
.proc set_clock
        sei
        sty jiffy_clock
        stx jiffy_clock+1
        sta jiffy_clock+2
        cli
        rts
.endproc

block
; The rest of STOP.  In: A = stop_key_row.
; Out: Z and carry set if RUN/STOP is down; that resets the channels and drops the keys.
.proc check_stop_row
        cmp #STOP_KEY_MASK
        beq :+
        rts
:       jsr CLRCHN
        lda #0
        sta key_count
        sec
        rts
.endproc
