; Starting the editor.

VIC_REGISTER_COUNT = 47

; CINT: the screen, and the timer that suits this machine's clock.  Changes: A, X, Y.
.proc init_editor
        jsr init_screen
.endproc

.proc init_timing
        jsr count_raster_lines
        lda #0
        rol
        sta is_pal
        jmp start_jiffy_timer
.endproc

block
.proc init_editor_state
        ldx #10
        stx key_buffer_size
        stx repeat_delay
        ldx #4
        stx repeat_countdown
        ldx #0
        stx case_locked
        stx blink_phase
        ldx #<default_decode_key
        ldy #>default_decode_key
        stx key_decode_vector
        sty key_decode_vector+1
        lda #LIGHT_BLUE
.endproc

; Clear the screen, with the cursor off.  In: A = the text's colour.
.proc clear_in_color
        ldx #12
        stx cursor_hidden
        stx blink_countdown
        sta text_color
        jmp clear_screen
.endproc

block
; Reset the VIC, and go back to the keyboard and the screen.  Changes: A, X.
.proc init_video
        jsr default_devices
.endproc

.proc init_video_chip
        ldx #VIC_REGISTER_COUNT - 1
:       lda video_settings,x
        sta VIC_REGISTERS,x
        dex
        bpl :-
        rts
.endproc

block
; SCREEN.  Out: X = columns, Y = rows.
.proc screen_size
        ldy #SCREEN_ROWS
        ldx #SCREEN_COLUMNS
        rts
.endproc
