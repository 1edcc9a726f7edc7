; NEW, CLR, RUN and RESTORE: starting afresh.

; The routines from here to reset_stacks return to their caller with the stack otherwise empty.
.proc statement_new
        bne cleared
.endproc

.proc new_program
        before_new
        ldy #1
        lda #0
        sta_text program_start
        dey
        sta_text program_start
        lda #2
        clc
        adc program_start
        sta program_end
        tya
        adc program_start+1
        sta program_end+1
.endproc

.proc rewind_and_clear
        jsr rewind_program
        lda #0
.endproc

.proc statement_clr
        bne cleared
.endproc

.proc clear_variables
        jsr CLALL
.endproc

.proc clear_but_keep_files
        clear_extensions
        ldx #1
byte:   lda variables_start,x
        sta arrays_start,x
        sta arrays_end,x
        lda strings_end,x
        sta strings_start,x
        dex
        bpl byte
.endproc

.proc restore_and_reset
        jsr restore_data
        forget_own_frames
.endproc

; Empty the processor's stack, with any frames on it, and forget temporary strings and where to continue.
; Out: A = 0.  Changes: X, Y.
.proc reset_stacks
        pla
        sta operator
        pla
        ldx #STACK_TOP
        txs
        pha
        lda operator
        pha
        mark_stack_bottom
        sta statement_start+1
.endproc

; Forget what an abandoned expression left behind.
; Out: A = 0.
.proc reset_expression
        lda #temporaries
        sta next_temporary
        lda #0
        sta last_temporary
        sta name_restriction
.endproc
cleared:
        rts

block

; Make the program's first line the next to run.
; Out: carry set.  Changes: A.
.proc rewind_program
        sec
        lda program_start
        sbc #1
        sta text_pointer
        lda program_start+1
        sbc #0
        sta text_pointer+1
        rts
.endproc

block

; Make READ start at the program's first line.
.proc restore_data
        ldx program_start
        ldy program_start+1
.endproc

; In: X/Y = the line that READ starts at, low and high.  Changes: A, X, Y.
.proc restore_data_to
        txa
        bne same_page
        dey
same_page:
        dex
        stx data_pointer
        sty data_pointer+1
        rts
.endproc

block

; RUN, from the start or from a line.
.proc run_program
        lda #0
        jsr SETMSG
        jsr chrgot
        bne from_line
        jmp rewind_and_clear
from_line:
        need_line_number
        jsr clear_variables
        jsr goto_line_in_text
        jmp next_statement
.endproc
