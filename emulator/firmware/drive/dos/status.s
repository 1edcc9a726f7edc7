; The status channel. It sends the bytes from status_pointer to status_end, and then a RETURN.

; Report result A of buffer X's job, and go idle.
.proc job_error
        tay
        txa
        asl
        tax
        lda job_blocks,x
        sta track
        lda job_blocks + 1,x
        sta sector
        lda #STATUS_NOT_READY
        cpy #RESULT_OTHER_DISK + 1
        bcs block_error
        tya
        adc #STATUS_FIRST_READ_ERROR - RESULT_NO_HEADER
        bne block_error
.endproc

; Report status A, and go idle.
.proc command_error
        ldx #0
        stx track
        stx sector
.endproc                ; falls through

; The same, with track and sector.
.proc block_error
        jsr report_with_block
        sei
        jsr note_error
        jmp leave_bus
.endproc

; Keeps X and Y.
.proc note_error
        lda #$50
        sta error_pending
        jmp light_led
.endproc

block
.proc report_ok
        lda #STATUS_OK
.endproc                ; falls through

; In: A = a status.
.proc report
        ldx #0
        stx track
        stx sector
.endproc                ; falls through

.proc report_with_block
        ldx #<-3
:       inx
        inx
        inx
        cmp messages,x
        bcc :-
        ldy messages + 1,x
        sty status_pointer
        ldy messages + 2,x
        sty status_pointer + 1
        ldx #0
        jsr append_digits
        lda #','
        jsr append
        ldy #0
        beq :++                         ; the version's first letter is marked too
:       lda (status_pointer),y
        bmi last_letter
:       jsr append_letter
        bne :--
last_letter:
        jsr append_letter
        lda track
        jsr append_number
        lda sector
        jsr append_number
        txa
        clc
        adc #<(status_message - 1)
        ldx #<status_message
        ldy #>status_message
        jsr offer_bytes
.endproc                ; falls through

.proc forget_error
        lda #0
        sta error_pending
        rts
.endproc

; These add to status_message at index X.
.proc append_letter
        lda (status_pointer),y
        and #$7F
        jsr append
        iny
        rts
.endproc

; A comma, and A in two decimal digits.
.proc append_number
        tay
        lda #','
        jsr append
        tya
        beq append_digits
        php
        sei                             ; the interrupt does not clear the decimal flag
        sed
        lda #0
:       clc
        adc #1
        dey
        bne :-
        plp
.endproc                ; falls through

.proc append_digits
        tay
        lsr
        lsr
        lsr
        lsr
        ora #'0'
        jsr append
        tya
        and #$0F
        ora #'0'
.endproc                ; falls through

.proc append
        sta status_message,x
        inx
        rts
.endproc

block
; Let the channel send from the address in Y (high) and X (low), up to the byte whose low address is A.
.proc offer_bytes
        sta status_end
        stx status_pointer
        sty status_pointer + 1
        lda #MORE_TO_COME
        sta status_state
.endproc                ; falls through

.proc fetch_status_byte
        ldy #0
        lda (status_pointer),y
        sta status_byte
        inc status_pointer
        rts
.endproc

; status_byte has been sent.
.proc advance_status
        lda status_state
        cmp #AT_LAST_BYTE
        bne :+
        jmp report_ok
:       ldx status_end
        inx
        cpx status_pointer
        bne fetch_status_byte
        lda #RETURN
        sta status_byte
        lda #AT_LAST_BYTE
        sta status_state
        rts
.endproc

block
; Each text serves its status, and those above it that have none of their own.
.macro message status, text
        .byte status
        .addr text
.endmacro

; Bit 7 marks the last letter.
.macro marked text
    .repeat .strlen(text) - 1, index
        .byte .strat(text, index)
    .endrepeat
        .byte .strat(text, .strlen(text) - 1) | $80
.endmacro

messages:
        message $74, @not_ready
        message $73, version_text
        message $72, @disk_full
        message $71, @directory
        message $70, @no_channel
        message $66, @illegal_block
        message $65, @no_block
        message $64, @type_mismatch
        message $63, @exists
        message $62, @not_found
        message $61, @not_open
        message $60, @unclosed
        message $39, @not_found
        message $30, @syntax
        message $29, @other_disk
        message $28, @write_error
        message $27, @read_error
        message $26, @protected
        message $25, @write_error
        message $20, @read_error
        message $00, @ok
@not_ready:     marked "DRIVE NOT READY"
@disk_full:     marked " DISK FULL"
@directory:     marked "DIR ERROR"
@no_channel:    marked "NO CHANNEL"
@illegal_block: marked "ILLEGAL TRACK OR SECTOR"
@no_block:      marked "NO BLOCK"
@type_mismatch: marked " FILE TYPE MISMATCH"
@exists:        marked " FILE EXISTS"
@not_found:     marked " FILE NOT FOUND"
@not_open:      marked " FILE NOT OPEN"
@unclosed:      marked " WRITE FILE OPEN"
@syntax:        marked "SYNTAX ERROR"
@other_disk:    marked " DISK ID MISMATCH"
@write_error:   marked " WRITE ERROR"
@read_error:    marked "READ ERROR"
@protected:     marked " WRITE PROTECT ON"
@ok:            marked " OK"
