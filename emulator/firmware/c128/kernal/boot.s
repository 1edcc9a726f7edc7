; Starting a disk by its boot sector: track 1, sector 0.
; It holds "CBM", an address, a bank, a count of further sectors, a title and a file name (each ended by 0), and code.

BOOT_COMMAND_FILE = 15
BOOT_DATA_FILE    = 13
boot_address = tape_buffer + 3
boot_bank    = tape_buffer + 5
boot_count   = tape_buffer + 6
boot_title   = tape_buffer + 7
boot_sector  = $9E
boot_name    = $9F
boot_drive   = $BF

; PHOENIX
.proc boot_first_drive
        lda #'0'
        ldx #8
.endproc

; BOOT_CALL.  In: A = the drive's digit, X = the device.
; Out: carry set if the disk could not be read.  Changes: A, X, Y.
.proc boot_disk
        sta boot_drive
        txa
        jsr close_files_on_device
        jsr open_boot_files
        bcs unreadable
        lda #0
        sta boot_sector
        sta transfer_bank
        sta transfer_end
        lda #>tape_buffer
        sta transfer_end+1
        jsr read_boot_sector
        bcs unreadable
        ldx #2
:       lda tape_buffer,x
        cmp signature,x
        bne finish_booting
        dex
        bpl :-
        jmp run_boot_sector
unreadable:
        jsr finish_booting
        sec
        rts
signature:
        .byte "CBM"
.endproc

; Out: carry clear.
.proc finish_booting
        lda #BOOT_DATA_FILE
        clc
        jsr CLOSE
        ldx #BOOT_COMMAND_FILE          ; a drive without a boot sector must not keep that as its error
        jsr CHKOUT
        bcs :+
        jsr print_inline
        .byte "UI", 0
        jsr CLRCHN
:       lda #BOOT_COMMAND_FILE
        sec                             ; the drive is not told, and so keeps its greeting
        jsr CLOSE
        clc
        rts
.endproc

block
.proc run_boot_sector
        jsr print_inline
        .byte PETSCII_RETURN, "BOOTING ", 0
        ldy #<boot_title
:       lda tape_buffer,y
        beq titled
        jsr CHROUT
        iny
        bne :-
titled:
        iny
        sty save_pointer
        jsr print_inline
        .byte "...", PETSCII_RETURN, 0

        lda boot_address
        sta transfer_end
        lda boot_address+1
        sta transfer_end+1
        lda boot_bank
        sta transfer_bank
next_sector:
        lda boot_sector
        cmp boot_count
        bcs sectors_read
        inc boot_sector
        jsr read_boot_sector
        bcc next_sector
sectors_read:
        jsr finish_booting

        ldx save_pointer
        ldy #<-1
:       iny
        inx
        lda tape_buffer-1,x
        bne :-
        stx far_address+1
        tya
        beq run_code
        ldx save_pointer
        ldy #>tape_buffer
        jsr set_file_name
        lda #0
        sta transfer_bank
        ldy #1
        sty secondary_address
        jsr start_load
run_code:
        lda #>tape_buffer
        sta far_address
        lda #15
        sta far_bank
        lda #0
        sta far_status
        jsr JSRFAR_IN_RAM
        clc
        rts
.endproc

block
; Out: carry set on failure.
.proc open_boot_files
        lda #15
        sta file_name_bank
        lda #BOOT_COMMAND_FILE
        ldx #'I'
        jsr open
        bcs done
        lda #BOOT_DATA_FILE
        ldx #'#'
open:
        stx boot_name
        ldx #<boot_name
        ldy #>boot_name
        sta file_number
        sta secondary_address
        lda #1
        jsr set_file_name
        jmp OPEN
done:
        rts
.endproc

block
; Read boot_sector of track 1 to transfer_end, and move that on.  Out: carry set on failure.
.proc read_boot_sector
        ldx #BOOT_COMMAND_FILE
        jsr CHKOUT
        bcs done
        jsr print_inline
        .byte "U1:13 ", 0
        lda boot_drive
        jsr CHROUT
        jsr print_inline
        .byte " 01 ", 0
        lda boot_sector
        jsr to_two_digits
        pha
        txa
        jsr CHROUT
        pla
        jsr CHROUT
        jsr CLRCHN
        ldx #BOOT_DATA_FILE
        jsr CHKIN
        bcs done
        ldy #0
next_byte:
        jsr CHRIN
        sta_transfer transfer_end
        iny
        bne next_byte
        inc transfer_end+1
        jsr CLRCHN
        clc
done:
        rts
.endproc
