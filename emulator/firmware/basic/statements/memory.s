; POKE, PEEK and WAIT.

.proc statement_poke
        jsr parse_address_and_byte
        ldy #0
        txa
        poke_at line_number
        rts
.endproc

block_in_basic

; Leaves line_number alone, which may hold the address of a POKE.
.proc function_peek
        jsr fac_to_unsigned_word
        sta text_cursor+1
        sty text_cursor
        ldy #0
        peek_for_program
        jmp return_byte
.endproc

block_in_basic

.proc statement_wait
        inverted = target
        wanted   = target + 1
        jsr parse_address_and_byte
        stx wanted
        ldx #0
        jsr parse_trailing_byte
        stx inverted
        ldy #0
again:  peek_at line_number
        eor inverted
        bit wanted
        beq again
        rts
.endproc
