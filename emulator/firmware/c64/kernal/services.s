; Routines that only other people's programs call, by way of entry_points.s.

; The pause after a tape's FOUND message:
; until the clock's middle byte reads A + 2, or a key of RUN/STOP's column is down.
.proc pause_for_key
        adc #2
wait:
        ldy stop_key_row
        cpy #$FF
        bne done
        cmp jiffy_clock+1
        bne wait
done:
        rts
.endproc

block
; Keeps A, X and Y.
.proc pause_a_millisecond
        pha
        lda #183
        jsr pause_for_bus
        pla
        rts
.endproc

block
; Fail with the error that the calling entry of numbered_io_errors stands for.
.proc io_error_by_caller
        pla
        sec
        sbc #<numbered_io_errors
        ldx #0
        sec
:       inx
        sbc #3
        bcs :-
        pla
        txa
        jmp io_error
.endproc

block
.proc rewind_save_pointer
        lda save_start
        sta save_pointer
        lda save_start+1
        sta save_pointer+1
        rts
.endproc
