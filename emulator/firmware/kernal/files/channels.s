; Choosing the input and the output, and moving single characters. Errors: carry set, A = the number.

; CHKIN: read from file number X.  Changes: A, X.
.proc select_input
        jsr select_open_file
        bcc select_current_input
        rts
.endproc

.proc select_current_input
        lda device_number
        cmp #FIRST_BUS_DEVICE
        bcc accept
        jsr bus_talk
        lda secondary_address
        bmi no_secondary
        jsr bus_talk_second
        jmp addressed
no_secondary:
        jsr turn_bus_around
addressed:
        jsr check_device_present
        bcs done
accept:
        sta input_device
        jmp succeed
done:
        rts
.endproc

block
; CHKOUT: write to file number X.  Changes: A, X.
.proc select_output
        jsr select_open_file
        bcc select_current_output
        rts
.endproc

.proc select_current_output
        lda device_number
        bne :+
        lda #IO_NOT_OUTPUT_FILE
        jmp io_error
:       cmp #FIRST_BUS_DEVICE
        bcc accept
        jsr bus_listen
        lda secondary_address
        bmi no_secondary
        jsr bus_second
        jmp addressed
no_secondary:
        jsr release_attention
addressed:
        jsr check_device_present
        bcs done
accept:
        sta output_device
        jmp succeed
done:
        rts
.endproc

block
; Make file number X the current one, with a fresh status; or fail.
.proc select_open_file
        jsr find_file_in_x
        bcs :+
        jmp select_file
:       lda #IO_FILE_NOT_OPEN
        jmp io_error
.endproc

block
; Out: A and X = the current device, if it answered; or an error.
.proc check_device_present
        bit io_status
        bmi device_not_present
        lda device_number
        tax
.endproc

; In: A = the current device.  Out: Z set, carry clear.
.proc succeed
        cmp device_number
        clc
        rts
.endproc

.proc device_not_present
        lda #IO_DEVICE_NOT_PRESENT
        jmp io_error
.endproc

block
; CLALL: forget all files, without telling their devices.
.proc forget_all_files
        ldx #0
        stx open_file_count
.endproc

; CLRCHN: back to the keyboard and the screen.  Changes: A, X.
.proc reset_channels
        ldx #SCREEN_DEVICE
        cpx output_device
        bcs :+
        jsr bus_unlisten
:       cpx input_device
        bcs default_devices
        jsr bus_untalk
.endproc

.proc default_devices
        ldx #SCREEN_DEVICE
        lda #KEYBOARD_DEVICE
        sta input_device
        stx output_device
        rts
.endproc

block
; GETIN: a key, or 0 if there is none; from other devices, as CHRIN.  Changes: A, X, Y.
.proc get_character
        lda input_device
        bne read_character
        jmp get_key
.endproc

; CHRIN.  Out: A, carry clear.  Keeps X and Y.
.proc read_character
        lda input_device
        bne :+
        jmp read_keyboard
:       cmp #FIRST_BUS_DEVICE
        bcs :+
        jmp read_screen
:       lda io_status
        bne at_end
        jmp bus_read
at_end:
        clc
        lda #PETSCII_RETURN
        rts
.endproc

block
; CHROUT.  In: A.  Out: carry clear.  Keeps A, X and Y.
.proc write_character
        pha
        lda #SCREEN_DEVICE
        cmp output_device
        pla
        bcc :+
        jmp print_on_screen
:       jmp bus_write
.endproc
