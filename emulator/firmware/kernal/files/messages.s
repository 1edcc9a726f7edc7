; What the KERNAL says, as far as message_mode allows. All change A and Y, and keep X.

.macro message name, text
        name = * - messages
        .byte text
.endmacro

; Loaders name a message by its offset, so those of the tape are here too. Bit 7 marks the last character.
c64_table $F0BD                         ; the KERNAL's messages
messages:
        message ERROR_TEXT, {PETSCII_RETURN, "I/O ERROR ", '#' | $80}
        message SEARCHING,  {PETSCII_RETURN, "SEARCHING", ' ' | $80}
        message FOR_TEXT,   {"FOR", ' ' | $80}
        .byte PETSCII_RETURN, "PRESS PLAY ON TAP", 'E' | $80
        .byte "PRESS RECORD & PLAY ON TAP", 'E' | $80
        message LOADING,    {PETSCII_RETURN, "LOADIN", 'G' | $80}
        message SAVING,     {PETSCII_RETURN, "SAVING", ' ' | $80}
        message VERIFYING,  {PETSCII_RETURN, "VERIFYIN", 'G' | $80}
        .byte PETSCII_RETURN, "FOUND", ' ' | $80
        .byte PETSCII_RETURN, "OK", PETSCII_RETURN | $80

block
.proc announce_search
        ldy #SEARCHING
        jsr say_if_asked
        ldy #FOR_TEXT
        bne announce_file
.endproc

.proc announce_save
        ldy #SAVING
.endproc

; Say message Y, and the file's name.
.proc announce_file
        bit message_mode
        bpl said
        jsr say
.endproc

.proc say_file_name
        ldy #0
next:
        cpy file_name_length
        beq said
        lda_file_name
        jsr CHROUT
        iny
        bne next
.endproc

.proc announce_load
        ldy #LOADING
        lda verifying
        beq say_if_asked
        ldy #VERIFYING
.endproc

; In: Y = the message.
.proc say_if_asked
        bit message_mode
        bpl said
.endproc

.proc say
        lda #$7F
        and messages,y
        jsr CHROUT
        iny
        lda messages-1,y
        bpl say
.endproc
said:
        rts

block
; Fail with error number A: back to the keyboard and the screen.  Out: A, carry set.  Changes: X, Y.
.proc io_error
        pha
        jsr CLRCHN
        ldy #0
        bit message_mode
        bvc :+
        ldy #ERROR_TEXT
        jsr say
        pla
        pha
        ora #'0'
        jsr CHROUT
:       sec
        pla
        rts
.endproc
