; Starting and running all that goes on beside the program: sprites, collisions and sound.

TEXT_SCREEN = $0400

; Called once a frame.  Changes: A, X, Y.
.proc media_interrupt
        lda media_paused
        bne :+
        inc media_paused                ; many fast sprites take longer than a frame
        jsr move_sprites
        jsr note_collisions
        jsr time_notes
        jsr sweep_sounds
        dec media_paused
:       rts
.endproc

; The state after a cold start.  Changes: A, X, Y.
.proc init_media
        lda #0
        ldx #light_pen + 2 - pixel_x
:       sta pixel_x-1,x
        dex
        cpx #sprite_motions - pixel_x
        bne :-
        ldx #graphics_work_end - pixel_x
:       sta pixel_x,x
        dex
        bpl :-
        sta has_graphics_area
        sta color_source
        lda #1
        sta multicolor_1
        lda #2
        sta multicolor_2
        lda #13
        sta foreground_color
        jsr combine_colors
        lda #$D0
        sta upper_case_page
        lda #$D8
        sta lower_case_page
        lda #>TEXT_SCREEN
        jsr point_sprites_of_screen
        jsr init_music
.endproc
; Stop all sound and movement.  Changes: A, X, Y.
.proc reset_media
        ldy #SPRITES - 1
        lda #0
:       ldx motion_records,y
        sta sprite_motions+MOTION_SPEED,x
        dey
        bpl :-
        sta media_paused
        jsr clear_collisions
        jmp silence_voices
.endproc
