; How the DOS gets at the disk: by jobs, which it retries. These routines need the interrupt.

RETRY_COUNT     = $3F
BAM_ENTRY_SIZE  = 4

; Read track and sector into job_buffer, if there is such a block.
.proc fetch_block
        jsr aim_at_block
.endproc                ; falls through

.proc read_block
        lda #JOB_READ
.endproc                ; falls through

; Run job A for job_buffer.
.proc run_job
        ldx job_buffer
.endproc                ; falls through

.proc run_job_for_buffer
        jsr post_job
.endproc                ; falls through

; Wait for the job of buffer X. If it keeps failing, that ends the command, unless errors_return is set.
; Out: A = the result, carry clear.  Keeps X and Y.
.proc await_job
        lda jobs,x
        bmi await_job
        cmp #RESULT_OK + 1
        bcc done
        tya
        pha
        jsr retry_job
        bcc :+
        jsr retry_from_track_1
:       pla
        tay
        jsr job_result
        bcc done
        bit errors_return
        bmi done
        jmp job_error
done:
        lda #0
        sta errors_return
        lda jobs,x
        clc
        rts
.endproc

; A head that finds nothing may have lost its way.
.proc retry_from_track_1
        cmp #RESULT_NO_SYNC + 1
        bcs done
        bit retries
        bmi done
        lda #JOB_BUMP
        sta jobs,x
        jsr job_result
        lda last_jobs,x
        sta jobs,x
        jmp retry_job
done:
        rts
.endproc

; Repeat the last job of buffer X until it succeeds or the retries are used up.  Out: as job_result.  Keeps X.
.proc retry_job
        lda retries
        and #RETRY_COUNT
        tay
again:
        jsr job_result
        bcc done
        dey
        bmi done
        lda last_jobs,x
        sta jobs,x
        jmp again
done:
        rts
.endproc

; Wait for the job of buffer X.  Out: A = its result, carry set if that is an error.
.proc job_result
        lda jobs,x
        bmi job_result
        cmp #RESULT_OK + 1
        rts
.endproc

; Put job A in the queue for buffer X.
.proc post_job
        sta last_jobs,x
        sta jobs,x
        rts
.endproc

block
; Give job_buffer's job the track and sector, or end the command if there is no such block.
.proc aim_at_block
        lda track
        beq illegal
        cmp #TRACKS + 1
        bcs illegal
        jsr sectors_in_track
        cmp sector
        beq illegal
        bcc illegal
        lda job_buffer
        bpl aim_job
illegal:
        lda #STATUS_ILLEGAL_BLOCK
        jmp block_error
.endproc

; Give buffer A's job the track and sector.  Keeps X.
.proc aim_job
        asl
        tay
        lda sector
        sta job_blocks + 1,y
        lda track
        sta job_blocks,y
        rts
.endproc

block
.proc seek_directory
        ldx #0
        stx sector
        ldx #DIRECTORY_TRACK
        lda #BAM_BUFFER
        sta job_buffer
.endproc                ; falls through

; Read any header on track X, and take the disk's id from it.  In: A = job_buffer.
.proc seek_track
        stx track
        jsr aim_job
        lda #JOB_SEEK
        jmp run_job
.endproc

block
.proc initialize_command
        ldx command_length
        lda command - 1,x
        cmp #'1'
        bne initialize
        ldx #DIRECTORY_TRACK            ; there is no second drive
        stx track
        lda #STATUS_NOT_READY
        jmp block_error
.endproc

.proc initialize
        jsr close_all_channels
        jsr read_bam
        jmp end_command
.endproc

; Out: Z set and A = 0 if the disk can be read; X = 0.
.proc initialize_if_changed
        lda disk_changed
        bne try_to_initialize
        tax
        rts
.endproc

.proc try_to_initialize
        sec
        ror errors_return
        jsr seek_directory
        eor #RESULT_OK
        bne done
        jsr read_bam
        lda #0
done:
        ldx #0
        ora #0
        rts
.endproc

.proc read_bam
        jsr light_led
        jsr seek_directory
        jsr read_block
        lda BAM + 2
        sta format_letter
        ldy #0
        sty disk_changed
        sty blocks_free_high
        tya
        ldx #TRACKS * BAM_ENTRY_SIZE
next_track:
        cpx #DIRECTORY_TRACK * BAM_ENTRY_SIZE
        beq :+
        clc
        adc BAM,x
        bcc :+
        inc blocks_free_high
:       .repeat ::BAM_ENTRY_SIZE
        dex
        .endrepeat
        bne next_track
        sta blocks_free_low
        rts
.endproc
