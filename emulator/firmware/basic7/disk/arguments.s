; The arguments of the disk statements: "name", #file, Ddrive, Uunit, Bbank, Paddress, Iid, Llength, R and W.
; They may come in any order.

; In: A/Y = the arguments allowed, X = those required.  Out: the disk_ locations, and an empty command.
.proc parse_disk_arguments
        sta disk_allowed
        sty disk_allowed+1
        txa
        pha
        lda #0
        ldx #disk_id - disk_given - 1
:       sta disk_given,x
        dex
        bpl :-
        sta disk_command_length
        lda #DEFAULT_DRIVE_DEVICE
        sta disk_device
        lda current_bank
        sta disk_bank

        jsr chrgot
        beq done
        cmp #TOKEN_ON
        beq separator
argument:
        jsr parse_disk_argument
        jsr chrgot
        beq done
        cmp #','
        beq separator
        cmp #TOKEN_ON
        beq separator
        cmp #TOKEN_TO
        bne malformed
        lda disk_side
        bne malformed
        inc disk_side
separator:
        jsr chrget
        cmp #TOKEN_ON
        beq separator
        bne argument

done:
        lda disk_allowed
        eor #DISK_REPLACE
        and #DISK_REPLACE
        and disk_given
        bne malformed
        pla
        ora disk_given
        cmp disk_given
        bne malformed
        rts
malformed:
        jmp error_syntax
.endproc

block
; In: A = the argument's first character.
.proc parse_disk_argument
        ldx #kinds_end - kinds
next:
        dex
        dex
        dex
        bmi malformed
        cmp kinds,x
        bne next
        lda kinds+2,x
        pha
        lda kinds+1,x
        pha
        rts
malformed:
        jmp error_syntax

kinds:
        control_action PETSCII_QUOTE, parse_disk_name
        control_action '(', parse_disk_name
        control_action '#', parse_disk_file
        control_action 'D', parse_disk_drive
        control_action 'U', parse_disk_unit
        control_action 'B', parse_disk_bank
        control_action 'P', parse_disk_address
        control_action 'I', parse_disk_id
        control_action 'L', parse_disk_record_length
        control_action 'W', parse_disk_write
        control_action 'R', parse_disk_read
kinds_end:
.endproc

block
; Note an argument, which must be allowed and new.  In: A = its bit in the high byte.
.proc claim_high_argument
        ldx #1
        bne claim_argument
.endproc

; The same for one that has a namesake after TO.
.proc claim_sided_argument
        ldx disk_side
        beq claim_low_argument
        asl
.endproc

.proc claim_low_argument
        ldx #0
.endproc

.proc claim_argument
        and disk_allowed,x
        ora disk_given,x
        cmp disk_given,x
        beq malformed
        sta disk_given,x
        rts
malformed:
        jmp error_syntax
.endproc

block
; Step over an argument's letter. A variable after it needs parentheses.
.proc skip_disk_letter
        jsr chrget
        bcc done
        cmp #'('
        beq done
        jmp error_syntax
done:
        rts
.endproc

; Out: A and X.
.proc parse_disk_byte
        jsr skip_disk_letter
        jsr parse_byte
        txa
        rts
.endproc

block
.proc parse_disk_name
        lda #DISK_NAME
        jsr claim_sided_argument
        jsr parse_string
        tax
        beq missing
        ldy #0
        lda_var text_cursor
        cmp #'@'
        bne measure
        lda #DISK_REPLACE       ; whether that is allowed shows once all arguments are read
        ora disk_given
        sta disk_given
        dex
        iny
measure:
        cpx #DISK_NAME_SIZE + 1
        bcs too_long
        txa
        ldx disk_side
        sta disk_name_lengths,x
        lda disk_name_offsets,x
        tax
        adc #DISK_NAME_SIZE
        sta disk_command_length     ; idle as yet
copy:
        lda_var text_cursor
        sta disk_names,x
        iny
        inx
        cpx disk_command_length
        bne copy
        lda #0
        sta disk_command_length
        rts
missing:
        raise IO_MISSING_FILE_NAME
too_long:
        jmp error_string_too_long
.endproc

disk_name_offsets:
        .byte 0, DISK_NAME_SIZE

block
.proc parse_disk_file
        lda #DISK_FILE
        jsr claim_low_argument
        jsr parse_disk_byte
        beq bad_disk_quantity
        sta disk_file
        rts
.endproc

; The drive before TO is also the default after it.
.proc parse_disk_drive
        lda #DISK_DRIVE
        jsr claim_sided_argument
        jsr parse_disk_byte
        cmp #2
        bcs bad_disk_quantity
        ldx disk_side
        sta disk_drives,x
        sta disk_drives+1
        rts
.endproc

.proc parse_disk_bank
        lda #>DISK_BANK
        jsr claim_high_argument
        jsr parse_disk_byte
        cmp #16
        bcs bad_disk_quantity
        sta disk_bank
        rts
.endproc

.proc parse_disk_record_length
        lda #>(DISK_MODE | DISK_RELATIVE)
        jsr claim_disk_mode
        jsr parse_disk_byte
        beq bad_disk_quantity
        sta disk_record_length
        inx
        beq bad_disk_quantity
        rts
.endproc

bad_disk_quantity:
        jmp error_illegal_quantity

block
.proc parse_disk_unit
        LAST_DEVICE = 30
        jsr parse_disk_byte
        cmp #FIRST_BUS_DEVICE
        bcc illegal
        cmp #LAST_DEVICE + 1
        bcs illegal
        sta disk_device
        rts
illegal:
        raise IO_ILLEGAL_DEVICE
.endproc

block
.proc parse_disk_address
        lda #DISK_ADDRESS
        jsr claim_sided_argument
        jsr skip_disk_letter
        jsr parse_address
        ldx disk_side
        sta disk_addresses+2,x
        tya
        sta disk_addresses,x
        lda #0                          ; only the address has two sides
        sta disk_side
        rts
.endproc

block
; Two characters, as they stand in the text.
.proc parse_disk_id
        lda #>DISK_ID
        jsr claim_high_argument
        jsr chrget
        beq malformed
        sta disk_id
        jsr chrget
        beq malformed
        sta disk_id+1
        jmp chrget
malformed:
        jmp error_syntax
.endproc

block
; Reading is the default, but may not be named after TO.
.proc parse_disk_read
        lda disk_side
        bne malformed
        jmp chrget
malformed:
        jmp error_syntax
.endproc

block
.proc parse_disk_write
        lda #>(DISK_MODE | DISK_WRITE)
        jsr claim_disk_mode
        jmp chrget
.endproc

; In: A = DISK_MODE and the bit of that mode.
.proc claim_disk_mode
        pha
        lda #>DISK_MODE
        jsr claim_high_argument
        pla
        ora disk_given+1
        sta disk_given+1
        rts
.endproc
