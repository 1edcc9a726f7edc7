; The motor, the head and the write-protect sensor. Times are in ticks of 15 milliseconds.

SPIN_UP_TICKS   = 60
RUN_ON_TICKS    = 255
SETTLING_TICKS  = 6
BUMP_HALF_STEPS = 88

; The end of each tick. Returns from run_controller.
.proc run_mechanism
        lda DISK_VIA + VIA_LATCH_HIGH   ; a whole tick passes between steps, however long the jobs took
        sta DISK_VIA + VIA_TIMER_HIGH
        clear_bits HEAD_CONTROL, $02    ; bytes no longer set the overflow flag

        lda #WRITABLE                   ; a disk that slides in or out shades the sensor
        and DISK_PORT
        cmp write_protect_seen
        beq :+
        sta write_protect_seen
        ldx #1
        stx disk_changed

:       bit mechanism
        bvs move_head
        lda motor_countdown
        beq done
        dec motor_countdown
        bne done
        clear_bits mechanism, SPINNING_UP
        and #STOPPING
        beq done
        clear_bits DISK_PORT, MOTOR
        ldx #0
        stx mechanism
        dex
        stx running_drive
done:
        rts
.endproc

.proc move_head
        ldx DISK_PORT
        lda half_steps_left
        beq settle
        bmi outwards
        dec half_steps_left
        inx
        jmp step
outwards:
        inc half_steps_left
        dex
step:
        txa
        eor DISK_PORT
        and #STEPPER
        eor DISK_PORT
        sta DISK_PORT
        lda #SETTLING_TICKS
        sta settling_countdown
        rts
settle:
        dec settling_countdown
        bne :+
        clear_bits mechanism, STEPPING
:       rts
.endproc

block
; Run the head against its stop, which is track 1.
.proc start_bump
        lda #1
        sta head_track
        lda DISK_PORT
        and #STEPPER
        eor #$FF
        sec
        sbc #BUMP_HALF_STEPS - 1        ; so that it ends on the stepper's first phase
        bne start_half_steps
.endproc

; In: A = the track to go to.
.proc start_stepping
        tax
        sec
        sbc head_track
        stx head_track
        sta track_difference
        asl
.endproc                ; falls through

.proc start_half_steps
        sta half_steps_left
        lda #SETTLING_TICKS
        sta settling_countdown
        set_bits mechanism, STEPPING
        rts
.endproc

block
; Keeps X and Y.
.proc start_motor
        lda #0
        sta running_drive
        set_bits DISK_PORT, MOTOR
        lda #MOTOR_ON | SPINNING_UP
        sta mechanism
        lda #SPIN_UP_TICKS
        sta motor_countdown
        rts
.endproc

.proc stop_motor_later
        set_bits mechanism, STOPPING
        lda #RUN_ON_TICKS
        sta motor_countdown
        rts
.endproc

block
; In: A = a track.  Out: A = how many sectors it has, X = its bit rate.  Keeps Y.
.proc sectors_in_track
        ldx #3
:       cmp zone_ends,x
        bcc :+
        dex
        bne :-
:       lda zone_sectors,x
        clc
        rts
.endproc

; Set the bit rate and sectors_on_track for track A.
.proc select_zone
        jsr sectors_in_track
        sta sectors_on_track
        lda DISK_PORT
        and #<~BIT_RATE
        ora rates,x
        sta DISK_PORT
        rts
rates:
        .byte $00, $20, $40, $60
.endproc
