; The jobs that read, write and verify a sector's data. Each ends its job.

HEADER_GAP      = 9
SYNC_BYTES      = 5

; In: A = job_kind.
.proc transfer_sector
        tax
        bne :+
        jmp read_sector
:       cmp #JOB_WRITE & JOB_KIND
        bne :+
        jmp write_sector
:       jsr prepare_buffer
        jmp verify_sector
.endproc

timed_block
.proc read_sector
        jsr find_data_block
.endproc                ; falls through

; In: Y = 0.
.proc read_data_block
:       read_head
        sta (buffer_pointer),y
        iny
        bne :-
        ldx #<READ_OVERFLOW
:       read_head
        sta STACK,x
        inx
        bne :-

        jsr decode_buffer
        lda #RESULT_NO_DATA
        ldx data_mark_found
        cpx data_mark
        bne failed
        jsr buffer_checksum
        eor data_checksum
        bne :+
        jmp job_done
:       lda #RESULT_DATA_CHECKSUM
failed:
        jmp finish_job
.endproc

timed_block
.proc write_sector
        lda #WRITABLE
        bit DISK_PORT
        bne :+
        lda #RESULT_PROTECTED
        jmp finish_job
:       jsr prepare_buffer
        jsr find_job_header
        ldx #HEADER_GAP + 1             ; the header's last bytes are still to come
:       read_head
        dex
        bne :-

        dex
        stx HEAD
        stx DISK_VIA + VIA_DIRECTION_A
        lda #WRITE_MODE | BYTE_SETS_OVERFLOW
        sta HEAD_CONTROL
        txa
        ldy #SYNC_BYTES
:       write_head
        dey
        bne :-
        ldx #<WRITE_OVERFLOW
:       lda STACK,x
        write_head
        inx
        bne :-
:       lda (buffer_pointer),y
        write_head
        iny
        bne :-
        write_head                      ; while the last byte is shifted out
        jsr switch_to_reading
.endproc                ; falls through

; In: the buffer as GCR.
.proc verify_sector
        jsr find_data_block
        ldx #<WRITE_OVERFLOW
:       read_head
        cmp STACK,x
        bne differs
        inx
        bne :-
:       read_head
        cmp (buffer_pointer),y
        bne differs
        iny
        cpy #$FD                        ; the rest is padding
        bne :-
        jmp job_done
differs:
        lda #RESULT_VERIFY
        jmp finish_job
.endproc

block
.proc prepare_buffer
        jsr buffer_checksum
        sta data_checksum
        jmp encode_buffer
.endproc

; Out: A = the checksum of the page at buffer_pointer, Y = 0.  Keeps X.
.proc buffer_checksum
        ldy #0
        tya
:       eor (buffer_pointer),y
        dey
        bne :-
        rts
.endproc

; Out: A = 0.  Keeps X and Y.
.proc switch_to_reading
        set_bits HEAD_CONTROL, READ_MODE
        lda #0
        sta DISK_VIA + VIA_DIRECTION_A
        rts
.endproc
