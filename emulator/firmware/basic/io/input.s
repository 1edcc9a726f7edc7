; INPUT, INPUT#, GET and READ. They differ only in where more items come from, and in how they complain.

; Read a file number and a comma, and take input from that file.
.proc select_input_file
        jsr parse_byte
        jsr expect_comma
        stx current_channel
        forget_disk_status
        jsr CHKIN
        jmp check_kernal
.endproc

block

.proc statement_input_file
        jsr select_input_file
        jsr input_unprompted
        jmp restore_channels
.endproc

block

.proc statement_input
        cmp #PETSCII_QUOTE
        bne input_unprompted
        jsr read_quoted_string
        lda #';'
        jsr expect
        jsr print_string
.endproc

; An empty line leaves the variables as they are; in a file it is passed over.
.proc input_unprompted
        jsr need_program_mode
again:  jsr ask_for_line
        ldx current_channel
        beq typed
        jsr READST
        and #STATUS_READ_TIMEOUT
        bne timed_out
        lda input_buffer
        beq again
typed:  lda input_buffer
        beq skip
        ldx #','
        lda #FROM_INPUT
        jmp read_from_buffer
timed_out:
        jsr restore_channels
skip:   jmp skip_statement
.endproc

block

; Read a line into input_buffer, with a question mark if it comes from the keyboard.
.proc ask_for_line
        lda current_channel
        bne read
        jsr print_question_mark
        jsr print_prompt_gap
read:   jmp read_line
.endproc

block

.proc get_characters
        jsr need_program_mode
        cmp #'#'
        bne selected
        jsr chrget
        jsr select_input_file
selected:
        ldx #0
        lda #FROM_GET
        jsr read_from_buffer
        lda current_channel
        beq done
        jmp restore_channels
done:   rts
.endproc

block

.proc statement_read
        lda #FROM_DATA
        ldx data_pointer
        ldy data_pointer+1
        bne read_items
.endproc

; In: A = the input kind, X = a comma if input_buffer holds items, or zero if not.
.proc read_from_buffer
        stx input_buffer-1
        ldx #<(input_buffer-1)
        ldy #>(input_buffer-1)
.endproc

; Fill each variable of the statement with an item.
; In: A = the input kind, X/Y = the separator before the first item.
.proc read_items
        sta input_kind
        stx input_pointer
        sty input_pointer+1
next:   jsr find_target
        pha
        jsr swap_input_and_text
        jsr chrgot
        bne have_items
        jsr fetch_items
have_items:
        jsr read_item
        pla
        jsr store_value
        jsr chrgot
        beq well_ended
        cmp #','
        beq well_ended
        jmp reject_item
well_ended:
        jsr swap_input_and_text
        jsr chrgot
        beq finished
        jsr expect_comma
        jmp next
finished:
        bit input_kind
        bmi data
        ldy #0
        lda (input_pointer),y
        beq done
        lda current_channel
        bne done
.export report_extra_input
report_extra_input:
        address_in_ay extra_text
        jmp print_text
data:   copy_word input_pointer, data_pointer
done:   rts
.endproc

block

; Changes: A, X, Y.
.proc swap_input_and_text
        ldx #1
byte:   lda text_pointer,x
        ldy input_pointer,x
        sta input_pointer,x
        sty text_pointer,x
        dex
        bpl byte
        rts
.endproc

block

; Make the item after the text pointer the value, of the type in value_type.
.proc read_item
        bit value_type
        bmi string
        jsr chrget
        jmp parse_number
string: bit input_kind
        bvs key
        jsr chrget
        cmp #PETSCII_QUOTE
        beq quoted
        lda #':'
        ldx #','
        bne read
quoted: jmp read_quoted_string
key:    increment_word text_pointer
        lda #0
        tax
read:   jmp read_string
.endproc

block

; Get more items, and put the text pointer just before them.
.proc fetch_items
        bit input_kind
        bmi search
        bvs key
        lda current_channel
        bne line
        jsr print_question_mark
line:   jsr ask_for_line
        jmp point_at_buffer
key:    jsr fetch_character
        sta input_buffer
        lda #0
        sta input_buffer+1
        jmp point_at_buffer
search: jsr skip_statement
        jsr chrgot
        tax
        bne statement
        jsr step_into_line
        bcs exhausted
        stx data_line
        sta data_line+1
statement:
        jsr chrget
        cmp #TOKEN_DATA
        bne search
        rts
exhausted:
        raise ERR_OUT_OF_DATA
.endproc

block

; An item had something left over.
.proc reject_item
        ldx #ERR_FILE_DATA
        bit input_kind
        bmi unasked
        bvs unasked
        lda current_channel
        bne raise_it
        print_message redo_text
        jmp restart_statement
unasked:
        blame_bad_item
raise_it:
        jmp raise_error
.endproc

block

extra_text:
        .byte "?EXTRA IGNORED", PETSCII_RETURN, 0

block

redo_text:
        .byte "?REDO FROM START", PETSCII_RETURN, 0
