; Taking bytes from the bus.

OPEN = $F0

; Take what the computer sends, until it pulls ATN.
.proc listen
        lda secondary_address
        cmp #COMMAND_CHANNEL
        beq take_command
        lda secondary_command
        cmp #OPEN
        bcs take_command
        jsr find_channel
        bcs not_open
        bpl not_open
:       jsr receive_byte
        jsr write_to_buffer
        jmp :-
not_open:
        jmp leave_bus

take_command:
        jsr receive_byte
        ldx command_index
        cpx #COMMAND_SIZE
        bcs :+
        sta command,x
        inc command_index
:       bit is_last_byte
        bpl take_command
        lda #1
        sta command_waiting
        bne take_command
.endproc

timed_block
; Out: A, is_last_byte.  Does not return if ATN changes.
.proc receive_byte
        lsr is_last_byte
        lda #$80                        ; falls out of bus_byte after eight bits
        sta bus_byte
        await_released CLOCK_IN, interrupted
        jsr release_data
:       lda BUS_PORT                    ; other listeners may not be ready yet
        eor expected_atn
        bmi interrupted
        and #DATA_IN | CLOCK_IN
        cmp #DATA_IN
        beq :-

        ldx #20                         ; a talker that hesitates for 250 cycles announces its last byte
        lda #CLOCK_IN
:       bit BUS_PORT
        bne next_bit
        dex
        bne :-
        jsr follow_atn
        sec
        ror is_last_byte
        jsr pull_data
        ldx #14
        jsr pause
        jsr release_data
        await_pulled CLOCK_IN, interrupted

next_bit:
        lda BUS_PORT                    ; a bit may be valid for no more than 20 cycles
        eor expected_atn
        bmi interrupted
        lsr
        and #CLOCK_IN >> 1
        bne next_bit
        ror bus_byte
        await_pulled CLOCK_IN, interrupted
        bcc next_bit

        jsr pull_data
        lda bus_byte
        eor #$FF
        sta bus_byte
        rts
interrupted:
        jmp atn_changed
.endproc
