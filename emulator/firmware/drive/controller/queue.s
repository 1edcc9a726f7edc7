; The job queue. At each tick, the controller takes the request of the highest buffer as far as the mechanism allows.

TICK            = $3A00 ; cycles
MOST_DETOURS    = 2

.proc reset_controller
        lda #BIT_RATE
        sta DISK_PORT
        lda #BIT_RATE | LED | MOTOR | STEPPER
        sta DISK_VIA + VIA_DIRECTION_B
        lda #READ_MODE | $0C
        sta HEAD_CONTROL
        lda #$41        ; the timer repeats, and the head's byte is latched
        sta DISK_VIA + VIA_AUXILIARY
        ldx #ALL_INTERRUPTS
        stx DISK_VIA + VIA_INTERRUPTS
        ldx #ENABLE_INTERRUPTS | TIMER_INTERRUPT
        stx DISK_VIA + VIA_INTERRUPTS
        ldx #0
        stx DISK_VIA + VIA_DIRECTION_A
        stx mechanism
        stx buffer_is_gcr
        stx DISK_VIA + VIA_LATCH_LOW
        lda #>TICK
        sta DISK_VIA + VIA_TIMER_HIGH
        dex
        stx running_drive
        ldx #8
        stx header_mark
        dex
        stx data_mark
        lda DISK_PORT
        and #WRITABLE
        sta write_protect_seen
        rts
.endproc

block
; The jump job writes only job_stack and buffer_pointer: watchdogs use it with their own code all over the zero page.
.proc run_controller
        bit DISK_VIA + VIA_TIMER_LOW
        set_bits HEAD_CONTROL, BYTE_SETS_OVERFLOW
        tsx
        stx job_stack
.endproc                ; falls through

.proc next_job
        ldy #LAST_JOB + 1
:       dey
        bmi later
        lda jobs,y
        bpl :-
        cmp #JOB_JUMP
        bne needs_disk
        jsr point_at_buffer
        jmp (buffer_pointer)

needs_disk:
        sty job_number
        lsr
        bcc :+
        lda #RESULT_NO_DRIVE
        jmp finish_job
:       lda mechanism
        and #<~STOPPING
        sta mechanism
        cmp #MOTOR_ON
        beq take_job
        and #MOTOR_ON
        bne later
        jsr start_motor
later:
        jmp run_mechanism
.endproc

; The disk turns and the head rests.  In: Y = job_number.
.proc take_job
        set_bits DISK_PORT, MOTOR       ; drive code may have stopped it behind our back
        lda jobs,y
        and #JOB_KIND
        sta job_kind
        jsr point_at_buffer
        sta job_block_pointer + 1
        tya
        asl
        tax
        adc #job_blocks
        sta job_block_pointer
        lda job_blocks,x
        sta job_track

        ldx job_kind
        cpx #JOB_BUMP & JOB_KIND
        bne :+
        jsr start_bump
        jmp job_done
:       ldx head_track
        beq on_track
        cmp head_track
        beq on_track
        jsr start_stepping
        jmp run_mechanism

on_track:
        jsr select_zone
        lda job_kind
        cmp #JOB_EXECUTE & JOB_KIND
        bne check_track
        lda #0
        tax
        tay
        jmp (buffer_pointer)
.endproc

; Any header tells the disk's id and the head's track. That is all that a seek does.
.proc check_track
        jsr read_any_header
        ldx header_id
        ldy header_id + 1
        lda job_kind
        cmp #JOB_SEEK & JOB_KIND
        bne :+
        stx disk_id
        sty disk_id + 1
        beq job_done
:       lda #RESULT_OTHER_DISK
        cpx disk_id
        bne finish_job
        cpy disk_id + 1
        bne finish_job
        lda head_track
        cmp job_track
        beq :+
        inc detours
        lda #MOST_DETOURS
        cmp detours
        bcc :+                          ; there is no such track, or its headers lie
        jmp run_mechanism               ; the head was not where we thought, and moves at the next tick
:       lda #0
        sta detours
        lda job_kind
        jmp transfer_sector
.endproc

.proc job_done
        lda #RESULT_OK
.endproc                ; falls through

; End the job with the result in A, from any depth of the stack.
.proc finish_job
        ldx job_stack
        txs
        ldx job_number
        sta jobs,x
        lda buffer_is_gcr
        beq :+
        jsr restore_buffer
:       jsr stop_motor_later
        ldx job_stack
        jmp next_job
.endproc

; In: Y = a job's number.  Out: A = 0.  Keeps X and Y.
.proc point_at_buffer
        tya
        clc
        adc #>BUFFERS
        sta buffer_pointer + 1
        lda #0
        sta buffer_pointer
        rts
.endproc
