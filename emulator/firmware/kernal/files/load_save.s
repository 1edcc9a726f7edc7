; LOAD, VERIFY and SAVE over the serial bus. Errors: carry set, A = the number.

LOAD_CHANNEL = BUS_DATA | 0
SAVE_CHANNEL = BUS_DATA | 1

; LOAD.  In: A = 0 to load, else verify; X/Y = where, if the secondary address is 0.
.proc start_load
        sty load_start+1
        stx load_start
        jmp (load_vector)
.endproc

block
; Out: X/Y = the address after the last byte.
.proc load_or_verify
        ldx #0
        stx io_status
        jsr check_transfer
        bcs failed
        jsr announce_search
        ldx secondary_address
        lda #LOAD_CHANNEL
        sta secondary_address
        jsr open_on_bus
        bcs failed
        lda device_number
        jsr bus_talk
        lda #LOAD_CHANNEL
        jsr bus_talk_second
        jsr bus_read
        tay
        lda io_status
        and #STATUS_READ_TIMEOUT
        bne not_found
        jsr bus_read
        cpx #0
        bne :+
        ldy load_start
        lda load_start+1
:       sty transfer_end
        sta transfer_end+1
        sty save_pointer
        sta save_pointer+1
        jsr announce_load
        jmp receive_file
not_found:
        lda #IO_FILE_NOT_FOUND
        jmp io_error
failed:
        rts
.endproc

block
.proc receive_file
        lda #<~STATUS_READ_TIMEOUT
        and io_status
        sta io_status
        jsr STOP
        beq stop_transfer
        jsr bus_read
        tax
        lda #STATUS_READ_TIMEOUT
        bit io_status
        bne receive_file
        ldy #0
        lda verifying
        bne compare
        txa
        sta_transfer transfer_end
        jmp advance
compare:
        stx bus_shifter
        lda_transfer transfer_end
        cmp bus_shifter
        beq advance
        lda #STATUS_MISMATCH
        jsr add_status
advance:
        inc transfer_end
        bne :+
        inc transfer_end+1
        check_load_limit
:       lda io_status
        and #STATUS_END_OF_FILE
        beq receive_file
.endproc

.proc end_load
        jsr bus_untalk
        jsr close_on_bus
.endproc

.proc report_load_end
        clc
        ldx transfer_end
        ldy transfer_end+1
        rts
.endproc

.proc stop_transfer
        jsr close_on_bus
        sec
        lda #IO_STOPPED
        rts
.endproc

block
; SAVE.  In: A = the zero-page address of a pointer to the start; X/Y = the address after the end.
.proc start_save
        sty transfer_end+1
        stx transfer_end
        tax
        lda 0,x
        sta save_start
        lda 1,x
        sta save_start+1
        jmp (save_vector)
.endproc

block
.proc save_file
        lda #SAVE_CHANNEL
        sta secondary_address
        jsr check_transfer
        bcs failed
        jsr open_on_bus
        bcs failed
        jsr announce_save
        lda #SAVE_CHANNEL
        jsr listen_on_channel
        lda save_start
        sta save_pointer
        jsr bus_write
        lda save_start+1
        sta save_pointer+1
        jsr bus_write
next_byte:
        jsr compare_save_pointer
        bcs finished
        ldy #0
        lda_transfer save_pointer
        jsr bus_write
        jsr advance_save_pointer
        jsr STOP
        bne next_byte
        jmp stop_transfer
finished:
        jsr bus_unlisten
        jmp close_on_bus
failed:
        rts
.endproc

block
; Out: carry set once save_pointer has reached transfer_end.  Changes: A.
.proc compare_save_pointer
        lda save_pointer
        cmp transfer_end
        lda save_pointer+1
        sbc transfer_end+1
        rts
.endproc

block
.proc advance_save_pointer
        increment_word save_pointer
        rts
.endproc

block
; A file to load or save needs a device on the bus, and a name.
.proc check_transfer
        lda #IO_ILLEGAL_DEVICE
        ldy device_number
        cpy #FIRST_BUS_DEVICE
        bcc refuse
        lda #IO_MISSING_FILE_NAME
        ldy file_name_length
        beq refuse
        clc
        rts
refuse:
        jmp io_error
.endproc
