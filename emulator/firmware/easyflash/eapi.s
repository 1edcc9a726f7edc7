; A driver for the Am29F040 with the interface of EasyFlash's EAPI. A cartridge reserves three pages for one, and
; whoever writes it onto the hardware puts in the driver for that hardware's chips.
;
; A program copies it anywhere in RAM, so it reaches its own code only by branches. What must run in Ultimax mode lies
; in the upper half of the cartridge's RAM, with the jump table. Each call keeps the registers that it does not return.

BANK         = $DE00
CONTROL      = $DE02
RAM_PART     = $DF80
ULTIMAX      = $85          ; with the LED on
SIXTEEN_K    = $07
STACK        = $0100

IDENTIFY     = $90
PROGRAM      = $A0
ERASE        = $80
ONE_SECTOR   = $30
RESET        = $F0
TIMED_OUT    = $20
MAKER        = $01
DEVICE       = $A4
BANKS        = 64
BOTH_CHIPS   = $D0          ; the pointer goes through ROML and then ROMH of each bank

LDA_ABSOLUTE = $AD
STA_ABSOLUTE = $8D
LDA_INDEXED  = $BD
RTS_OPCODE   = $60
ENTRIES      = 10

; Turn the page in A, as 16K mode or Ultimax mode has it, into Ultimax mode's, and note its chip.
.macro choose_chip
        cmp #$A0
        bcc :+
        ora #$40
:       tay
        and #$E0
        sta chip
.endmacro

.macro save_registers
        sta saved_a
        stx saved_x
        sty saved_y
        php
        sei
.endmacro

; Wait until the chip reads as expected, and return with the registers as they were saved.  Out: carry set if it failed.
.macro finish expected
        .local poll, done
poll:   jsr read_again
        cmp expected
        beq done
        and #TIMED_OUT
        beq poll
        jsr read_again
        cmp expected
        beq done
        lda #RESET
        jsr write_at_555
        plp
        sec
        bcs :+
done:   plp
        clc
:       lda bank
        sta BANK
        ldx saved_x
        ldy saved_y
        lda saved_a
        rts
.endmacro

; Changes: A.  Keeps the carry.
.macro advance_pointer
        .local next_bank, done
        php
        inc pointer
        bne done
        inc pointer+1
        lda pointer+1
        and #$1F
        bne done
        lda pointer+1
        sec
        sbc #$20
        sta pointer+1
        lda pointer_mode
        cmp #BOTH_CHIPS
        bne next_bank
        lda pointer+1
        eor #$20
        sta pointer+1
        cmp #$A0
        beq done
next_bank:
        inc bank
        lda bank
        sta BANK
done:   plp
.endmacro

start:  .byte $65, $61, $70, $69, "29F040 KB"
        .res 20 - (* - start)

; Out: A = the device, X = the maker, Y = the banks; carry set if the chips are not the ones.
init:   php
        sei
        lda #RTS_OPCODE
        sta RAM_PART
        sta scratch+3
        jsr RAM_PART        ; leaves the address of its own last byte above the stack
here = * - 1
        tsx
        lda a:STACK-1,x
        sta own_address
        lda STACK,x
        sta own_address+1

        lda #LDA_INDEXED
        sta scratch
        clc
        lda own_address
        adc #<(ram_image - here)
        sta scratch+1
        lda own_address+1
        adc #>(ram_image - here)
        sta scratch+2
        ldx #RAM_SIZE - 1
copy:   jsr scratch
        sta RAM_PART,x
        dex
        bpl copy

        ldx #3 * (ENTRIES - 1)
relocate:
        clc
        lda RAM_PART+1,x
        adc own_address
        sta RAM_PART+1,x
        lda RAM_PART+2,x
        adc own_address+1
        sta RAM_PART+2,x
        dex
        dex
        dex
        bpl relocate

        lda #0
        sta BANK
        lda #$80
        sta chip
        lda #IDENTIFY
        jsr command
        ldy chip
        ldx #1
        jsr read
        sta saved_a
        ldx #0
        jsr read
        sta saved_x
        lda #RESET
        jsr write_at_555
        plp
        ldx saved_x
        lda saved_a
        cpx #MAKER
        bne unknown
        cmp #DEVICE
        bne unknown
        ldy #BANKS
        clc
        rts
unknown:
        sec
        rts

; In: A = the byte, X and Y = its address in the present bank.
write_flash:
        save_registers
        lda bank
        sta BANK
        tya
        choose_chip
        tya
        pha
        lda #PROGRAM
        jsr command
        pla
        tay
        ldx saved_x
        lda saved_a
        jsr write
        finish saved_a

; In: A = the sector's first bank, Y = a page of its chip.
erase_sector:
        save_registers
        sta BANK
        tya
        choose_chip
        lda #ERASE
        jsr command
        lda #ONE_SECTOR
        jsr command
        finish #$FF

set_bank:
        sta bank
        sta BANK
no_slots:
        rts

get_bank:
        lda bank
        rts

; In: A = which chips it goes through, X and Y = an address from $8000 to $BFFF.
set_pointer:
        sta pointer_mode
        stx pointer
        sty pointer+1
        rts

; In: X, Y and A, from the low byte up.
set_length:
        stx length
        sty length+1
        sta length+2
        rts

; Out: A; carry set if the length was used up already.
read_next:
        lda bank
        sta BANK
        jsr read_at_pointer
        pha
        sec
        lda length
        bne low
        lda length+1
        bne middle
        lda length+2
        beq counted
        dec length+2
middle: dec length+1
low:    dec length
        clc
counted:
        advance_pointer
        pla
        rts

write_next:
        stx outer_x
        sty outer_y
        ldx pointer
        ldy pointer+1
        jsr RAM_PART        ; write_flash
        bcs failed
        advance_pointer
failed: ldx outer_x
        ldy outer_y
        lda saved_a
        rts

.macro relative_jumps first, second, third, fourth, fifth
        jmp first - here
        jmp second - here
        jmp third - here
        jmp fourth - here
        jmp fifth - here
.endmacro

ram_image:
        .org RAM_PART
        relative_jumps write_flash, erase_sector, set_bank, get_bank, set_pointer
        relative_jumps set_length, read_next, write_next, no_slots, no_slots

; Unlock the chip, and give it the command in A.  Changes: X, Y.
command:
        pha
        lda #$AA
        jsr write_at_555
        lda #$55
        ldx #$AA
        ldy #$02
        jsr write_in_chip
        pla
write_at_555:
        ldx #$55
        ldy #$05
write_in_chip:
        pha
        tya
        ora chip
        tay
        pla
; In: A, and X and Y = the address in Ultimax mode.  Changes: X.
write:  stx access+1
        sty access+2
        ldx #STA_ABSOLUTE
        bne in_ultimax_mode
read:   stx access+1
        sty access+2
read_again:
        ldx #LDA_ABSOLUTE
in_ultimax_mode:
        stx access
        ldx #ULTIMAX
        stx CONTROL
access: sta $FFFF
        ldx #SIXTEEN_K
        stx CONTROL
        rts

read_at_pointer:
pointer = * + 1
        lda $8000
        rts
pointer_mode:
        .byte BOTH_CHIPS
length: .byte 0, 0, 0
bank:   .byte 0
RAM_SIZE = * - RAM_PART

chip        = *
saved_a     = chip + 1
saved_x     = chip + 2
saved_y     = chip + 3
outer_x     = chip + 4
outer_y     = chip + 5
own_address = chip + 6
scratch     = chip + 8      ; four bytes, for a routine that reads the image
.assert scratch + 4 <= $E000, error, "the cartridge's RAM is full"
