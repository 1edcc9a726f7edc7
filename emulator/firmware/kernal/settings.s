; The calls that only store or fetch a setting.

; SETNAM.  In: A = length, X/Y = address.
.proc set_file_name
        stx file_name_pointer
        sty file_name_pointer+1
        sta file_name_length
        rts
.endproc

block
; SETLFS.  In: A = file number, X = device, Y = secondary address.
.proc set_file_numbers
        sty secondary_address
        stx device_number
        sta file_number
        rts
.endproc

block
; SETMSG.  In: A = the new message_mode.
.proc set_message_mode
        sta message_mode
        after_message_mode
        rts
.endproc

block
; READST.  Out: A, N and Z; carry set unless the device is the keyboard or the tape.
.proc read_status
        lda device_number
        cmp #RS232_DEVICE
        lda io_status
        rts
.endproc

block
; SETTMO. Nothing on the serial bus looks at the flag.
.proc set_bus_timeout
        sta bus_timeout_flag
        rts
.endproc

; Read a word into X/Y if carry is set; else write it.
.macro read_or_write word
        bcs :+
        sty word+1
        stx word
        rts
:       ldx word
        ldy word+1
        rts
.endmacro

block
.proc access_memory_top
        read_or_write memory_top
.endproc

block
.proc access_memory_bottom
        read_or_write memory_bottom
.endproc

block
; IOBASE.  Out: X/Y.
.proc io_base
        ldx #<FIRST_CHIP
        ldy #>FIRST_CHIP
        rts
.endproc

block
; RESTOR.  Changes: A, X, Y.
.proc restore_vectors
        clc
        ldy #>default_vectors
        ldx #<default_vectors
.endproc

; VECTOR: copy the RAM vectors to the table at X/Y if carry is set; else from it.  Changes: A, Y.
.proc access_vectors
        sty load_start+1
        stx load_start
        ldy #KERNAL_VECTORS_SIZE - 1
next:
        bcc :+
        lda irq_vector,y
        sta (load_start),y
        bcs copied
:       lda (load_start),y
        sta irq_vector,y
copied:
        dey
        bpl next
        rts
.endproc
