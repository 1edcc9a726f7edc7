; Power-on, and setting up memory and chips. All change A, X and Y.

MEMORY_START = $0800
SCREEN_START = $0400
PAL_JIFFY    = 16421        ; cycles in a sixtieth of a second
NTSC_JIFFY   = 17045

.proc reset
        sei
        cld
        ldx #$FF
        txs
        jsr look_for_cartridge
        beq :+
        jmp reset_without_cartridge
:       jmp (CARTRIDGE_COLD_START)
.endproc

timed_block
; Out: Z set if a cartridge asks to be started.
.proc look_for_cartridge
        ldx #5
:       lda CARTRIDGE_SIGNATURE-1,x
        cmp cartridge_signature-1,x
        bne done
        dex
        bne :-
done:
        rts
.endproc

block
; RAMTAS: clear the system's pages, and find the first page that is not RAM.
.proc init_memory
        ldx #0
        txa
clear:
        sta $0300,x
        sta $0200,x
        cpx #2
        bcc :+
        sta $00,x
:       inx
        bne clear

        ldy #>MEMORY_START - 1
next_page:
        iny
        sty save_start+1
        lda (save_start,x)
        eor #$FF
        sta (save_start,x)
        cmp (save_start,x)
        php
        eor #$FF
        sta (save_start,x)
        plp
        beq next_page
        sty memory_top+1
        lda #<tape_buffer
        sta tape_buffer_pointer
        lda #>tape_buffer
        sta tape_buffer_pointer+1
.endproc

.proc set_memory_start
        lda #>SCREEN_START
        sta screen_page
        lda #>MEMORY_START
        sta memory_bottom+1
        rts
.endproc

block
; IOINIT
.proc init_io
        jsr reset_ports
        ldx #$E7            ; all ROMs and the chips are visible
        stx PROCESSOR_PORT
        ldx #$2F
        stx PROCESSOR_DIRECTION
.endproc

.proc start_jiffy_timer
        ldx #<PAL_JIFFY
        ldy #>PAL_JIFFY
        lda is_pal
        bne :+
        ldx #<NTSC_JIFFY
        ldy #>NTSC_JIFFY
:       stx CIA_1 + CIA_TIMER_A
        sty CIA_1 + CIA_TIMER_A + 1
.endproc

.proc enable_jiffy_timer
        ldx #$81            ; timer A interrupts
        stx CIA_1 + CIA_INTERRUPTS
        ldx #$11            ; load it, and run for ever
        stx CIA_1 + CIA_CONTROL_A
        jmp pull_clock
.endproc
