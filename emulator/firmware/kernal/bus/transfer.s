; One byte over the serial bus, lowest bit first. The talker drives the clock; a bit is valid while the clock is high.

; Send A; bit 7 of bus_last_byte marks it as the last.  Keeps X and Y.
.proc send_bus_byte
        sta bus_byte
        stx bus_saved_x
        begin_bus_timing
        jsr release_data
        lda #STATUS_NO_DEVICE
        bit BUS_PORT
        bmi failed          ; a listener holds the data line until it is ready
        jsr release_clock
:       bit BUS_PORT
        bpl :-
        bit bus_last_byte
        bpl send_bits
:       bit BUS_PORT        ; hesitate, until the listener signals that it has noticed
        bmi :-
:       bit BUS_PORT
        bpl :-

send_bits:
        jsr pull_clock
        ldx #8
next_bit:
        lda #4
        jsr pause_for_bus
        bit BUS_PORT
        bpl timed_out
        lsr bus_byte
        bcs :+
        jsr pull_data
:       lda #2
        jsr pause_for_bus
        jsr release_clock
        and #<~DATA_OUT
        ora #CLOCK_OUT
        pha                 ; the bit stays valid for 28 cycles
        pla
        pha
        pla
        sta BUS_PORT
        dex
        bne next_bit

        ldx #100            ; the listener has a millisecond to acknowledge
:       bit BUS_PORT
        bpl accepted
        dex
        bne :-
timed_out:
        lda #STATUS_WRITE_TIMEOUT | STATUS_READ_TIMEOUT
failed:
        ldx bus_saved_x
        jmp abandon_bus
accepted:
        ldx bus_saved_x
        end_bus_timing
        after_handshake
        rts
.endproc

block
; ACPTR.  Out: A = the talker's next byte, carry clear.  Keeps X and Y.
.proc bus_read
        stx bus_saved_x
        begin_bus_timing
        lsr bus_last_byte
        jsr release_clock
:       bit BUS_PORT
        bvc :-
ready:
        jsr release_data
        ldx #26             ; a talker that hesitates for over 200 cycles announces its last byte
:       bit BUS_PORT
        bvc receive_bits
        dex
        bne :-
        bit bus_last_byte
        bmi timed_out
        sec
        ror bus_last_byte
        jsr pull_data
        lda #STATUS_END_OF_FILE
        jsr add_status
        lda #6
        jsr pause_for_bus
        beq ready

timed_out:
        lda #STATUS_READ_TIMEOUT
        jsr abandon_bus
        bne done            ; programs get 199

receive_bits:
        ldx #8
next_bit:
        lda BUS_PORT
        asl
        bpl next_bit
        ror bus_shifter
:       bit BUS_PORT
        bvs :-
        dex
        bne next_bit
        jsr pull_data
        bit io_status
        bvc :+
        jsr free_bus
:       end_bus_timing
        after_bus_read
        lda bus_shifter
done:
        ldx bus_saved_x
        ora #0
        clc
        rts
.endproc
