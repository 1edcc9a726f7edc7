; The table of open files, and OPEN and CLOSE.

; Look up file number X, with a fresh status.
.proc find_file_in_x
        txa
        ldx #0
        stx io_status
.endproc

; Look up file number A.  Out: carry clear, Z set and X = its index; or carry set.  Keeps A and Y.
.proc find_file
        ldx open_file_count
next:
        sec
        dex
        bmi done
        cmp open_file_numbers,x
        bne next
        clc
done:
        rts
.endproc

block
; Make the file at index X the current one.  Out: A = its device.
.proc select_file
        lda open_file_secondaries,x
        sta secondary_address
        lda open_file_numbers,x
        sta file_number
        lda open_file_devices,x
        sta device_number
        rts
.endproc

block
; Write the current file's numbers at index X.  Out: A = its device.
.proc record_file
        lda secondary_address
        sta open_file_secondaries,x
        lda file_number
        sta open_file_numbers,x
        lda device_number
        sta open_file_devices,x
        rts
.endproc

block
; OPEN the file that SETLFS and SETNAM described.  Out: carry set and A = the error, if any.  Changes: A, X, Y.
.proc open_file
        ldx file_number
        jsr find_file_in_x
        lda #IO_FILE_OPEN
        bcc refuse
        lda #IO_TOO_MANY_FILES
        ldx open_file_count
        cpx #MAX_OPEN_FILES
        bcs refuse
        lda #BUS_DATA
        ora secondary_address
        sta secondary_address
        jsr record_file
        beq accept
        cmp #SCREEN_DEVICE
        bcs accept
        lda #IO_ILLEGAL_DEVICE  ; tape and RS-232
refuse:
        jmp io_error
accept:
        inc open_file_count
        cmp #FIRST_BUS_DEVICE
        bcs open_on_bus
        jmp succeed
.endproc

; Send the current file's name to its device.  Out: as for open_file.
.proc open_on_bus
        lda secondary_address
        bmi transfer_done
        ldy file_name_length
        beq transfer_done
        ldy #0
        sty io_status
        ora #BUS_OPEN
        jsr listen_on_channel
        bit io_status
        bpl send_file_name
        jmp device_not_present
.endproc

.proc send_file_name
        ldy #0
next:
        cpy file_name_length
        beq finish_listening
        lda_file_name
        jsr bus_write
        iny
        bne next
.endproc

; Close the current file at its device.  Out: carry clear.  Keeps X and Y.
.proc close_on_bus
        lda secondary_address
        bmi transfer_done
        lda device_number
.endproc

; The same at device A.
.proc close_channel_of_device
        jsr bus_listen
        lda #$0F
        and secondary_address
        ora #BUS_CLOSE
        jsr bus_second
.endproc

.proc finish_listening
        jsr bus_unlisten
.endproc
transfer_done:
        clc
        rts

block
; Make the current device listen.  In: A = the whole secondary address.
.proc listen_on_channel
        pha
        lda device_number
        jsr bus_listen
        pla
        jmp bus_second
.endproc

block
; CLOSE file number A, if it is open.  Out: carry clear.  Changes: A, X, Y.
.proc close_file
        jsr find_file
        bcc :+
        clc
        rts
:       jsr select_file
        cmp #FIRST_BUS_DEVICE
        bcc forget_file
        jsr close_on_bus
.endproc

; Drop the file at index X from the table; the last one takes its place.  Out: carry clear.
.proc forget_file
        txa
        dec open_file_count
        cpx open_file_count
        beq done
        ldy open_file_count
        lda open_file_devices,y
        sta open_file_devices,x
        lda open_file_numbers,y
        sta open_file_numbers,x
        lda open_file_secondaries,y
        sta open_file_secondaries,x
done:
        clc
        rts
.endproc
