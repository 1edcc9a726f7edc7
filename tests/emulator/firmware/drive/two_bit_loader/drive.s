; The drive's half of the loader. It reads by the job queue, and returns to the DOS when it is done.

DRIVE_ORIGIN    = $0500

        .org DRIVE_ORIGIN
.scope drive

PORT            = $1800
DATA_IN         = $01
DATA_OUT        = $02
CLOCK_OUT       = $08

job             = $00
job_track       = $06
job_sector      = $07
buffer          = $0300
JOB_READ        = $80
JOB_SEEK        = $B0
RESULT_OK       = 1

DIRECTORY_TRACK = 18
ENTRY_TRACK     = 3
ENTRY_NAME      = 5
ENTRY_SIZE      = 32

last_index      = $86
outgoing        = $87
pairs_left      = $88

        lda #CLOCK_OUT
        sta PORT
        lda #JOB_SEEK           ; for the disk's id
        ldx #DIRECTORY_TRACK
        ldy #1
        jsr run_job
        jsr read_block
        bne finish

        lda #0                  ; the file must be among the first eight
next_entry:
        pha
        tax
        ldy #0
:       lda buffer + ENTRY_NAME,x
        cmp name,y
        bne other_name
        inx
        iny
        cpy #name_end - name
        bne :-
        pla
        tay
        ldx buffer + ENTRY_TRACK,y
        lda buffer + ENTRY_TRACK + 1,y
        tay
        jmp next_block
other_name:
        pla
        clc
        adc #ENTRY_SIZE
        bne next_entry
        beq finish

next_block:
        jsr read_block
        bne finish
        ldx #$FF
        lda buffer
        bne :+
        ldx buffer + 1
:       stx last_index
        dex
        txa
        jsr send
        ldy #1
:       iny
        lda buffer,y
        jsr send
        cpy last_index
        bne :-
        ldy buffer + 1
        ldx buffer
        bne next_block

finish:
        lda #0
        jsr send
        lda #0
        sta PORT
        cli
        rts

; In: X = the track, Y = the sector.  Out: Z set if it went well.  Keeps X and Y.
read_block:
        lda #JOB_READ
run_job:
        stx job_track
        sty job_sector
        sta job
        cli
:       lda job
        bmi :-
        cmp #RESULT_OK
        rts

; Send A, highest bits first.  Keeps Y.
send:
        sei
        sta outgoing
        lda #4
        sta pairs_left
:       lda outgoing
        and #3
        tax
        lda lines,x
        pha
        lsr outgoing
        lsr outgoing
        dec pairs_left
        bne :-
        lda #0
        sta PORT
        lda #DATA_IN
:       bit PORT
        bne :-
    .repeat 4
        pla
        sta PORT
        .res 5, $EA             ; NOP
    .endrepeat
        nop
        lda #CLOCK_OUT
        sta PORT
        rts

; The data line carries a pair's high bit, and the clock its low one. A pulled line is 0.
lines:
        .byte DATA_OUT | CLOCK_OUT, DATA_OUT, CLOCK_OUT, 0
name:
        .byte "CARGO", $A0
name_end:

.endscope
