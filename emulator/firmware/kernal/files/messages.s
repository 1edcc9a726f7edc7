; What the KERNAL says, as far as message_mode allows. All change A and Y, and keep X.

.macro message name, text
        name = * - messages
        .byte text, 0
.endmacro

messages:
        message SEARCHING,  {PETSCII_RETURN, "SEARCHING FOR "}
        message LOADING,    {PETSCII_RETURN, "LOADING"}
        message VERIFYING,  {PETSCII_RETURN, "VERIFYING"}
        message SAVING,     {PETSCII_RETURN, "SAVING "}
        message ERROR_TEXT, {PETSCII_RETURN, "I/O ERROR #"}

block
.proc announce_search
        ldy #SEARCHING
        bpl announce_file
.endproc

.proc announce_save
        ldy #SAVING
.endproc

; Say message Y, and the file's name.
.proc announce_file
        bit message_mode
        bpl done
        jsr say
        ldy #0
:       lda_file_name
        jsr CHROUT
        iny
        cpy file_name_length
        bcc :-
done:
        rts
.endproc

block
.proc announce_load
        ldy #LOADING
        lda verifying
        beq :+
        ldy #VERIFYING
:       bit message_mode
        bmi say
        rts
.endproc

; In: Y = the message.
.proc say
        lda messages,y
        beq done
        jsr CHROUT
        iny
        bne say
done:
        rts
.endproc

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
