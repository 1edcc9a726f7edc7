; 48 sprites in six bands, set by raster interrupts. The main loop moves them, plays three voices and waits for the beam.
        .include "start.inc"
BANDS = 6
FIRST_Y = 54
BAND_HEIGHT = 32
SHAPES = $3000
band = $FB
frames = $FC

        lda #$35
        sta $01
        ldx #0
fill:   txa
        sta SHAPES,x
        sta $0400,x
        sta $0600,x
        inx
        bne fill
        stx band
        lda #<next_band
        sta $FFFE
        lda #>next_band
        sta $FFFF
        lda #$FF
        sta $D015
        lda #$1B
        sta $D011
        lda #FIRST_Y - 8
        sta $D012
        lda #1
        sta $D01A
        sta $D019
        lda #15
        sta $D418
        cli

frame:  lda #252
wait:   cmp $D012
        bne wait
        inc frames
        jsr move
        jsr play
        lda $D01E
        sta $07E7
        jmp frame

move:   ldx #8 * BANDS - 1
:       txa
        and #3
        sec
        adc places,x
        sta places,x
        dex
        bpl :-
        rts

play:   ldx #14
voice:  txa
        adc frames
        and #15
        tay
        lda pitches,y
        sta $D401,x
        sta $D400,x
        lda frames
        sta $D402,x
        lsr
        lsr
        and #1
        ora #$40
        sta $D404,x
        lda #$29
        sta $D405,x
        sta $D406,x
        txa
        sec
        sbc #7
        tax
        bpl voice
        rts

next_band:
        pha
        txa
        pha
        tya
        pha
        ldx band
        ldy first_of,x
        .repeat 8, sprite
        lda band_y,x
        sta $D001 + 2 * sprite
        lda places + sprite,y
        sta $D000 + 2 * sprite
        sta $D027 + sprite
        and #3
        ora #SHAPES / 64
        sta $07F8 + sprite
        .endrepeat
        inx
        cpx #BANDS
        bne :+
        ldx #0
:       stx band
        lda band_y,x
        sec
        sbc #8
        sta $D012
        asl $D019
        pla
        tay
        pla
        tax
        pla
        rti

pitches: .byte 17, 19, 21, 22, 25, 28, 32, 34, 38, 43, 45, 51, 57, 64, 68, 76
band_y: .repeat BANDS, number
        .byte FIRST_Y + BAND_HEIGHT * number
        .endrepeat
first_of: .repeat BANDS, number
        .byte 8 * number
        .endrepeat
places: .repeat 8 * BANDS, number
        .byte <(37 * number)
        .endrepeat
