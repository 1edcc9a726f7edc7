; The part of the jump table that both machines have.

section "The jump table"
entry $FF81, init_editor                ; CINT
entry $FF84, init_io                    ; IOINIT
entry $FF87, init_memory                ; RAMTAS
entry $FF8A, restore_vectors            ; RESTOR
entry $FF8D, access_vectors             ; VECTOR
entry $FF90, set_message_mode           ; SETMSG
entry $FF93, bus_second                 ; SECOND
entry $FF96, bus_talk_second            ; TKSA
entry $FF99, access_memory_top          ; MEMTOP
entry $FF9C, access_memory_bottom       ; MEMBOT
entry $FF9F, scan_keyboard              ; SCNKEY
entry $FFA2, set_bus_timeout            ; SETTMO
entry $FFA5, bus_read                   ; ACPTR
entry $FFA8, bus_write                  ; CIOUT
entry $FFAB, bus_untalk                 ; UNTLK
entry $FFAE, bus_unlisten               ; UNLSN
entry $FFB1, bus_listen                 ; LISTEN
entry $FFB4, bus_talk                   ; TALK
entry $FFB7, read_status                ; READST
entry $FFBA, set_file_numbers           ; SETLFS
entry $FFBD, set_file_name              ; SETNAM
fixed $FFC0                             ; OPEN
        jmp (open_vector)
fixed $FFC3                             ; CLOSE
        jmp (close_vector)
fixed $FFC6                             ; CHKIN
        jmp (chkin_vector)
fixed $FFC9                             ; CHKOUT
        jmp (chkout_vector)
fixed $FFCC                             ; CLRCHN
        jmp (clrchn_vector)
fixed $FFCF                             ; CHRIN
        jmp (chrin_vector)
fixed $FFD2                             ; CHROUT
        jmp (chrout_vector)
entry $FFD5, start_load                 ; LOAD
entry $FFD8, start_save                 ; SAVE
entry $FFDB, set_clock                  ; SETTIM
entry $FFDE, read_clock                 ; RDTIM
fixed $FFE1                             ; STOP
        jmp (stop_vector)
fixed $FFE4                             ; GETIN
        jmp (getin_vector)
fixed $FFE7                             ; CLALL
        jmp (clall_vector)
entry $FFEA, update_clock               ; UDTIM
entry $FFED, screen_size                ; SCREEN
entry $FFF0, plot_cursor                ; PLOT
entry $FFF3, io_base                    ; IOBASE
