; STASH, FETCH and SWAP: each takes a count of bytes, an address in the present BANK, and one in a bank of the REU.

REU_ADDRESS = REU_COMMAND + 1
REU_PLACE   = REU_COMMAND + 3
REU_BANK    = REU_COMMAND + 5
REU_LENGTH  = REU_COMMAND + 6
REU_BANKS   = 16
EXECUTE     = $84           ; programs can read the command back, with the original's spare bit

.proc statement_stash
        lda #EXECUTE
        bne transfer_with_reu
.endproc

.proc statement_fetch
        lda #EXECUTE + 1
        bne transfer_with_reu
.endproc

.proc statement_swap
        lda #EXECUTE + 2
.endproc

.macro parse_into register
        jsr parse_address
        store_ay register
        jsr expect_comma
.endmacro

; In: A = the command.
.proc transfer_with_reu
        pha
        parse_into REU_LENGTH
        parse_into REU_ADDRESS
        parse_into REU_PLACE
        jsr parse_byte
        cpx #REU_BANKS
        bcs illegal
        stx REU_BANK
        pla
        tay
        ldx current_bank
        jmp DMA_CALL
illegal:
        jmp error_illegal_quantity
.endproc
