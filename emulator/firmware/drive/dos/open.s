; Opening a file to read it. Writing, relative files and the directory's listing are not served.

LOAD_CHANNEL    = 0
SAVE_CHANNEL    = 1

ANY_TYPE        = 0
TYPE_PRG        = 2
TYPE_REL        = 4
TYPE_BITS       = $07

; A directory entry.
ENTRY_TYPE      = 2     ; bit 7: it was closed
ENTRY_TRACK     = 3
ENTRY_SECTOR    = 4
ENTRY_NAME      = 5
NAME_SIZE       = 16
ENTRY_SIZE      = 32
PADDING         = $A0

.proc open_channel
        jsr close_channel
        lda command
        cmp #'#'
        bne :+
        jmp open_buffer
:       cmp #'$'
        beq refuse
        ldx secondary_address
        cpx #SAVE_CHANNEL
        beq refuse
        jsr parse_name
        lda disk_changed
        beq :+
        lda #0
        sta last_program_track
:       jsr initialize_if_changed
        beq :+
        fail STATUS_NOT_READY
:       jsr light_led
        jsr find_free_buffer
        bcc :+
        jmp no_channel
:       jsr wants_any_program
        bne search
        lda last_program_track
        beq search
        ldy last_program_sector
        jmp start_reading
search:
        jmp open_by_name
refuse:
        jmp refuse_request
.endproc

; Out: Z set for LOAD "*".  Keeps X and Y.
.proc wants_any_program
        lda command
        eor #'*'
        ora secondary_address
        rts
.endproc

block
; Take "0:NAME,S,R" apart.  Out: name_start, name_end, wanted_type, accepts_unclosed.
.proc parse_name
        ldx #ANY_TYPE
        stx accepts_unclosed
        lda secondary_address
        bne :+
        ldx #TYPE_PRG
:       stx wanted_type
        lda #':'
        jsr find_in_command
        bcc with_drive
        ldy #0
        beq name
with_drive:
        lda command - 2,y
        cmp #'1'
        bne name
        fail STATUS_NOT_READY
name:
        sty name_start
:       cpy command_length
        bcs :+
        lda command,y
        cmp #','
        beq :+
        cmp #'='
        beq :+
        iny
        bne :-
:       sty name_end

next_option:
        lda #','
        jsr find_further_in_command
        bcs done
        cpy command_length
        bcs done
        lda command,y
        ldx #TYPE_REL - 1
:       cmp type_letters - 1,x
        bne :+
        stx wanted_type
:       dex
        bne :--
        cmp #'L'
        beq refuse
        ldx secondary_address           ; LOAD always reads
        beq next_option
        cmp #'W'
        beq refuse
        cmp #'A'
        beq refuse
        cmp #'M'
        bne next_option
        sta accepts_unclosed
        beq next_option
done:
        rts
refuse:
        jmp refuse_request
type_letters:
        .byte "SPU"
.endproc

block
; The directory and the file's first block land in the same buffers as on the original, if those are free.
.proc open_by_name
        lda #1
        sta has_searched
        jsr find_free_buffer
        stx directory_buffer
        jsr find_next_free_buffer
        bcc :+
        ldx directory_buffer
:       stx channel_buffer
        jsr find_entry

        ldy #ENTRY_TYPE
        lda (entry_pointer),y
        bmi :+
        ldx accepts_unclosed
        bne :+
        fail STATUS_UNCLOSED_FILE
:       and #TYPE_BITS
        ldx wanted_type
        beq :+
        cmp wanted_type
        beq :+
        fail STATUS_TYPE_MISMATCH
:       cmp #TYPE_REL
        bne :+
        jmp refuse_request

:       ldy #ENTRY_TRACK
        lda (entry_pointer),y
        tax
        iny
        lda (entry_pointer),y
        tay
        txa
        ldx channel_buffer
.endproc                ; falls through

; In: A = the file's first track, Y = its sector, X = a free buffer.
.proc start_reading
        sta track
        sta file_track
        sty sector
        sty file_sector
        ldy secondary_address
        bne :+
        sta last_program_track
        lda sector
        sta last_program_sector
:       lda #EXHAUSTED
        jsr claim_buffer
        jmp read_file_block
.endproc

block
; Out: entry_pointer = the first entry that fits. Ends the command if there is none.
.proc find_entry
        ldx directory_buffer
        stx job_buffer
        lda buffer_pages,x
        sta entry_pointer + 1
        lda #0
        sta entry_pointer
        ldx #DIRECTORY_TRACK
        lda #1
next_block:
        stx track
        sta sector
        jsr fetch_block
next_entry:
        jsr entry_fits
        beq found
        lda entry_pointer
        clc
        adc #ENTRY_SIZE
        sta entry_pointer
        bne next_entry
        tay
        lda (entry_pointer),y
        beq not_found
        tax
        iny
        lda (entry_pointer),y
        jmp next_block
not_found:
        fail STATUS_NOT_FOUND
found:
        rts
.endproc

; Out: Z set if the entry at entry_pointer fits the name.
.proc entry_fits
        ldy #ENTRY_TYPE
        lda (entry_pointer),y
        beq no
        jsr wants_any_program
        bne compare
        lda (entry_pointer),y
        and #TYPE_BITS
        cmp wanted_type
        rts

compare:
        ldy #ENTRY_NAME
        ldx name_start
next_letter:
        cpy #ENTRY_NAME + NAME_SIZE
        beq done
        lda (entry_pointer),y
        cpx name_end
        bne :+
        cmp #PADDING
        rts
:       lda command,x
        cmp #'*'
        beq done
        cmp (entry_pointer),y
        beq fits
        cmp #'?'
        bne done
        lda (entry_pointer),y
        cmp #PADDING
        beq no
fits:
        inx
        iny
        bne next_letter
no:
        lda #1
done:
        rts
.endproc
