; The steps of the interrupts that do not lie at their fixed addresses in entry_points.s.
; Handlers jump on into these, so each takes as long as the original's.

TAPE_MOTOR_OFF = $20        ; in the processor's port

.proc stop_tape_motor
        lda #TAPE_MOTOR_OFF
        ora PROCESSOR_PORT
        sta PROCESSOR_PORT
        ldx #0
        stx tape_motor_lock
        spend_cycles 4
        jmp scan_in_interrupt
.endproc

timed_block
; The RESTORE key.
.proc handle_nmi
        push_registers
        ldy #$7F
        sty CIA_2 + CIA_INTERRUPTS
        bit CIA_2 + CIA_INTERRUPTS
        bmi leave_nmi
        jsr look_for_cartridge
        bne :+
        jmp (CARTRIDGE_WARM_START)
:       select_stop_key_column      ; the keyboard scan may have been under way
        jsr sample_stop_key
        jsr STOP
        bne ignore
        jmp warm_start
ignore:
.endproc

; Turn the second CIA's interrupts on again, as far as the program has noted them in nmi_sources.
.proc leave_nmi
        ldx #4
:       dex
        bne :-
        lda nmi_sources
        sta CIA_2 + CIA_INTERRUPTS
        jmp leave_interrupt
.endproc
