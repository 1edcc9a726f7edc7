; Cold and warm start.

.proc restart
        jsr reset_stacks
        cli
        jmp finish
.endproc

block

.proc basic_warm_start
        jsr restore_channels
        jmp restart
.endproc

block

; Set up BASIC's locations, and take the memory that the KERNAL offers.
.proc init_basic_memory
        ldx #READER_SIZE-1
reader: lda reader_code,x
        sta chrget,x
        cpx #4
        bcs copied
        lda conversion_vectors,x
        sta to_integer_vector,x
        lda unset_usr,x         ; one byte more than it needs, into a spare location
        sta usr_jump,x
copied: dex
        bpl reader
        lda #JMP_OPCODE
        sta handler_jump
        lda #DESCRIPTOR_SIZE
        sta collector_step
        jsr init_float
        sec
        jsr MEMTOP
        stx strings_end
        sty strings_end+1
        sec
        jsr MEMBOT
        stx program_start
        sty program_start+1
        jsr reset_expression
        sta current_channel
        sta last_temporary+1
        tay
        sta (program_start),y
        increment_word program_start
        rts
.endproc

block

conversion_vectors:
        .addr $B1AA, default_return_signed_word
unset_usr:
        jmp default_error_illegal_quantity
        .byte 0

block

.proc greet
        address_in_ay banner
.endproc

; In: A/Y = a cartridge's own banner.
.proc greet_with
        jsr print_text
.endproc

.proc print_bytes_free
        sec
        lda strings_end
        sbc program_start
        tax
        lda strings_end+1
        sbc program_start+1
        jsr print_word
        print_message bytes_free
        jmp new_program
.endproc

table $E473                             ; the banner, which is our own
banner: .byte PETSCII_CLEAR, PETSCII_RETURN, "     **** KNOCKBRIDGE BASIC V2 ****", PETSCII_RETURN, PETSCII_RETURN
        .byte " 64K RAM SYSTEM  ", 0

table $E460                             ; "BASIC BYTES FREE"
bytes_free:
        .byte " BASIC BYTES FREE", PETSCII_RETURN, 0
