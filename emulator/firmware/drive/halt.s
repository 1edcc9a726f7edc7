; What this firmware cannot do, it must not answer wrongly. It leaves a mark, which drive_halt.py reads, and stops.

halt_mark       = status_message
MARK_SIZE       = 8
halt_address    = halt_mark + MARK_SIZE

; For a command or a file name, which is still at `command`.
.proc refuse_request
        ldx #request_mark - marks
        jmp leave_mark
.endproc

; For a jump to the address in A (high) and Y (low).
.proc refuse_address
        sty halt_address
        sta halt_address + 1
        ldx #address_mark - marks
.endproc                ; falls through

.proc leave_mark
        sei
        ldy #0
:       lda marks,x
        sta halt_mark,y
        inx
        iny
        cpy #MARK_SIZE
        bne :-
        jmp halt
.endproc

marks:
request_mark:
        .byte "UNSERVED"
address_mark:
        .byte "NO ENTRY"

section "Reset, interrupt and idling"
fixed $C0F0                             ; ours alone: loops for ever, after a request that the firmware does not serve
halt:
        jmp halt
