; ESC and a letter, and the switches that control codes throw.

; In: A = the character after ESC.  Changes: A, X, Y.
.proc obey_escape
        cmp #PETSCII_ESCAPE
        bne :+
        lsr editor_character    ; the second ESC begins no sequence
        lda #'O'
:    asl                                 ; which also drops SHIFT
        eor #'@' * 2
        cmp #('Z' - '@' + 1) * 2
        bcs ignore
        tax
        lda actions+1,x
        pha
        lda actions,x
        pha
ignore:
        rts

.macro escape_actions first, second, third
        .addr first - 1, second - 1, third - 1
.endmacro

actions:
        escape_actions erase_to_window_end, auto_insert_on, corner_at_bottom_right   ; @ A B
        escape_actions auto_insert_off, delete_line, steady_cursor               ; C D E
        escape_actions blinking_cursor, allow_bell, silence_bell                 ; F G H
        escape_actions insert_line, start_of_line, end_of_line                   ; I J K
        escape_actions allow_scrolling, forbid_scrolling, normal_screen          ; L M N
        escape_actions cancel_modes, erase_to_line_start, erase_to_line_end      ; O P Q
        escape_actions reverse_screen, block_cursor, corner_at_top_left          ; R S T
        escape_actions underline_cursor, scroll_window_up, scroll_window_down    ; U V W
        escape_actions other_screen, default_tab_stops, clear_tab_stops          ; X Y Z
.endproc

.macro set_bits location, bits
        lda #bits
        ora location
        sta location
        rts
.endmacro

.macro clear_bits location, bits
        lda #<~bits
        and location
        sta location
        rts
.endmacro

block
auto_insert_on:     set_bits auto_insert, $FF
auto_insert_off:    clear_bits auto_insert, $FF
silence_bell:       set_bits bell_off, $80
allow_bell:         clear_bits bell_off, $80
forbid_scrolling:   set_bits scroll_locked, $80
allow_scrolling:    clear_bits scroll_locked, $80

block
.proc other_screen
        lda editor_character    ; the screen that is left must not remember the ESC
        sta previous_character
        jmp swap_screens
.endproc

.proc corner_at_top_left
        lda cursor_row
        ldx cursor_column
        jmp set_top_left
.endproc

.proc corner_at_bottom_right
        lda cursor_row
        ldx cursor_column
        jmp set_bottom_right
.endproc

block
; Attributes that only the 80-column screen shows.
underline_on:       set_bits text_color, $20
underline_off:      clear_bits text_color, $20
flash_on:           set_bits text_color, $10
flash_off:          clear_bits text_color, $10
