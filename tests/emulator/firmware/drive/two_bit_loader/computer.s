; A small fast loader. It sends drive.s to the drive, loads the file that that names, and prints the drive's status.
;
; At rest the computer pulls the data line, and a busy drive pulls the clock. For each byte the drive releases the
; clock, the computer answers by releasing the data line, and four pairs of bits follow, 18 cycles apart and with no
; handshake. So the two processors must keep time to within five cycles.
; The drive sends each block as a count and that many bytes, and then a count of 0.

SECOND          = $FF93
TKSA            = $FF96
ACPTR           = $FFA5
CIOUT           = $FFA8
UNTLK           = $FFAB
UNLSN           = $FFAE
LISTEN          = $FFB1
TALK            = $FFB4
CHROUT          = $FFD2

VIC_CONTROL     = $D011
SCREEN_ON       = $10
BUS             = $DD00
VIC_BANK        = $03
PULL_DATA       = $20

DEVICE          = 8
COMMAND_CHANNEL = $6F
RETURN          = 13
PIECE           = 32            ; bytes in one M-W

received        = $02
io_status       = $90
target          = $FB
count           = $FD

        .org $07FF
        .addr * + 2
        .addr last_line, 10
        .byte $9E, "2061", 0    ; SYS
last_line:
        .addr 0

        jsr upload
        jsr load

print_status:
        lda #0
        sta io_status
        lda #DEVICE
        jsr TALK
        lda #COMMAND_CHANNEL
        jsr TKSA
:       jsr ACPTR
        jsr CHROUT
        cmp #RETURN
        bne :-
        jmp UNTLK

.proc upload
        ldy #0
next_piece:
        lda #'W'
        jsr begin_memory_command
        lda #PIECE
        jsr CIOUT
        tax
:       lda drive_code,y
        jsr CIOUT
        iny
        dex
        bne :-
        jsr UNLSN
        cpy #<(drive_code_end - drive_code)
        bcc next_piece
        ldy #0
        lda #'E'
        jsr begin_memory_command
        jmp UNLSN
.endproc

; In: A = the command's letter, Y = an offset in the drive's code.
.proc begin_memory_command
        pha
        lda #DEVICE
        jsr LISTEN
        lda #COMMAND_CHANNEL
        jsr SECOND
        lda #'M'
        jsr CIOUT
        lda #'-'
        jsr CIOUT
        pla
        jsr CIOUT
        tya
        jsr CIOUT
        lda #>DRIVE_ORIGIN
        jmp CIOUT
.endproc

.proc load
        sei
        lda #VIC_BANK | PULL_DATA
        sta BUS
:       bit BUS                 ; until the drive's code has started
        bvs :-
        lda VIC_CONTROL         ; a blank screen has no bad lines, from the next frame on
        and #$7F - SCREEN_ON
        sta VIC_CONTROL
:       bit VIC_CONTROL
        bpl :-

        jsr receive
        beq done
        sec
        sbc #2
        sta count
        jsr receive
        sta target
        jsr receive
        sta target + 1
        ldy #0
next_byte:
        jsr receive
        sta (target),y
        iny
        bne :+
        inc target + 1
:       dec count
        bne next_byte
        jsr receive
        sta count
        bne next_byte

done:
        lda #VIC_BANK
        sta BUS
        lda VIC_CONTROL
        and #$7F
        ora #SCREEN_ON
        sta VIC_CONTROL
        cli
        rts
.endproc

; Out: A and Z.  Keeps Y.
.proc receive
:       bit BUS
        bvc :-
        lda #VIC_BANK
        sta BUS
    .repeat 9
        nop
    .endrepeat
    .repeat 4
        lda BUS
        asl
        rol received
        asl
        rol received
    .endrepeat
        lda #VIC_BANK | PULL_DATA
        sta BUS
        lda received
        rts
.endproc

drive_code:
        .include "drive.s"
        .org drive_code + * - DRIVE_ORIGIN
drive_code_end:
        .assert drive_code_end - drive_code <= 256 - PIECE, error, "the drive's code is too long"
