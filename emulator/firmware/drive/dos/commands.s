; The command channel: which command has come, and those for the drive's memory and its user table.

; Carry out the text at `command`, whose length is command_index: a command, or the name of a file to open.
.proc execute_command
        jsr report_ok
        ldx command_index
        lda #0
        sta command_index
        sta command_waiting
        cpx #COMMAND_SIZE
        bcc :+
        fail STATUS_LONG_COMMAND
:       jsr drop_return
        stx command_length
        lda secondary_address
        cmp #COMMAND_CHANNEL
        beq :+
        jmp open_channel

:       lda command
        cmp #'M'
        beq memory_command
        cmp #'U'
        bne :+
        jmp user_command
:       cmp #'B'
        bne :+
        jmp block_command
:       cmp #'I'
        bne :+
        jmp initialize_command
:       ldx #unserved_end - unserved - 1
:       cmp unserved,x
        beq refuse
        dex
        bpl :-
        bmi unknown_command
refuse:
        jmp refuse_request
unserved:
        .byte "&CDNPRSV"
unserved_end:
.endproc

.proc unknown_command
        fail STATUS_UNKNOWN_COMMAND
.endproc

; In and out: X = the command's length. A RETURN in one of its last two places ends it, but not in its first.
.proc drop_return
        lda #RETURN
        cpx #2
        bcc done
        cmp command - 1,x
        beq one
        cpx #3
        bcc done
        cmp command - 2,x
        bne done
        dex
one:
        dex
done:
        rts
.endproc

memory_address  = command + 3
memory_count    = command + 5
memory_bytes    = command + 6

.proc memory_command
        lda command + 1
        cmp #'-'
        bne unknown_command
        ldx memory_address
        ldy memory_address + 1
        stx pointer
        sty pointer + 1
        lda command + 2
        cmp #'R'
        beq read_memory
        cmp #'W'
        beq write_memory
        cmp #'E'
        bne unknown_command
.endproc                ; falls through

; The code gets the original's registers, and starts as there: about 1,200 cycles after the end of ATN.
.proc execute_memory
        ldx #3
        ldy #0
        cmp #'E'
        jmp (pointer)
.endproc

; It reads no further than the end of the page.
.proc read_memory
        lda command_length
        cmp #memory_count - command + 1
        lda #0
        bcc :+
        lda memory_count
        sbc #1
:       clc
        adc pointer
        bcc :+
        lda #$FF
:       jmp offer_bytes
.endproc

.proc write_memory
        ldy #0
:       lda memory_bytes,y
        sta (pointer),y
        iny
        cpy memory_count
        bcc :-
        rts
.endproc

block
; U1 to U: are also spelt UA to UJ.
.proc user_command
        lda command + 1
        cmp #'0'
        beq reset_user_table
        sec
        sbc #1
        and #$0F
        asl
        tay
        lda (user_table),y
        sta user_pointer
        iny
        lda (user_table),y
        sta user_pointer + 1
        jsr :+
        jmp end_command
:       jmp (user_pointer)
.endproc

.proc reset_user_table
        ldx #<user_commands
        stx user_table
        ldx #>user_commands
        stx user_table + 1
        rts
.endproc

block
.proc restart_or_set_pace
        ldx #0
        lda command + 2
        cmp #'+'
        beq :+
        inx
        cmp #'-'
        beq :+
        jmp (restart_vector)
:       stx short_bits
        rts
.endproc

block
.proc end_command
        lda error_pending
        bne clear_command
        jsr report_ok
.endproc                ; falls through

.proc clear_command
        ldy #COMMAND_SIZE
        lda #0
:       sta command - 1,y
        dey
        bne :-
        rts
.endproc
