; OPEN, CLOSE, LOAD, SAVE and VERIFY.

basic_file   = target
basic_device = target + 1

TAPE_DEVICE          = 1
FIRST_CHANNEL_DEVICE = 3        ; from here on a file has no secondary address unless it is given one

.proc statement_open
        jsr parse_open_arguments
.endproc

; In: the KERNAL knows the file.
.proc open_basic_file
        jsr OPEN
        jmp check_kernal
.endproc

block

.proc statement_close
        jsr parse_open_arguments
        lda basic_file
        clc
        jsr CLOSE
        jmp check_kernal
.endproc

block

; Read "file[,device[,secondary[,name]]]" and tell the KERNAL.
.proc parse_open_arguments
        jsr forget_file_name
        jsr parse_byte
        stx basic_file
        jsr parse_device
        cpx #FIRST_CHANNEL_DEVICE
        ldx #0
        bcc secondary
        dex
secondary:
        jsr parse_secondary_address
        jsr chrgot
        beq done
        jsr expect_comma
        jmp parse_file_name
done:   rts
.endproc

block

; Read "[name[,device[,secondary]]]" and tell the KERNAL.
.proc parse_load_arguments
        jsr forget_file_name
        jsr chrgot
        beq named
        jsr parse_file_name
named:  jsr parse_device
        ldx #0
        stx basic_file
.endproc

; In: X = the default.
.proc parse_secondary_address
        jsr parse_trailing_byte
        txa
        tay
        ldx basic_device
        lda basic_file
        jmp SETLFS
.endproc

block

; Out: X and basic_device.
.proc parse_device
        ldx #TAPE_DEVICE
        jsr parse_trailing_byte
        stx basic_device
        rts
.endproc

block

.proc parse_file_name
        jsr parse_string
        skip_two_bytes
.endproc

.proc forget_file_name
        lda #0
        jsr SETNAM
        select_file_banks
        rts
.endproc

block

.proc statement_save
        jsr parse_load_arguments
.endproc

; In: the KERNAL knows the file.
.proc save_program
        ldy program_end+1
        ldx program_end
        lda #program_start
        jsr SAVE
        jmp check_kernal
.endproc

block

.proc statement_verify
        jsr parse_load_arguments
.endproc

; In: the KERNAL knows the file.
.proc verify_program
        lda #1
        jsr read_program_file
        and #STATUS_MISMATCH
        bne differs
.if !VERIFY_SAYS_OK_IN_PROGRAMS
        ldx current_line+1
        inx
        bne done
.endif
        print_message ok_text
done:   rts
differs:
        raise ERR_VERIFY
.endproc

c64_table $A364                         ; "OK"
ok_text:
        .byte PETSCII_RETURN, "OK", PETSCII_RETURN, 0

block

; In: A = 0 to load, 1 to verify.  Out: A = the status, X/Y = the end address.
.proc read_program_file
        ldy program_start+1
        ldx program_start
        jsr LOAD
        jsr check_kernal
        jmp READST
.endproc

block

.proc statement_load
        jsr parse_load_arguments
.endproc

; A running program goes on with the new one, and keeps its variables.
; In: the KERNAL knows the file.
.proc load_program
        jsr load_program_text
        lda current_line+1
        cmp #DIRECT_MODE
        bne chain_program
.endproc

; The order of these steps shows to a program that starts itself by loading over a vector.
; In: X/Y = the end address.
.proc finish_loading
        stx program_end
        sty program_end+1
        before_ready
        print_message ready_text
.endproc

.proc accept_program
        jsr rewind_and_clear
        jsr relink_program
        jmp after_loading
.endproc

.proc chain_program
        chained_program_ends
        jsr relink_program
        jsr rewind_program
        jmp restore_and_reset
.endproc

block

; Out: X/Y = the end address.
.proc load_program_text
        lda #0
        jsr read_program_file
        and #<~STATUS_END_OF_FILE
        bne failed
        rts
failed: raise ERR_LOAD
.endproc
