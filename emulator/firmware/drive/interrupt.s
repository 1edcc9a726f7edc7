; The interrupt notes ATN, and runs the controller at each tick of the timer.

BREAK_FLAG      = $10
pushed_flags    = STACK + 4
pushed_address  = STACK + 5

; A job finds the stack eight bytes deep, as on the original. Some loaders leave no more room than that.
.proc interrupt
        pha
        txa
        pha
        tya
        pha
        tsx
        lda pushed_flags,x
        and #BREAK_FLAG
        beq note_atn
        lda pushed_address + 1,x
        cmp #>ROM
        bcc note_atn
        lda pushed_address,x    ; the ROM's unused space is filled with BRK
        sbc #2
        tay
        lda pushed_address + 1,x
        sbc #0
        jmp refuse_address

note_atn:
        lda #ATN_INTERRUPT
        bit BUS_VIA + VIA_FLAGS
        beq :+
        lsr
        sta atn_pending
        bit BUS_VIA + VIA_PORT_A
:       bit DISK_VIA + VIA_FLAGS
        bvc :+
        jsr run_controller
:       jmp leave_interrupt
.endproc
