; What the shared interpreter asks of a machine. The C128 keeps the program in bank 0 and the variables in bank 1,
; and runs BASIC in bank 15. Reads go through common RAM; writes fall through the ROMs.

; A = (pointer),y in the program's bank, or in the variables'. They set N and Z, and keep the rest.
.macro lda_text pointer
        lda #pointer
        jsr fetch_text
.endmacro

.macro lda_var pointer
    .if .xmatch(pointer, text_cursor)
        jsr READ_STRING_BYTE
    .else
        lda #pointer
        jsr fetch_variable
    .endif
.endmacro

; A quicker lda_text text_pointer, for a loop. The chips are out of reach until end_text_scan.
.macro lda_scanned_text
        jsr scan_text
.endmacro

.macro end_text_scan
        dec MMU_CONFIG
.endmacro

; (pointer),y = A, likewise. They change N and Z.
.macro sta_text pointer
        sta SELECT_ROM_OVER_RAM_0
        sta (pointer),y
        dec MMU_CONFIG
.endmacro

.macro sta_var pointer
        sta SELECT_ROM_OVER_RAM_1
        sta (pointer),y
        sta SELECT_ROM_OVER_RAM_0
        dec MMU_CONFIG
.endmacro

; The same in the bank that BANK has chosen. They change X too.
.macro peek_at pointer
        ldx current_bank
        lda #pointer
        jsr INDFET
.endmacro

.macro poke_at pointer
        ldx #pointer
        stx stash_pointer
        ldx current_bank
        jsr INDSTA
.endmacro

.define after_loading enter_direct_mode
.define close_text_line relink_and_reset

.define ERROR_WORD " ERROR"
.define VERIFY_SAYS_OK_IN_PROGRAMS 0
.define ERR_NESTED_TOO_DEEPLY ERR_FORMULA_TOO_COMPLEX

.macro before_ready
        lda #0
        sta run_mode
        lda #DIRECT_MODE
        sta current_line+1
.endmacro

.macro before_each_line
        .local running
        bit run_mode
        bmi running
        jsr enter_run_mode
running:
.endmacro

.macro before_each_statement
        tsx
        stx statement_stack
        poll_collisions
.endmacro

.macro before_dispatch
        .local quiet
        bit tracing
        bpl quiet
        jsr trace_statement
quiet:
.endmacro

.macro before_print_item
        .local plain
        cmp #TOKEN_USING
        bne plain
        jmp print_using
plain:
.endmacro

; What the drive last said may no longer hold. Changes A.
.macro forget_disk_status
        lda #0
        sta disk_status_length
.endmacro

.macro before_listed_character
        jsr highlight_error
.endmacro

; In: V set for GET, clear for READ.  Out: X = the error.
.macro blame_bad_item
        .local done
        ldx #ERR_TYPE_MISMATCH
        bvc done
        lda current_channel
        beq done
        ldx #ERR_FILE_DATA
done:
.endmacro

; In: carry as chrget left it.
.macro need_line_number
        .local digit
        bcc digit
        jmp error_syntax
digit:
.endmacro

; Frames have a stack of their own, so loops outlive errors and edits.
.macro forget_own_frames
        jsr reset_frames
.endmacro

; Out: A = 0.
.macro mark_stack_bottom
        lda #0
.endmacro

.macro before_new
        jsr statement_troff
.endmacro

.macro before_cont skip
        bit run_mode
        bmi skip
.endmacro

.macro reject_after_return reject
.endmacro

.macro clear_extensions
        jsr forget_trap
        jsr clear_collisions
        jsr reset_using_characters
        forget_disk_status
.endmacro

.macro select_file_banks
        forget_disk_status
        lda #0                  ; the program
        ldx #1                  ; the name
        jsr SETBNK
.endmacro

.macro chained_program_ends
        stx program_end
        sty program_end+1
.endmacro

; In and out: A/Y = a string's length, low and high; with its trailer if it is not empty.
.macro add_string_overhead
        .local done
        cmp #0
        beq done
        clc
        adc #STRING_TRAILER_SIZE
        bcc done
        iny
done:
.endmacro

.macro write_string_trailer
        jsr add_string_trailer
.endmacro

.macro free_string_trailer
        jsr drop_string_trailer
.endmacro

.macro reserved_variable_table
        reserved_variable 'T', 'I', read_ti
        reserved_variable 'T', 'I' | $80, read_time_text
        reserved_variable 'S', 'T', read_st
        reserved_variable 'E', 'R', read_er
        reserved_variable 'E', 'L', read_el
        reserved_variable 'D', 'S', read_disk_status_number
        reserved_variable 'D', 'S' | $80, read_disk_status_text
.endmacro

; Graphics, sprites and sound.
.macro start_media
        jsr init_media
.endmacro

.macro restart_media
        jsr reset_media
.endmacro

.macro run_media
        jsr media_interrupt
.endmacro

.macro stop_media_on_error
        jsr leave_graphics
.endmacro

.macro poll_collisions
        .local none
        lda collision_pending
        beq none
        jsr take_collision
        bcc none
        jmp call_collision_handler
none:
.endmacro

.macro after_collision_handler
        jsr collision_done
.endmacro

; In: X = an error's number.  Out: text_cursor.
.macro point_at_error_message
        dex
        address_in_ay error_messages
        jsr find_nth_word
.endmacro

; While tokenizing.  In: A = the character at input_buffer+X. Both are kept unless an extension takes it.
.macro offer_text_to_extension taken
        jsr tokenize_for_extension
        bcc taken
.endmacro

; In: X = twice the statement's number.
.macro enter_statement_handler
        lda statement_handlers+1,x
        sta handler+1
        lda statement_handlers,x
        jmp enter_handler
.endmacro

.macro peek_for_program
        peek_at text_cursor
.endmacro

.macro after_byte_argument
.endmacro
