; The routines that read under the ROMs. They run in the RAM that both banks share, at the original's addresses.

.define IN_COMMON_RAM chrget - common_code

.macro in_common_ram_at address
        .res ::address - ::chrget - (* - ::common_code)
.endmacro

common_code:

; As on the C64: A = the next character that is no space (chrgot: this one); carry clear for a digit;
; Z set for a colon or zero. They keep X and Y.
.proc reader_code
        increment_word text_pointer
        in_common_ram_at chrgot
        sty reader_y
        ldy #SYSTEM_CONFIG
bank:   sta SELECT_RAM_0
        lda (text_pointer),y
        sty MMU_CONFIG
        ldy reader_y
        jmp classify_read_character
.endproc

.proc return_from_fetch
        pha
        lda #SYSTEM_CONFIG
        sta MMU_CONFIG
        pla
        rts
.endproc

; In: Y = an offset.  Out: A, N and Z = the byte.
.macro fetch_from select, pointer
        sta select
        lda (pointer),y
        jmp return_from_fetch + IN_COMMON_RAM
.endmacro

; The same, with the address of the pointer in A.
.macro fetch_through select
        sta * + 7 + IN_COMMON_RAM
        fetch_from select, 0
.endmacro

        in_common_ram_at fetch_text
        fetch_through SELECT_RAM_0
        in_common_ram_at fetch_variable
        fetch_through SELECT_RAM_1
        in_common_ram_at READ_STRING_BYTE
        fetch_from SELECT_RAM_1, text_cursor
        in_common_ram_at READ_SECOND_INDEX
        fetch_from SELECT_RAM_0, run_end

; This one leaves the chips out of reach, which is quicker.
        in_common_ram_at scan_text
        sta SELECT_RAM_0
        lda (text_pointer),y
        sta SELECT_ROM_OVER_RAM_0
        rts
        .byte 0, 0, 0           ; the descriptor of an empty string

COMMON_CODE_SIZE = * - common_code
.assert chrget + COMMON_CODE_SIZE = current_bank, error, "the code does not fill its place in common RAM"

reader_bank = reader_code::bank + 1 + IN_COMMON_RAM

; The rest of chrget, for which there is no room behind it.
.proc classifier_code
        .org ::classify_read_character
        classify_character ::chrget
        .reloc
.endproc

; Changes: A, X.
.proc install_common_code
        ldx #.sizeof(classifier_code)
rest:   lda classifier_code-1,x
        sta classify_read_character-1,x
        dex
        bne rest
        ldx #COMMON_CODE_SIZE
next:   lda common_code-1,x
        sta chrget-1,x
        dex
        bne next
        rts
.endproc

; Make chrget read the variables' bank, or the program's again.
; Changes: A.
.proc read_from_variables
        lda #<SELECT_RAM_1
        skip_two_bytes
.endproc

.proc read_from_program
        lda #<SELECT_RAM_0
        sta reader_bank
        rts
.endproc
