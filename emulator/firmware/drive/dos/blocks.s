; Direct access: "#", U1, U2 and the block commands.

ARGUMENTS       = 4
block_channel   = arguments
block_position  = arguments + 1
block_track     = arguments + 2
block_sector    = arguments + 3

; Open "#", or "#2" for a certain buffer.
.proc open_buffer
        jsr initialize_if_changed
        lda command_length
        cmp #2
        bcs certain
        jsr find_free_buffer
        bcc claim
        bcs no_channel
certain:
        ldy #1
        jsr parse_number
        cmp #BAM_BUFFER
        bcs no_channel
        tax
        lda buffer_uses,x
        bne no_channel
claim:
        lda #0
        sta buffer_ends,x
        lda #NEWLY_DIRECT
        jsr claim_buffer
        ldy #1
        jmp set_cursor
.endproc

.proc no_channel
        fail STATUS_NO_CHANNEL
.endproc

; Read the arguments, and take up the direct-access channel that the first one names.
.proc begin_block_command
        lda #':'
        jsr find_in_command
        bcc :+
        ldy #3
:       ldx #0
:       jsr parse_number
        sta arguments,x
        inx
        cpx #ARGUMENTS
        bne :-
        lda block_channel
        and #$0F
        sta secondary_address
        cmp #COMMAND_CHANNEL
        beq no_channel
        jsr find_channel
        bcs no_channel
        bpl no_channel
        stx job_buffer
        lda block_track
        sta track
        lda block_sector
        sta sector
        rts
.endproc

block
; Out: Y = the index after the first A in the command. Carry set if there is none.  Keeps A and X.
.proc find_in_command
        ldy #0
.endproc                ; falls through

; The same from index Y on.
.proc find_further_in_command
        cpy command_length
        bcs done
        iny
        cmp command - 1,y
        bne find_further_in_command
        clc
done:
        rts
.endproc

; Out: A = the next decimal number from index Y of the command, or 0; Y = the index after it.  Keeps X.
.proc parse_number
        lda #0
        sta scratch
:       jsr take_digit
        bcc more
        cpy command_length
        bcc :-
        bcs done
more:
        sta scratch + 1
        lda scratch
        asl
        asl
        clc
        adc scratch
        asl
        clc
        adc scratch + 1
        sta scratch
        jsr take_digit
        bcc more
done:
        lda scratch
        rts

; Out: carry clear if A is a digit's value.
take_digit:
        cpy command_length
        bcs :+
        lda command,y
        iny
        eor #'0'
        cmp #10
:       rts
.endproc

block
.proc block_command
        lda #'-'
        jsr find_in_command
        bcs unknown
        lda command,y
        cmp #'R'
        beq read_counted
        cmp #'W'
        beq write_counted
        cmp #'P'
        beq position
        cmp #'E'
        beq execute
        cmp #'A'
        beq refuse
        cmp #'F'
        beq refuse
unknown:
        jmp unknown_command
refuse:
        jmp refuse_request

position:
        jsr begin_block_command
        ldy block_position
        jmp move_direct_cursor

execute:
        jsr read_command
        jsr point_at_channel
        jmp (pointer)

; B-R and B-W keep the count of bytes in the block's first byte.
read_counted:
        jsr read_command
        jsr point_at_channel
        lda (pointer),y
        sta buffer_ends,x
        iny
        jmp set_cursor

write_counted:
        jsr begin_block_command
        jsr point_at_channel
        dey
        bne :+
        iny
:       tya
        ldy #0
        sta (pointer),y
        iny
        jsr move_direct_cursor
        jmp write_channel
.endproc

.proc write_command
        jsr begin_block_command
.endproc                ; falls through

.proc write_channel
        jsr aim_at_block
        jmp write_block
.endproc

.proc read_command
        jsr begin_block_command
        lda #$FF
        sta buffer_ends,x
        ldy #0
        jsr move_direct_cursor
        jmp fetch_block
.endproc
