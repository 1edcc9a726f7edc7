; Starting up, and what the drive does between commands.

FIRST_DEVICE    = 8
LISTEN          = $20
TALK            = $40

; There is no self-test, so this takes 14 milliseconds and not a second.
.proc reset
        txs
        lda #0
        tax
:       .repeat >::RAM_END, page
        sta page * $100,x
        .endrepeat
        inx
        bne :-
.endproc                ; falls through

.proc restart
        sei
        ldx #STACK_TOP
        txs
        ldx #0
next_setting:
        lda settings,x
        sta pointer
        lda settings + 1,x
        sta pointer + 1
        lda settings + 2,x
        ldy #0
        sta (pointer),y
        inx
        inx
        inx
        cpx #settings_end - settings
        bne next_setting

        lda BUS_PORT
        and #DEVICE_JUMPERS
        asl
        asl
        rol
        rol
        ora #LISTEN + FIRST_DEVICE
        sta listen_address
        eor #LISTEN ^ TALK
        sta talk_address

        jsr reset_controller
        jsr close_all_channels
        jsr reset_user_table
        lda #STATUS_VERSION
        jsr report
        jmp finish_work

.macro setting location, value
        .addr location
        .byte value
.endmacro

settings:
        setting BUS_PORT, 0
        setting BUS_VIA + VIA_DIRECTION_B, ATN_ACKNOWLEDGE | CLOCK_OUT | DATA_OUT
        setting BUS_VIA + VIA_PORT_A, 0
        setting BUS_VIA + VIA_DIRECTION_A, $FF
        setting BUS_VIA + VIA_AUXILIARY, 0
        setting BUS_VIA + VIA_CONTROL, 1        ; ATN interrupts as it is pulled
        setting BUS_VIA + VIA_INTERRUPTS, ALL_INTERRUPTS
        setting BUS_VIA + VIA_INTERRUPTS, ENABLE_INTERRUPTS | ATN_INTERRUPT
        setting restart_vector, <warm_start
        setting restart_vector + 1, >warm_start
        setting retries, 5
        setting disk_changed, 1
        setting command_index, 0
        setting command_waiting, 0
        setting has_searched, 0
        setting errors_return, 0
        setting is_listener, 0
        setting is_talker, 0
        setting expected_atn, 0
settings_end:
.endproc

block
; Carry out the command that has come in, if any, and go idle.
.proc finish_work
        cli
        lda command_waiting
        beq :+
        jsr execute_command
:       sei
        clear_bits BUS_PORT, ATN_ACKNOWLEDGE | CLOCK_OUT | DATA_OUT
        clear_bits DISK_PORT, LED
        lda error_pending
        ldx #BAM_BUFFER - 1
:       ora buffer_uses,x
        dex
        bpl :-
        tax
        beq :+
        jsr light_led
:       lda BUS_PORT    ; drive code may have switched ATN's interrupt off
        and #ATN_IN
        sta atn_pending
        jmp idle
.endproc

block
; Keeps X and Y.
.proc light_led
        set_bits DISK_PORT, LED
        rts
.endproc
