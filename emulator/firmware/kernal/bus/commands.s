; The eight serial-bus calls of the jump table, but for ACPTR. All keep X and Y, and report in io_status.
; The emulator's drive takes these calls over by address: all traffic must enter by a JSR or JMP to one of them.

TALK_COMMAND     = $40
LISTEN_COMMAND   = $20
UNTALK_COMMAND   = $5F
UNLISTEN_COMMAND = $3F

; In: A = the device.
.proc bus_talk
        ora #TALK_COMMAND
        bne send_command
.endproc

; In: A = the device.
.proc bus_listen
        ora #LISTEN_COMMAND
.endproc

; End the data that is under way, then call all devices to attention and send them A.
.proc send_command
        pha
        asl bus_byte_waiting
        bcc :+
        ror bus_last_byte
        lda bus_byte
        jsr send_bus_byte
:       lda #0
        sta bus_byte_waiting
        sta bus_last_byte
        begin_bus_timing
        lda #ATN_OUT | CLOCK_OUT
        jsr pull_lines
        pla
.endproc

; Send A while ATN is held. Devices have a millisecond to answer it.
.proc send_under_attention
        pha
        begin_bus_timing
        jsr pull_clock
        jsr release_data
        lda #200
        jsr pause_for_bus
        pla
        jmp send_bus_byte
.endproc

block
.proc bus_untalk
        lda #UNTALK_COMMAND
        bne send_last_command
.endproc

.proc bus_unlisten
        lda #UNLISTEN_COMMAND
.endproc

.proc send_last_command
        jsr send_command
        php
        jsr free_bus
        plp
        jmp report_free_bus
.endproc

block
; In: A = the secondary address for the listener.
.proc bus_second
        jsr send_under_attention
        jmp release_attention
.endproc

block
; In: A = the secondary address for the talker.
.proc bus_talk_second
        jsr send_under_attention
.endproc

; Become the listener, and wait until the device has taken over the clock.
; The wait ends after 60 ms, so a device that will not talk shows as a read that times out.
.proc turn_bus_around
        stx bus_saved_x
        sei
        jsr pull_data
        lda #<~(ATN_OUT | CLOCK_OUT)
        jsr keep_lines
        ldx #20
        stx bus_byte
wait:
        bit BUS_PORT
        bvc taken
        dex
        bne wait
        dec bus_byte
        bne wait
taken:
        ldx bus_saved_x
        cli
        after_handshake
        rts
.endproc

block
; Send the byte in A. It is held back until the next call, because the last one must be marked as such.
; Out: carry clear.  Keeps A.
.proc bus_write
        bit bus_byte_waiting
        bmi send_waiting_byte
        set_overflow
        sec
        ror bus_byte_waiting
        bne hold
send_waiting_byte:
        pha
        lda bus_byte
        jsr send_bus_byte
        pla
hold:
        sta bus_byte
        clc
        rts
.endproc
