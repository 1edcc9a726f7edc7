; The addresses in BASIC that programs jump to, with the reason. The floating-point routines have a list of their own.

section "The targets of BASIC's vectors, and where wedges rejoin them"
vector_target $A483, read_command
entry $A486, interpret_line             ; after $A560
entry $A49C, enter_numbered_line
vector_target $A57C, tokenize_buffer
fixed $A6EF                             ; LIST: the last character of an extension's keyword, with Y in $49
        ldy target
        and #$7F
also $A6F3                              ; LIST: a character that is no token
        jmp list_plain_character
entry $A6F6, follow_listed_quotes       ; LIST: a character that the wedge has printed
fixed $A700                             ; LIST: on to the next character; POKE 774,0 hides a listing
        rts
vector_target $A71A, list_character
entry $A724, list_keyword
fixed $A7E4                             ; runs the next statement
default_statement:
        jsr chrget
also $A7E7                              ; the same, for a wedge that has read its first character
        jsr execute_statement
also $A7EA                              ; goes on with the statement after it
        jmp next_statement
also $A7ED                              ; runs the statement whose first character is in A, and returns
also $A7EF                              ; the same, if that is no colon
        jmp execute_statement
vector_target $AE86, read_operand
fixed $AE8A                             ; the same, but the type stays
        jsr chrget
also $AE8D                              ; where an operand wedge rejoins after CHRGOT
        jmp read_this_operand
also $AE92                              ; the same, for what is no digit
also $AE9A                              ; the same, for what is no letter either
        sec
        jmp read_this_operand
vector_target $B248, error_illegal_quantity ; also USR, until it is set
vector_target $B391, return_signed_word ; GIVAYF: A high, Y low
vector_target $E37B, basic_warm_start
fixed $E38B                             ; reports error X, or with bit 7 set goes to READY
default_error:
        jmp report_error

section "Starting and ending programs"
entry $A474, ready
entry $A47B, enter_direct_mode          ; without printing READY
entry $A480, await_command
entry $A52A, accept_program             ; CLR, relink, and wait for a command
entry $A533, relink_program             ; after LOAD, and to undo NEW
entry $A560, read_line
entry $A579, tokenize
entry $A613, find_line
entry $A617, find_line_from             ; from the line at A/X on
fixed $A642                             ; NEW
        bne * + $A666 - $A642
also $A644                              ; the same, whatever follows
        jmp new_program
entry $A659, rewind_and_clear           ; with $A7AE, the usual way to RUN from machine code
fixed $A65C                             ; CLR, whatever follows
        lda #0
also $A65E                              ; CLR
        bne :+
also $A660                              ; CLR, whatever follows
        jmp clear_variables
also $A663                              ; the same, but files stay open
        jmp clear_but_keep_files
:       rts
entry $A677, restore_and_reset
entry $A67A, reset_stacks
entry $A68E, rewind_program
entry $A7AE, next_statement
entry $A7B1, next_statement             ; on the original, without a look at RUN/STOP
entry $A7E1, start_statement
fixed $A82C                             ; breaks if RUN/STOP is down
        jsr STOP
also $A82F                              ; STOP
        beq stop
also $A831                              ; END
        bne return
        clc
also $A834                              ; ends the program, or with carry set breaks it
        bcs stop
        jmp end_statement
stop:   jmp break_statement
return: rts
entry $A8BC, goto_any_line              ; to the line in $14, wherever the text pointer is
entry $E386, finish

section "BASIC's cold start, and its steps for cartridges"
fixed $E394                             ; the cold start
default_cold_start:
        jsr init_basic_vectors
also $E397                              ; the same, but the vectors stay
        jsr init_basic_memory
also $E39A                              ; the banner, NEW and READY
        jsr greet
also $E39D                              ; an empty stack, and READY
        jmp restart
entry $E3BF, init_basic_memory
entry $E422, greet
entry $E42D, greet_with
entry $E430, print_bytes_free
entry $E453, init_basic_vectors

section "Statements, for an extension that has read their keyword"
entry $A69C, statement_list
entry $A742, statement_for
entry $A81D, restore_data
entry $A857, statement_cont
fixed $A871                             ; RUN; with Z set from the start, whatever the text pointer is on
        bne :+
        lda #0
        jsr SETMSG
        jmp rewind_and_clear
:       jmp run_program
entry $A883, statement_gosub
entry $A8A0, statement_goto
entry $A8A3, goto_line                  ; a computed GOTO, to the line in $14
entry $A8D2, statement_return
entry $A8F8, skip_statement             ; DATA
entry $A928, statement_if
entry $A93B, skip_line                  ; REM
entry $A94B, statement_on
entry $A9A5, statement_let
fixed $A9A8                             ; LET, for the variable at A/Y
        jsr note_target
        jmp assign_to_target
entry $AA80, statement_print_file
entry $AA86, statement_cmd
entry $AB7B, get_characters
entry $ABA5, statement_input_file
entry $ABBF, statement_input
entry $AC06, statement_read
entry $AD1E, statement_next
entry $B081, statement_dim
entry $B3B3, statement_def
entry $B824, statement_poke
entry $B82D, statement_wait
entry $E12A, statement_sys
entry $E130, call_machine_code          ; SYS to the address in $14
entry $E156, statement_save
entry $E159, save_program
entry $E165, statement_verify
entry $E168, statement_load
fixed $E16F                             ; LOAD, or VERIFY if $0A is not 0, once the KERNAL knows the file
        lda verify_flag
        bne :+
        jmp load_program
:       jmp verify_program
fixed $E19C                             ; LOAD ERROR
        raise ERR_LOAD
entry $E1A7, finish_loading             ; for a program that ends at X/Y
entry $E1B5, chain_program              ; the end of a LOAD in a running program
entry $E1BE, statement_open
entry $E1C1, open_basic_file
entry $E1C7, statement_close

section "Errors"
entry $A3FB, need_stack_room
entry $A408, need_room_up_to            ; REASON
fixed $A435                             ; OUT OF MEMORY
        ldx #ERR_OUT_OF_MEMORY
also $A437                              ; error X, through the vector
        jmp raise_error
entry $A43A, report_error               ; the same, past the vector
fixed $A445                             ; an extension's own error, whose message is at $22 with the high byte in A
        sta text_cursor+1
also $A447                              ; the same, with both bytes stored
        jmp report_error_message
entry $A469, report_line                ; the message at A/Y, the line, and READY
entry $A8E3, error_undefined_statement
entry $ACF4, report_extra_input
entry $AD99, error_type_mismatch
entry $AF08, error_syntax
entry $B245, bad_subscript
entry $B3A6, need_program_mode
entry $B97E, error_overflow
entry $BB8A, error_division_by_zero
fixed $E0F9                             ; the KERNAL's error in A
        sec
        jmp check_kernal

section "Printing and input"
entry $AA9D, statement_print            ; the rest of a PRINT
entry $AAA0, statement_print
entry $AAA4, statement_print            ; ends most PRINT AT routines
entry $AABC, print_number_item          ; FAC, and then the rest of a PRINT
entry $AAD7, print_newline
entry $AB1E, print_text                 ; A/Y = text that ends with zero
entry $AB21, print_string
fixed $AB24                             ; A characters from the address at $22
        tax
also $AB25                              ; X characters from there
        txa
        jmp print_string_bytes
entry $AB3B, print_gap
entry $AB3F, print_space
fixed $AB42                             ; the cursor one to the right
        lda #PETSCII_RIGHT
        skip_two_bytes
also $AB45                              ; a question mark
        lda #'?'
also $AB47                              ; the character in A
        jmp print_character
entry $ABB5, restore_channels
entry $ABF9, ask_for_line
entry $BDC2, print_in_line
entry $BDC9, print_current_line
entry $BDCD, print_word                 ; A high, X low
entry $BDD1, print_mantissa_word        ; the word at $62, high byte first
entry $BDD7, print_unsigned

; Forth systems call these with BASIC banked out.
fixed $E10C                             ; CHROUT, with BASIC's errors
        jsr CHROUT
        jmp check_kernal
fixed $E112                             ; CHRIN, likewise
        jsr CHRIN
        jmp check_kernal
fixed $E118                             ; CHKOUT, likewise
        jsr CHKOUT
        jmp check_kernal
fixed $E11E                             ; CHKIN, likewise
        jsr CHKIN
        jmp check_kernal
fixed $E124                             ; GETIN, likewise
fetch_character:
        jsr GETIN
        jmp check_kernal
fixed $E4AD                             ; as $E118
        jsr CHKOUT
        jmp check_kernal

section "Reading arguments, after SYS or in a wedge"
entry $A8FB, advance_text
fixed $A906                             ; Y = the offset of the statement's end
        ldx #':'
        skip_two_bytes
also $A909                              ; Y = the offset of the line's end
        ldx #0
also $A90B                              ; Y = the offset of character X
        jmp scan_to_delimiter
entry $A96B, parse_line_number
entry $AD8A, evaluate_number
fixed $AD8D                             ; insists on a number
        clc
        skip_one_byte
also $AD8F                              ; insists on a string
        sec
also $AD90                              ; either, by the carry
        jmp need_type
entry $AD9E, evaluate
entry $AE83, evaluate_operand
entry $AEF1, evaluate_parenthesised
entry $AEF7, expect_close
entry $AEFA, expect_open
fixed $AEFD                             ; steps over a comma
        lda #','
also $AEFF                              ; steps over the character in A
        jmp expect
entry $AF28, read_variable
entry $AFA7, call_function              ; A = its token
entry $B08B, find_variable
fixed $B09F                             ; the same, with the name's first letter in $45
        jsr look_up_rest_of_name
        jmp make_if_missing
entry $B0E7, find_named_variable        ; the name is in $45 and $46
entry $B113, is_letter
fixed $B1B2                             ; steps over one character, and goes on as $B1B5
        jsr chrget
also $B1B5                              ; reads a number from 0 to 32767 into $64, high byte first
        jsr evaluate
also $B1B8                              ; the same for the value
        jsr need_number
also $B1BB                              ; the same for FAC
        jmp need_positive_word
fixed $B79B                             ; steps over one character, and goes on as $B79E
        jsr chrget
entry $B79E, parse_byte
entry $B7A1, value_to_byte
fixed $B7E2                             ; puts back a text pointer that was kept at $71
        copy_word array_offset, text_pointer
        rts
entry $B7EB, parse_address_and_byte
entry $B7F1, parse_next_byte
entry $B7F7, fac_to_address
fixed $B7FB                             ; the same, but a negative number wraps round
        jsr fac_to_word
        jmp note_address
entry $E1D4, parse_load_arguments       ; SYS 57812"name",8 before a KERNAL load or save
entry $E200, parse_next_byte
entry $E206, leave_at_statement_end
fixed $E20E                             ; steps over a comma, and insists that more follows
        jsr expect_comma
also $E211                              ; only insists
        jmp need_more_text
entry $E219, parse_open_arguments
entry $E257, parse_file_name

section "Operators and functions, for compiled programs"
entry $A9C4, store_integer              ; to the address at $49
entry $A9D6, store_float
entry $A9E7, set_time_from_text         ; TI$, from the address at $22
entry $AA2C, store_string
entry $AED4, bitwise_not
entry $AF7B, read_ti
entry $AF7E, float_whole_mantissa
entry $AF84, clock_to_mantissa
entry $AF87, jiffies_to_mantissa
entry $AF9A, read_st
entry $AFE6, bitwise_or
entry $AFE9, bitwise_and
entry $B37D, function_fre
entry $B39E, function_pos
entry $B3A2, return_byte_in_y
entry $B77C, function_len
entry $B78B, function_asc
entry $B794, return_byte
entry $B7AD, function_val
entry $B7B5, number_from_text
entry $B80D, function_peek

section "Strings and memory"
fixed $A3B8                             ; makes room up to A/Y, and goes on as $A3BB
        jsr need_room_up_to
also $A3BB                              ; A/Y becomes the end of the arrays, and goes on as $A3BF
        sty arrays_end+1
        sta arrays_end
entry $A3BF, move_block
entry $A3EC, move_pages                 ; SYS 41964 copies the font or a screen
entry $B475, reserve_string
entry $B47D, reserve_string
entry $B487, string_from_address
entry $B4CA, push_temporary
entry $B4F4, reserve_string
entry $B526, collect_strings
fixed $B688                             ; adds A characters from X/Y to the new string
        sty text_cursor+1
        stx text_cursor
entry $B68C, copy_string_bytes          ; the same, from the address at $22
entry $B6A3, take_string
entry $B6A6, release_value
entry $B6AA, release_descriptor
entry $B6DB, pop_temporary
entry $B782, measure_string
