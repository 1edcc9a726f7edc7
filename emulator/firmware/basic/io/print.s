; PRINT, PRINT# and CMD.

ZONE_WIDTH = 10

.proc statement_print_file
        jsr statement_cmd
.endproc

; Go back to the keyboard and the screen.
; Changes: A, X.
.proc restore_channels
        jsr CLRCHN
        lda #0
        sta current_channel
        rts
.endproc

block

.proc statement_cmd
        jsr parse_byte
        beq select
        jsr expect_comma
select: stx current_channel
        forget_disk_status
        jsr CHKOUT
        jsr check_kernal
.endproc

.proc statement_print
more:   jsr chrgot
        bne unseparated
        jmp print_newline
unseparated:
        before_print_item
item:   cmp #';'
        beq separator
        cmp #','
        beq zone
        cmp #TOKEN_TAB
        beq tab
        cmp #TOKEN_SPC
        beq spaces
        jsr evaluate
        bit value_type
        bpl print_number_item
        jsr print_string
        jmp more
.export print_number_item
print_number_item:
        jsr format_number
        jsr print_text
        jsr print_gap
        jmp more
zone:   jsr get_cursor_column
modulo: sbc #ZONE_WIDTH
        bcs modulo
        eor #$FF
        tax
        inx
        bne gaps
tab:    jsr get_cursor_column
        skip_two_bytes
spaces: lda #0
        pha
        jsr chrget
        jsr parse_byte
        cmp #')'
        bne malformed
        pla
        sta operator
        txa
        sbc operator
        bcc separator
        tax
        beq separator
gaps:   jsr print_gap
        dex
        bne gaps
separator:
        jsr chrget
        bne item
        rts
malformed:
        jmp error_syntax
.endproc
