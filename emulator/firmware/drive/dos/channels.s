; A channel is one buffer: the current block of a file that is being read, or a block that the program handles itself.

CLOSED = $FF

; Out: carry set if secondary_address is closed; else X = channel_buffer, and A and N tell its use.
.proc find_channel
        ldx secondary_address
        lda channel_buffers,x
        cmp #BAM_BUFFER
        bcs :+
        sta channel_buffer
        tax
        lda buffer_uses,x
:       rts
.endproc

; Out: X = the first free buffer, in the order in which the original hands them out. Carry set if there is none.
.proc find_free_buffer
        ldy has_searched
.endproc                ; falls through

; The same, from place Y of that order.  Out: Y = the next place.
.proc find_next_free_buffer
        ldx order,y
        sec
        bmi done
        iny
        lda buffer_uses,x
        bne find_next_free_buffer
        clc
done:
        rts
order:
        .byte 3, 2, 1, 0, 3, CLOSED     ; once the directory has been searched, buffer 3 comes last
.endproc

; Give buffer X to secondary_address, for the use in A.  Keeps X.
.proc claim_buffer
        sta buffer_uses,x
        stx channel_buffer
        txa
        ldy secondary_address
        sta channel_buffers,y
        rts
.endproc

block
.proc close_command
        lda secondary_address
        cmp #COMMAND_CHANNEL
        beq close_all_channels
.endproc                ; falls through

.proc close_channel
        jsr find_channel
        bcs :+
        lda #FREE
        sta buffer_uses,x
        lda #CLOSED
        ldx secondary_address
        sta channel_buffers,x
:       rts
.endproc

.proc close_all_channels
        lda #CLOSED
        ldx #COMMAND_CHANNEL - 1
:       sta channel_buffers,x
        dex
        bpl :-
        lda #FREE
        ldx #BAM_BUFFER - 1
:       sta buffer_uses,x
        dex
        bpl :-
        rts
.endproc

block
; Out: pointer = the start of channel_buffer, Y = its cursor, X = channel_buffer.  Keeps A.
.proc point_at_channel
        pha
        lda channel_buffer
        tax
        asl
        tay
        lda buffer_pages,x
        sta pointer + 1
        lda #0
        sta pointer
        lda buffer_cursors,y
        tay
        pla
        rts
.endproc

; Put channel_buffer's cursor at index Y.
.proc set_cursor
        lda channel_buffer
        asl
        tax
        sty buffer_cursors,x
        rts
.endproc

; Store A in the direct-access channel.
.proc write_to_buffer
        jsr point_at_channel
        sta (pointer),y
        iny
.endproc                ; falls through

; The same as set_cursor, for a direct-access channel.
.proc move_direct_cursor
        ldx channel_buffer
        lda #DIRECT
        sta buffer_uses,x
        bne set_cursor
.endproc

block
; Out: A = the next byte of secondary_address, and is_last_byte. Carry set if there is none.
.proc peek_channel
        lda secondary_address
        cmp #COMMAND_CHANNEL
        bne :+
        lda #AT_LAST_BYTE
        cmp status_state
        ror is_last_byte
        lda status_byte
        clc
        rts

:       jsr find_channel
        bcs done
        cmp #EXHAUSTED
        beq done
        jsr point_at_channel
        cmp #READING
        beq of_file
        tya
        eor buffer_ends,x
        cmp #1
        ror
        eor #$80
        sta is_last_byte
        lda buffer_uses,x
        cmp #NEWLY_DIRECT
        bne fetch
        txa
        clc
        rts

of_file:
        tya
        cmp buffer_ends,x
        ror is_last_byte
        ldx #0
        lda (pointer,x)
        beq fetch
        lsr is_last_byte                ; another block follows
fetch:
        lda (pointer),y
        clc
done:
        rts
.endproc

block
; The byte from peek_channel has been sent.
.proc advance_channel
        lda secondary_address
        cmp #COMMAND_CHANNEL
        bne :+
        jmp advance_status
:       jsr point_at_channel
        iny
        lda buffer_uses,x
        bpl of_file
        bit is_last_byte
        bpl :+
        ldy #1
:       jmp move_direct_cursor

of_file:
        bit is_last_byte
        bmi exhausted
        tya
        beq next_block
        jmp set_cursor
next_block:
        lda (pointer),y
        sta track
        iny
        lda (pointer),y
        sta sector
        cli
        jsr read_file_block
        sei
        rts
exhausted:
        lda #EXHAUSTED
        sta buffer_uses,x
        rts
.endproc

; Go on with the file of channel_buffer at track and sector.
.proc read_file_block
        ldx channel_buffer
        stx job_buffer
        lda #EXHAUSTED                  ; in case the block cannot be read
        sta buffer_uses,x
        jsr fetch_block
        jsr point_at_channel
        lda #READING
        sta buffer_uses,x
        ldy #1
        lda (pointer),y
        sta buffer_ends,x
        iny
        jmp set_cursor
.endproc
