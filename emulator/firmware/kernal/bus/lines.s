; The serial bus's three lines. Each routine changes A only.

.proc pull_clock
        lda #CLOCK_OUT
        bne pull_lines
.endproc

.proc pull_data
        lda #DATA_OUT
.endproc

; In: A = the lines.
.proc pull_lines
        ora BUS_PORT
        sta BUS_PORT
        rts
.endproc

.proc release_attention
        lda #<~ATN_OUT
        bne keep_lines
.endproc

.proc release_clock
        lda #<~CLOCK_OUT
        bne keep_lines
.endproc

.proc release_data
        lda #<~DATA_OUT
.endproc

; In: A = all bits but the lines to release.
.proc keep_lines
        and BUS_PORT
        sta BUS_PORT
        rts
.endproc

block
; Give up a transfer.  In: A = status bits.  Out: as report_free_bus.
.proc abandon_bus
        jsr add_status
        jsr free_bus
        after_bus_failure
.endproc

; Out: A = the port as it reads while nobody pulls a line, with N and Z; carry clear.
.proc report_free_bus
        lda BUS_PORT
        ora #CLOCK_IN | DATA_IN
        clc
        rts
.endproc

block
; Let go of ATN, and of the other lines once the devices have seen that.
.proc free_bus
        begin_bus_timing
        jsr release_attention
        lda #10
        jsr pause_for_bus
        lda #<~(CLOCK_OUT | DATA_OUT)
        jsr keep_lines
        end_bus_timing
        rts
.endproc

block
; Wait 5 cycles for each count in A.
.proc pause_for_bus
        sec
:       sbc #1
        bne :-
        rts
.endproc

block
; In: A = bits for io_status.
.proc add_status
        ora io_status
        sta io_status
        rts
.endproc
