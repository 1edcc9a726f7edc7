; Power-on, and setting up memory and chips. All change A, X and Y.

MEMORY_START = $1C00
MEMORY_END   = $FF00
RAM_1_CONFIG = $7F
MEMORY_READY = $A5
VDC_READY    = $80          ; in init_status
SYSTEM_PAGE  = $FF00

.proc reset
        sei
        cld
        ldx #$FF
        txs
        ldx #mmu_settings_end - mmu_settings - 1
:       lda mmu_settings,x
        sta MMU_REGISTERS,x
        dex
        bpl :-
        jsr install_common_routines
        jsr install_interrupt_stubs
        lda #0
        sta init_status
        jsr init_io
        jsr init_memory
        jsr restore_vectors
        jsr init_editor
        jsr note_boot_device
        cli
        jmp (restart_vector)

mmu_settings:
        .byte SYSTEM_CONFIG, $3F, $7F, $01, $41 ; and the four that a write to $FF01-$FF04 selects
        .byte $B1                           ; the 8502, as a C128
        .byte $04                           ; the lowest KiB is common to the banks
        .byte 0, 0, 1, 0                    ; the zero page and the stack are where they seem
mmu_settings_end:
.endproc

block
; What the original's look for cartridges and for a disk to boot leaves behind. Programs take the drive that they came
; from out of device_number, and open files without calling SETBNK.
.proc note_boot_device
        lda #8
        sta device_number
        lda #15
        sta file_name_bank
        lda #0
        ldx #FUNCTION_ROM_SLOTS - 1
:       sta function_rom_ids,x
        dex
        bpl :-
        stx current_function_rom
        rts
.endproc

block
; An interrupt may come while RAM covers the ROM, so both banks get a copy of the stubs and the vectors.
.proc install_interrupt_stubs
        lda #<SYSTEM_PAGE
        sta load_start
        lda #>SYSTEM_PAGE
        sta load_start+1
        lda #load_start
        sta stash_pointer
        ldy #<nmi_entry
next:
        lda SYSTEM_PAGE,y
        sta SYSTEM_PAGE,y
        ldx #RAM_1_CONFIG
        jsr STASH
        iny
        cpy #<interrupt_stubs_end
        bne :+
        ldy #<hardware_vectors
:       tya
        bne next
        rts
.endproc

block
; RAMTAS
.proc init_memory
        lda #0
        ldx #2
:       sta $00,x
        inx
        bne :-
        sta memory_bottom
        sta rs232_interrupts
        sta memory_top
        lda #>MEMORY_START
        sta memory_bottom+1
        lda #>MEMORY_END
        sta memory_top+1
        lda #>tape_buffer
        sta tape_buffer_pointer+1
        lda #>RS232_INPUT_BUFFER
        sta rs232_buffer_pointers+1
        lda #>RS232_OUTPUT_BUFFER
        sta rs232_buffer_pointers+3
        .assert <BASIC_COLD_ENTRY = 0, error
        stx restart_vector
        lda #>BASIC_COLD_ENTRY
        sta restart_vector+1
        lda #MEMORY_READY
        sta memory_ready
        rts
.endproc

block
; IOINIT. The jiffy comes from the raster here, not from a timer.
.proc init_io
        jsr reset_ports
        ldx #$E3
        stx PROCESSOR_PORT
        ldx #$2F
        stx PROCESSOR_DIRECTION
        ldx #video_settings_end - video_settings - 1
:       lda video_settings,x
        sta VIC_REGISTERS,x
        dex
        bpl :-
        lda #0
        sta saved_speed
        sta keep_speed
        sta fast_bus_flag
        sta pal_countdown
        lda #1              ; timer B runs for ever, and programs take random numbers from it
        sta CIA_1 + CIA_CONTROL_B
        jsr count_raster_lines
        lda #0
        bcc :+
        lda #$FF
:       sta is_pal
.endproc

; The 80-column chip gets its font only the first time.
.proc init_sid_and_vdc
        lda #0
        ldx #SID_MODE_VOLUME - SID_REGISTERS
:       sta SID_REGISTERS,x
        dex
        bpl :-
        jsr init_vdc
        bit init_status
        bmi done
        jsr load_vdc_font
        lda #VDC_READY
        ora init_status
        sta init_status
done:
        rts
.endproc

block
video_settings:
        .res 17, 0                  ; sprite positions
        .byte $1B, FRAME_RASTER, 0, 0, 0, $08, 0
        .byte $14, $FF, 1           ; screen at $0400, capitals, raster interrupts
        .res 5, 0
        .byte 13, 11, 1, 2, 3       ; border and backgrounds
        .byte 1, 2, 0, 1, 2, 3, 4, 5, 6, 7
        .byte $FF, 0                ; no extra key column, 1 MHz
video_settings_end:

block
; C64_MODE. The switch takes this ROM away, so it is made from the zero page.
.proc become_c64
        sei
        ldx #switch_end - switch - 1
:       lda switch,x
        sta far_bank,x
        dex
        bpl :-
        ldx #$E3
        stx PROCESSOR_PORT
        ldx #0
        stx VIC_SPEED
        stx VIC_INTERRUPT_MASK
        lda #$F7
        jmp far_bank
switch:
        sta MMU_MODE
        jmp ($FFFC)
switch_end:
.endproc
