; PLAY's notes. One starts when its voice is free, and the interrupt ends it.

semitones:      .byte 9, 11, 0, 2, 4, 5, 7                      ; of A to G
; C to B of the highest octave, for a PAL machine and then for an NTSC one.
top_pitches:    .word $459C, $49BF, $4E22, $52C8, $57B4, $5CEB, $6271, $684C, $6E7F, $7512, $7C08, $8368
                .word $430F, $470C, $4B45, $4FBF, $547D, $5983, $5ED6, $6479, $6A73, $70C7, $777C, $7E97

; In: A = a letter from A to G.
.proc play_note
        tax
        lda semitones-'A',x
        ldy octave
        clc
        adc accidental
        bpl :+
        lda #11
        dey
:       cmp #12
        bcc :+
        lda #0
        iny
:       bit is_pal
        bmi :+
        clc
        adc #12
:       asl a
        tax
        lda top_pitches,x
        sta note_pitch
        lda top_pitches+1,x
        dey
lower:  iny
        bmi :+
        cpy #TOP_OCTAVE
        bcs known
:       lsr a
        ror note_pitch
        jmp lower
known:  sta note_pitch+1
        jsr await_voice
        ldx #1
pitch:  txa
        tay
        lda note_pitch,x
        jsr write_to_voice
        dex
        bpl pitch
        ldx play_voice
        lda voice_waveforms,x
        ldy #<SID_CONTROL
        jsr write_to_voice
        jmp start_note_time
.endproc

; In: A = a value, Y = one of a voice's seven registers.  Changes: Y.
.proc write_to_voice
        pha
        tya
        ldy play_voice
        clc
        adc voice_registers,y
        tay
        pla
        sta SID_REGISTERS,y
        rts
.endproc

.proc await_voice
        lda play_voice
        asl a
        tax
:       lda note_times+1,x
        bpl :-
        rts
.endproc

.proc play_rest
        jsr await_voice
.endproc
.proc start_note_time
        lda play_voice
        asl a
        tax
        lda #0
        tay
        sta accidental
        cmp note_dotted
        sta note_dotted
        beq :+
        lda note_length+1
        lsr a
        tay
        lda note_length
        ror a
:       sei
        clc
        adc note_length
        sta note_times,x
        tya
        adc note_length+1
        sta note_times+1,x
        cli
        rts
.endproc

; For the interrupt.
.proc time_notes
        ldy #VOICES - 1
voice:  tya
        asl a
        tax
        lda note_times+1,x
        bmi idle
        sec
        lda note_times,x
        sbc tempo
        sta note_times,x
        bcs idle
        dec note_times+1,x
        bpl idle
        lda voice_waveforms,y
        and #<~GATE_BIT
        ldx voice_registers,y
        sta SID_CONTROL,x
idle:   dey
        bpl voice
        rts
.endproc
