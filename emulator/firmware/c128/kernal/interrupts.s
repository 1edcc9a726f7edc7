; What IRQ, NMI and BRK do, once the stubs of entry_points.s have saved the registers and selected bank 15.

PAL_FRAMES_PER_EXTRA_JIFFY = 5

.proc finish_irq
        bit CIA_1 + CIA_INTERRUPTS
        lda #1
        and init_status
        beq done
        jsr BASIC_IRQ_ENTRY
done:
        jmp leave_interrupt
.endproc

block
.proc handle_break
        jmp (brk_vector)
.endproc

block
.proc handle_nmi
        cld
        ldy #$7F
        sty CIA_2 + CIA_INTERRUPTS
        bit CIA_2 + CIA_INTERRUPTS
        bmi ignore
        jsr sample_stop_key
        jsr STOP
        beq warm_start
ignore:
        jmp leave_interrupt
.endproc

; RUN/STOP with RESTORE.
.proc warm_start
        jsr restore_vectors
        jsr init_io
        jsr init_editor
        jmp (restart_vector)
.endproc

block
; UDTIM, once a frame. PAL has 50 of them a second, so every fifth counts twice.  Changes: A, X.
.proc update_clock
        ldx #<-3
borrow:
        lda jiffy_countdown + 3 - 256,x
        dec jiffy_countdown + 3 - 256,x
        cmp #0
        bne count
        inx
        bne borrow
count:
        bit is_pal
        bpl done
        dec pal_countdown
        bpl done
        lda #PAL_FRAMES_PER_EXTRA_JIFFY
        sta pal_countdown
        jsr update_clock
done:
        jmp count_jiffy
.endproc
