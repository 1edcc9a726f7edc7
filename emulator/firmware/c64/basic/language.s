; The parts of the language in which BASIC 2.0 differs from BASIC 7.0.

KEYWORD_COUNT = TOKEN_GO - TOKEN_END + 1

.proc statement_if
        jsr parse_condition
        beq false
        jmp take_branch
false:  jmp skip_line
.endproc

block

; GO TO, or a token that starts no statement.
; In: A = the token.
.proc statement_go
        cmp #TOKEN_GO
        bne wrong
        jsr chrget
        lda #TOKEN_TO
        jsr expect
        jmp statement_goto
wrong:  jmp error_syntax
.endproc

block_in_kernal

.proc statement_sys
        jsr parse_address
.endproc

; In: line_number = the address.
.proc call_machine_code
        copy_word line_number, handler
        jsr call
        sty sys_registers+2
        stx sys_registers+1
        sta sys_registers
        php
        pla
        sta sys_registers+3
        rts
call:   ldy sys_registers+2
        ldx sys_registers+1
        lda sys_registers+3
        pha
        lda sys_registers
        plp
        jmp handler_jump
.endproc

block

; Print a token's keyword. Shifted letters in a REM count on past the last keyword and round again,
; but for the one in between: the shifted L that programs use to stop a listing.
; In: A = the token.
.proc print_keyword
        and #$7F
        cmp #KEYWORD_COUNT
        bcc known
        beq stop
        sbc #KEYWORD_COUNT
known:  tax
        address_in_ay keywords
        jmp print_nth_word
stop:   jmp error_syntax
.endproc

block

; The program has changed, and with it the place of the variables.
.proc relink_and_clear
        jsr relink_program
        jmp rewind_and_clear
.endproc

block

; Make room in the program at item.
; In: A = how much; there are no variables.
.proc open_text_gap
        jsr open_variable_gap
        copy_word arrays_end, program_end
        rts
.endproc

block

; Read "first-last", where either may be missing, or one line number.
; In: A and carry as chrget left them.  Out: item = the first line, line_number = the last number;
; Z clear if something else follows.
.proc parse_line_range
        jsr parse_line_number
        jsr find_line
        jsr chrgot
        cmp #TOKEN_MINUS
        bne bounded
        jsr chrget
        bcs open_ended
        jsr parse_line_number
bounded:
        lda line_number
        ora line_number+1
        bne done
        jsr open_ended
done:   jmp chrgot
open_ended:                     ; whatever follows the dash is not looked at
        ldx #$FF
        stx line_number
        stx line_number+1
        inx
        rts
.endproc

block

; LIST ends the program.
.proc end_listing
        pla
        pla
        jmp finish
.endproc

block

; Read (text_cursor),y with code that is put into ARG.  Changes: A, X.
.proc read_by_way_of_ram
        ldx #reader_end - reader
copy:   lda reader-1,x
        sta arg-1,x
        dex
        bne copy
        jmp arg
reader: lda (text_cursor),y
        rts
reader_end:
.endproc
