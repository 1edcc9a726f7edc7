; What the shared interpreter asks of a machine. The C64 has one bank and adds nothing to the language.

.macro lda_text pointer
        lda (pointer),y
.endmacro

.macro lda_scanned_text
        lda (text_pointer),y
.endmacro

.macro end_text_scan
.endmacro

.macro sta_text pointer
        sta (pointer),y
.endmacro

.macro lda_var pointer
        lda (pointer),y
.endmacro

.macro sta_var pointer
        sta (pointer),y
.endmacro

.macro peek_at pointer
        lda (pointer),y
.endmacro

.macro poke_at pointer
        sta (pointer),y
.endmacro

.define after_loading await_command
.define close_text_line relink_and_clear
.define copy_text_bytes copy_string_bytes
.define extended_function error_syntax
.define extended_statement statement_go
.define find_keyword find_one_byte_keyword
.define finish_listing end_listing
.define print_prompt_gap print_gap
.define program_stored await_command
.define resume_after_subroutine resume_from_frame
.define resume_in_subroutine resume_from_frame
.define stop_key_pressed break_program
.define statement_restore restore_data
.define statement_run run_program
.define statement_get get_characters

.define ERROR_WORD "  ERROR"
.define VERIFY_SAYS_OK_IN_PROGRAMS 1
.define ERR_NESTED_TOO_DEEPLY ERR_OUT_OF_MEMORY

.macro before_ready
.endmacro

.macro blame_bad_item
        .local key
        lda #DIRECT_MODE
        bvs key
        lda data_line
        sta current_line
        lda data_line+1
key:    sta current_line+1
        ldx #ERR_SYNTAX
.endmacro

.macro need_line_number
.endmacro

.macro forget_own_frames
.endmacro

.macro mark_stack_bottom
        jsr reset_frames
.endmacro

.macro before_new
.endmacro

.macro before_cont skip
.endmacro

.macro reject_after_return reject
        bne reject
.endmacro

.macro clear_extensions
.endmacro

.macro before_each_line
.endmacro

.macro before_each_statement
.endmacro

.macro before_dispatch
.endmacro

.macro forget_disk_status
.endmacro

.macro before_print_item
.endmacro

.macro before_listed_character
.endmacro

.macro chained_program_ends
.endmacro

.macro select_file_banks
.endmacro

.macro add_string_overhead
.endmacro

.macro write_string_trailer
.endmacro

.macro free_string_trailer
.endmacro

.macro reserved_variable_table
        reserved_variable 'T', 'I', read_ti
        reserved_variable 'T', 'I' | $80, read_time_text
        reserved_variable 'S', 'T', read_st
.endmacro

; In: A = an error's number.  Out: text_cursor.
.macro point_at_error_message
        asl
        tax
        ldy error_message_addresses-1,x
        lda error_message_addresses-2,x
        sta text_cursor
        sty text_cursor+1
.endmacro

.macro offer_text_to_extension taken
.endmacro

; In: X = twice the statement's number.
.macro enter_statement_handler
        lda statement_addresses+1,x
        pha
        lda statement_addresses,x
        pha
        jmp chrget
.endmacro

; In: text_cursor = the address, A = its high byte, Y = 0.
; The ROMs are read by code in RAM, so that the emulator takes the read for the program's, and can warn of it.
.macro peek_for_program
        .local elsewhere
        and #$A0
        cmp #$A0
        bne elsewhere
        jsr read_by_way_of_ram
elsewhere:
        lda (text_cursor),y
.endmacro

; Extensions index with Y after reading a byte.
.macro after_byte_argument
        ldy #0
.endmacro
