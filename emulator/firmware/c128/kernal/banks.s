; Reaching other banks. The code that switches lies in the RAM that all banks share.

; The image of $02A2 to $02FB. The first three take X = an MMU configuration, and change X.
.proc common_routines
        .org ::FETCH
        txa
        ldx MMU_CONFIG
        sta MMU_CONFIG
        .assert * + 1 = fetch_pointer, error
        lda ($FF),y
        stx MMU_CONFIG
        rts

        .macro access_with_a instruction, start, pointer
        .assert * = start, error
        pha
        txa
        ldx MMU_CONFIG
        sta MMU_CONFIG
        pla
        .assert * + 1 = pointer, error
        instruction ($FF),y
        stx MMU_CONFIG
        rts
        .endmacro
        access_with_a sta, STASH, stash_pointer
        access_with_a cmp, CMPARE, compare_pointer

        .assert * = JSRFAR_IN_RAM, error
        jsr JMPFAR_IN_RAM
        php
        sty far_y
        stx far_x
        sta far_a
        pla
        tsx
        stx far_stack
        sta far_status
        lda #SYSTEM_CONFIG
        sta MMU_CONFIG
        rts

        .assert * = JMPFAR_IN_RAM, error
        ldx far_bank
        ldy bank_configs,x
        lda far_address
        pha
        lda far_address+1
        pha
        lda far_status
        pha
        sty MMU_CONFIG
        ldy far_y
        ldx far_x
        lda far_a
        rti
        .reloc
.endproc

.proc install_common_routines
        ldx #.sizeof(common_routines)
:       lda common_routines-1,x
        sta FETCH-1,x
        dex
        bne :-
        rts
.endproc

block
; GETCFG.  In: X = a bank, 0 to 15.  Out: A = its MMU configuration.
.proc config_of_bank
        lda bank_configs,x
        rts
.endproc

block
; INDFET.  In: A = the address of a pointer, Y = index, X = bank.  Out: A.  Changes: X.
.proc fetch_from_bank
        sta fetch_pointer
        jsr bank_to_config
        jmp FETCH
.endproc

; INDSTA.  In: A, the pointer's address in stash_pointer, Y = index, X = bank.  Changes: X.
.proc store_in_bank
        jsr bank_to_config
        jmp STASH
.endproc

; INDCMP: the same with compare_pointer.  Out: the flags of CMP.
.proc compare_with_bank
        jsr bank_to_config
        jmp CMPARE
.endproc

; In: X = a bank.  Out: X = its configuration.  Keeps A.
.proc bank_to_config
        pha
        lda bank_configs,x
        tax
        pla
        rts
.endproc

block
; Out: A = character Y of the file's name.  Keeps X and Y.
.proc fetch_file_name
        stx file_name_saved_x
        lda #file_name_pointer
        ldx file_name_bank
        jsr fetch_from_bank
        ldx file_name_saved_x
        rts
.endproc

block
; SETBNK.  In: A = the bank for LOAD and SAVE, X = the bank of the file's name.
.proc set_banks
        stx file_name_bank
        sta transfer_bank
        rts
.endproc

block
; DMA_CALL: give expansion RAM the command in Y, to work on bank X.  Changes: A, X, Y.
; The unit waits for a write to $FF00, which brings that bank in. It needs 1 MHz, and gets the RAM that the VIC sees.
.proc start_dma
        SPEED      = $D030
        RAM_CONFIG = $D506
        OTHER_RAM  = $40    ; both there and in a configuration
        AT_ONCE    = $10
        php
        sei
        lda SPEED
        pha
        and #$FE
        sta SPEED
        lda RAM_CONFIG
        pha
        eor bank_configs,x
        and #OTHER_RAM
        eor RAM_CONFIG
        sta RAM_CONFIG
        tya
        and #<~AT_ONCE
        sta REU_COMMAND
        lda #<REU_COMMAND   ; FETCH is called for its switch of banks, and this is harmless to read
        sta far_address
        lda #>REU_COMMAND
        sta far_address+1
        lda #far_address
        ldy #0
        jsr fetch_from_bank
        pla
        sta RAM_CONFIG
        pla
        sta SPEED
        plp
        rts
.endproc
