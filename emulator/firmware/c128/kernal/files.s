; The C128's additions to the file calls.

COMMAND_CHANNEL = BUS_DATA | 15
FIRST_DRIVE     = 8

; CLOSE file number A.
; With carry set, a drive is not told that its command channel closes: that would close its other files.
.proc close_or_forget_file
        bcc close
        jsr find_file
        bcs close
        jsr select_file
        cmp #FIRST_DRIVE
        bcc tell_device
        lda secondary_address
        cmp #COMMAND_CHANNEL
        bne tell_device
        jmp forget_file
tell_device:
        lda file_number
close:
        jmp close_file
.endproc

block
; CLOSE_ALL: close every file on device A.  Changes: A, X, Y.
.proc close_files_on_device
        sta device_number
        cmp input_device
        bne :+
        ldx #KEYBOARD_DEVICE
        stx input_device
:       cmp output_device
        bne search
        ldx #SCREEN_DEVICE
        stx output_device
search:
        ldx open_file_count
next:
        dex
        bmi done
        lda open_file_devices,x
        cmp device_number
        bne next
        lda open_file_numbers,x
        clc
        jsr CLOSE
        jmp search
done:
        lda device_number
        cpx #0              ; N is set, as by the original
        clv
        clc
        rts
.endproc

block
; LKUPSA: look for secondary address Y, as the table holds it.  Out: as below.
.proc look_up_secondary
        tya
        ldx open_file_count
next:
        sec
        dex
        bmi done
        cmp open_file_secondaries,x
        bne next
        clc
        bcc report_file
done:
        rts
.endproc

; LKUPLA: look for file number A.  Out: carry set if it is not open; else A = number, X = device, Y = secondary address.
.proc look_up_file
        jsr find_file
        bcc report_file
        rts
.endproc

.proc report_file
        jsr select_file
        tax
        ldy secondary_address
        lda file_number
        rts
.endproc

block
; Bus timing needs 1 MHz, and no sprite or interrupt that takes cycles away.  Changes: A.
.proc steady_the_processor
        sei
        lda keep_speed
        ora saved_speed
        bne done
        lda VIC_SPRITES_ON
        sta saved_sprites
        lda VIC_SPEED                   ; its unused bits read as 1, so this is never 0
        sta saved_speed
        lda #0
        sta VIC_SPRITES_ON
        sta VIC_SPEED
done:
        rts
.endproc

block
; Changes: A.
.proc restore_the_processor
        lda saved_speed
        beq done
        sta VIC_SPEED
        lda saved_sprites
        sta VIC_SPRITES_ON
        lda #0
        sta saved_speed
done:
        cli
        rts
.endproc

block
; PRIMM: print the text that follows the JSR, up to a 0, and go on behind it.  Keeps A, X and Y.
.proc print_inline
        push_registers
next:
        tsx
        inc $0104,x
        bne :+
        inc $0105,x
:       lda $0105,x
        sta inline_text+1
        ldy $0104,x
        sty inline_text
        ldy #0
        lda (inline_text),y
        beq done
        jsr CHROUT
        jmp next
done:
        pull_registers
        rts
.endproc

block
; In: A = a number below 100.  Out: X and A = its two digits, as characters.
.proc to_two_digits
        ldx #'0'
next:
        cmp #10
        bcc done
        sbc #10
        inx
        bne next
done:
        ora #'0'
        rts
.endproc
