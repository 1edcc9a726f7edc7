; Finding a place on the track. A routine that fails here ends the job, and does not return.

SYNC_TRIES      = 90    ; about two turns of the disk
SYNC_PATIENCE   = 8     ; in units of 2,800 cycles
HEADER_START    = $52   ; the first GCR byte of a header
HEADER_BYTES    = 8     ; the GCR bytes that matter

timed_block
; Out: Y = 0, and the next byte that is read is the first after the mark.  Keeps X and the carry.
.proc wait_for_sync
        php
        lda #SYNC_PATIENCE
        ldy #0
        sec
look:
        bit DISK_PORT
        bpl found
        iny
        bne look
        sbc #1
        bne look
        lda #RESULT_NO_SYNC
        jmp finish_job
found:
        plp
        lda HEAD
        ldy #0
        clv
        rts
.endproc

block
; Read whichever header comes next, and learn the head's track from it.
.proc read_any_header
        ldx #SYNC_TRIES
next_mark:
        jsr wait_for_sync
        read_head
        cmp #HEADER_START
        beq store
        dex
        bne next_mark
        beq no_header
next_byte:
        read_head
store:
        sta header_gcr,y
        iny
        cpy #HEADER_BYTES
        bne next_byte

        jsr decode_header
        jsr sum_of_header
        cmp header_checksum
        bne :+
        lda header_track
        sta head_track
        rts
:       lda #RESULT_HEADER_CHECKSUM
        jmp finish_job
.endproc

.proc no_header
        lda #RESULT_NO_HEADER
        jmp finish_job
.endproc

; Wait until the header of the job's sector has just passed.
.proc find_job_header
        ldy #1
:       lda (job_block_pointer),y
        sta header_track,y
        lda disk_id,y
        sta header_id,y
        dey
        bpl :-
.endproc                ; falls through

; The same for the header that header_id, header_track and header_sector describe.
.proc find_header
        jsr sum_of_header
        sta header_checksum
        jsr encode_header
        ldx #SYNC_TRIES + 1
next_mark:
        dex
        beq no_header
        jsr wait_for_sync
:       read_head
        cmp header_gcr,y
        bne next_mark
        iny
        cpy #HEADER_BYTES
        bne :-
        rts
.endproc

.proc find_data_block
        jsr find_job_header
        jmp wait_for_sync
.endproc

.proc sum_of_header
        lda header_sector
        eor header_track
        eor header_id + 1
        eor header_id
        rts
.endproc

block
; On the disk, a header is its mark and then the five bytes from header_checksum down to header_id.
.proc decode_header
        ldy #4
        jsr decode_half
        lda plain_group + 1
        sta header_checksum
        lda plain_group + 2
        sta header_sector
        lda plain_group + 3
        sta header_track
        ldy #9
        jsr decode_half
        ldx plain_group
        stx header_id + 1
        ldx plain_group + 1
        stx header_id
        rts

; In: Y = the index of the half's last byte.
decode_half:
        ldx #4
:       lda header_gcr,y
        sta gcr_group,x
        dey
        dex
        bpl :-
        jmp decode_fetched_group
.endproc

; A macro, since this is where a job takes the stack deepest.
.macro encode_half offset
        jsr encode_in_place
        ldx #4
:       lda gcr_group,x
        sta header_gcr + offset,x
        dex
        bpl :-
.endmacro

block
.proc encode_header
        ldx header_mark
        stx plain_group
        ldx header_checksum
        stx plain_group + 1
        ldx header_sector
        stx plain_group + 2
        ldx header_track
        stx plain_group + 3
        encode_half 0
        ldx header_id + 1
        stx plain_group
        ldx header_id
        stx plain_group + 1
        ldx #0
        stx plain_group + 2
        stx plain_group + 3
        encode_half 5
        rts
.endproc
