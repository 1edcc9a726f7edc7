; Putting bytes on the bus.

; In units of five cycles. A bit must stay valid for longer than a bad line stops the C64.
SETUP_TIME      = 8
VALID_TIME      = 11
SHORT_VALID_TIME = 1
TURNING_TIME    = 20

; Send the channel's bytes, until it has no more or the computer pulls ATN.
.proc talk
        lda #CLOCK_OUT
        sta BUS_PORT
        ldx #TURNING_TIME
        jsr pause
next_byte:
        jsr peek_channel
        bcs :+
        jsr send_byte
        jsr advance_channel
        jmp next_byte
:       ldx #TURNING_TIME
        jsr pause
        jmp leave_bus
.endproc

timed_block
; Send A, marked as is_last_byte says.  Does not return if ATN is pulled before the byte has gone.
.proc send_byte
        sta bus_byte
        ldx #TURNING_TIME
        jsr pause
        jsr follow_atn
        lsr                             ; DATA_IN
        jsr release_clock
        bcc hesitate                    ; a KERNAL with a stale ST has let go of the bus: wait until it is back
        await_released DATA_IN, interrupted
        bit is_last_byte
        bpl :+
hesitate:
        await_pulled DATA_IN, interrupted
        await_released DATA_IN, interrupted
:       ldx #SETUP_TIME                 ; the listener may not be watching the clock yet
        jsr pause
        ldy #8
next_bit:
        lda #CLOCK_OUT
        sta BUS_PORT
        ldx #SETUP_TIME
        jsr pause
        bit BUS_PORT
        bmi interrupted
        lsr bus_byte
        bcs :+
        ora #DATA_OUT
:       sta BUS_PORT
        ldx #SETUP_TIME / 2
        jsr pause
        and #DATA_OUT
        sta BUS_PORT
        ldx #VALID_TIME
        lda short_bits
        beq :+
        ldx #SHORT_VALID_TIME
:       jsr pause
        dey
        bne next_bit

        lda #CLOCK_OUT
        sta BUS_PORT
        lda #DATA_IN                    ; the listener's acknowledgement; ATN also pulls this line
:       bit BUS_PORT
        beq :-
        rts
interrupted:
        jmp attention
.endproc
