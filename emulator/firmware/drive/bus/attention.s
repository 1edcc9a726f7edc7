; The commands that the computer sends while it pulls ATN.

UNLISTEN        = $3F
UNTALK          = $5F
FIRST_SECONDARY = $60
CLOSE           = $E0

.proc serve_atn
        sei
        ldx #STACK_TOP
        txs
        bit BUS_VIA + VIA_PORT_A        ; clears ATN's interrupt
        ldx #0
        stx atn_pending
        stx is_listener
        stx is_talker
        lda #DATA_OUT | ATN_ACKNOWLEDGE
        sta BUS_PORT
        lda #ATN_IN
        sta expected_atn
        ldx #40                         ; the computer pulls the clock a little after ATN
        jsr pause

next_command:
        jsr receive_byte
        ldx #1
        ldy #0
        cmp listen_address
        beq addressed
        dex
        iny
        cmp talk_address
        beq addressed
        dey
        cmp #UNLISTEN
        beq addressed
        cmp #UNTALK
        beq addressed
        cmp #FIRST_SECONDARY
        bcc for_another
        ldx is_listener
        bne secondary
        ldx is_talker
        bne secondary
for_another:
        sty is_listener
        sty is_talker
        ldx #2                          ; long enough to acknowledge, but gone before the next byte
        jsr pause
        jsr release_data
:       bit BUS_PORT
        bmi :-
        bpl atn_ended

addressed:
        stx is_listener
        sty is_talker
        txa
        ora is_talker
        beq next_command
        lda #FIRST_SECONDARY
secondary:
        sta secondary_command
        and #$0F
        sta secondary_address
        eor secondary_command
        cmp #CLOSE
        bne next_command
        jsr close_command
        jmp next_command
.endproc

; ATN is no longer as expected_atn says.
.proc atn_changed
        bit expected_atn
        bmi atn_ended
        jmp attention
.endproc

.proc atn_ended
        ldx #0
        stx expected_atn
        lda is_listener
        ora is_talker
        beq leave_bus
        lda #DATA_OUT
        sta BUS_PORT
        ldx #STACK_TOP
        txs
        lda is_talker
        bne :+
        jmp listen
:       jmp talk
.endproc

.proc leave_bus
        ldx #0
        stx BUS_PORT
        ldx #STACK_TOP
        txs
        jmp finish_work
.endproc

; Return only if ATN is as expected_atn says.  Out: A = the other lines.  Keeps X and Y.
.proc follow_atn
        lda BUS_PORT
        eor expected_atn
        bmi atn_changed
        rts
.endproc

timed_block
; Wait for five cycles times X.  Keeps A and Y.
.proc pause
        dex
        bne pause
        rts
.endproc

.proc finish_delay
        spend_cycles 12
        jmp :+
:       rts
.endproc
