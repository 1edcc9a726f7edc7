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
; In: the registers are pushed.
.proc handle_nmi
        ldy #$7F
        sty CIA_2 + CIA_INTERRUPTS
        bit CIA_2 + CIA_INTERRUPTS
        bmi leave_nmi
.endproc

.proc handle_restore_key
        jsr look_for_cartridge
        bne check_restore_key
        jmp (CARTRIDGE_WARM_START)
.endproc

.proc check_restore_key
        select_stop_key_column      ; the keyboard scan may have been under way
        jsr sample_stop_key
        jsr STOP
        bne finish_nmi
        jmp warm_start
.endproc

; Turn the second CIA's interrupts on again, as far as the program has noted them in nmi_sources.
.proc leave_nmi
        spend_cycles 8
.endproc

.proc finish_nmi
        ldx #2
:       dex
        bne :-
        nop
        lda nmi_sources
        sta CIA_2 + CIA_INTERRUPTS
        jmp leave_interrupt
.endproc
