; The addresses in BASIC 7.0 that programs rely on.

section "Starting BASIC"
entry $4000, basic_cold_start
entry $4003, basic_warm_start
entry $4006, basic_interrupt

; There is no monitor, so a BRK is an error of the statement that led to it.
entry $B000, no_monitor                 ; the monitor
entry $B003, no_monitor                 ; BRK
entry $B006, no_monitor                 ; a command of the monitor

block

.proc no_monitor
        cli
        jmp unimplemented
.endproc

section "The targets of BASIC's vectors"
vector_target $430D, tokenize_buffer
fixed $4321                             ; the end of an extension's tokenizer
default_extension_tokenize:
        rts
entry $43E2, find_extension_keyword
fixed $4AA2                             ; runs the next statement
default_statement:
        jsr chrget
also $4AA5                              ; the same, for a wedge that has read its first character
        jsr execute_statement
        jmp next_statement
vector_target $4BA9, enter_extension_statement
vector_target $4C78, finish_extension_function
fixed $4D3F                             ; gives error X to TRAP, or reports it
default_error:
        jmp trap_error
vector_target $4DC6, read_command
vector_target $5151, list_character
entry $516A, print_extension_keyword
vector_target $51CD, list_foreign_token
vector_target $78DA, read_operand
vector_target $793C, return_signed_word
vector_target $7D28, error_illegal_quantity ; also USR, until it is set
vector_target $849F, fac_to_signed_word

section "BASIC's jump table"
entry $AF09, number_from_text           ; VAL_1
entry $AF7B, statement_run              ; RUN
entry $AF7E, rewind_and_clear           ; RUNC
entry $AF81, statement_clr              ; CLEAR
entry $AF84, statement_new              ; NEW
entry $AF87, relink_program             ; LNKPRG
entry $AF8A, tokenize                   ; CRUNCH
entry $AF8D, find_line                  ; FNDLIN
entry $AF90, next_statement             ; NEWSTT
entry $AF93, evaluate_operand           ; EVAL
entry $AF96, evaluate                   ; FRMEVL
entry $AF99, run_from_start             ; RUN_A_PROGRAM
entry $AF9C, enter_run_mode             ; SETEXC
entry $AF9F, parse_line_number          ; LINGET
entry $AFA2, collect_strings            ; GARBA2
entry $AFA5, execute_line               ; EXECUTE_A_LINE, with which boot sectors start a program

section "The targets of BASIC's jump table"
entry $430A, tokenize
entry $5064, find_line
entry $50A0, parse_line_number
entry $51D6, statement_new
entry $51F3, rewind_and_clear
entry $51F8, statement_clr
entry $5A81, enter_run_mode
entry $5A9B, statement_run
entry $78D7, evaluate_operand
entry $8052, number_from_text
entry $92EA, collect_strings

section "The interpreter"
entry $4AF6, next_statement
entry $4D37, ready
entry $4D3C, raise_error
entry $4F4F, relink_program
entry $5AA6, run_from_start             ; boot sectors and loaders
entry $77B3, statement_fast
entry $77C4, statement_slow
entry $796C, error_syntax
entry $8E32, print_word                 ; A high, X low

section "Reading arguments, after SYS or in an extension"
entry $77D7, evaluate_number
entry $77DA, need_number
entry $77DD, need_string
entry $77EF, evaluate
entry $7950, evaluate_parenthesised
entry $7956, expect_close
entry $7959, expect_open
fixed $795C                             ; steps over a comma
        lda #','
also $795E                              ; steps over the character in A
        jmp expect
entry $7AAF, find_variable
entry $84D4, return_byte_in_y
entry $877B, parse_string
entry $87F4, parse_byte
entry $87F7, value_to_byte
entry $8803, parse_address_and_byte
entry $8809, parse_next_byte
entry $880F, parse_next_address
entry $8812, parse_address
entry $8815, fac_to_address
