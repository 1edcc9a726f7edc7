; Every address in the 1541's ROM that drive code jumps to, with the reason.

section "Reset, interrupt and idling"
fixed $EAA0                             ; the reset, by which most loaders leave
cold_start:
        sei
        cld
        .byte $A2                       ; LDX #, whose operand follows
table $EAA3                             ; $FF tells a 1541-II from a 1541C: Krill
        .byte $FF, $4C                  ; Krill also reads the next, which is a JMP
fixed $EAA5                             ; ours alone: the operand of that JMP, to the rest of the reset
        .addr reset
fixed $EB22                             ; the same, but the buffers stay: UI
warm_start:
        jmp restart
entry $EB25, restart                    ; the same
entry $EBE7, finish_work                ; carries out a waiting command, and idles
fixed $EBFF                             ; the idle loop
idle:
        cli
        lda atn_pending
        beq idle
        jmp attention
fixed $FE67                             ; IRQ and BRK: the watchdogs of Krill and Spindle
irq_entry:
        jmp interrupt
fixed $FE7F                             ; pulls Y, X and A, and returns from the interrupt
leave_interrupt:
        pla
        tay
        pla
        tax
        pla
        rti
fixed $FF01                             ; the NMI's vector, and UI
nmi_entry:
        jmp restart_or_set_pace

section "The serial bus"
fixed $E85B                             ; serves ATN
attention:
        jmp serve_atn
fixed $E99C                             ; releases the data line. Each of these four takes 16 cycles.
release_data:
        clear_bits BUS_PORT, DATA_OUT
        rts
fixed $E9A5                             ; pulls the data line
pull_data:
        set_bits BUS_PORT, DATA_OUT
        rts
fixed $E9AE                             ; pulls the clock line
pull_clock:
        set_bits BUS_PORT, CLOCK_OUT
        rts
fixed $E9B7                             ; releases the clock line
release_clock:
        clear_bits BUS_PORT, CLOCK_OUT
        rts
fixed $E9C0                             ; A = the port, once it is steady
read_bus:
        lda BUS_PORT
        cmp BUS_PORT
        bne read_bus
        rts
entry $EA59, follow_atn                 ; returns, unless ATN has changed
fixed $FEF3                             ; waits, for 36 cycles in all
        spend_cycles 12
        jmp finish_delay

section "Within a job"
entry $F24B, sectors_in_track           ; A = the sectors on track A, and X = its bit rate
entry $F259, reset_controller           ; sets up the mechanism's VIA
entry $F2B0, run_controller             ; the timer's work, as a subroutine
entry $F3B1, check_track                ; reads any header, and goes on with the job: GEOS
entry $F40B, no_header                  ; ends the job with result 2
entry $F418, job_done                   ; ends the job well
entry $F497, decode_header              ; from $24 to $16
entry $F4CA, transfer_sector            ; reads, writes or verifies, by the job's kind in A: GEOS
entry $F4D1, read_sector                ; into the page at $31, and ends the job
entry $F4D4, read_data_block            ; the same, with the head already at the data
entry $F505, job_done                   ; ends the job well
entry $F50A, find_data_block            ; waits for the data of the job's sector
entry $F510, find_job_header            ; waits for its header
entry $F527, find_header                ; waits for the header given at $16
entry $F556, wait_for_sync              ; ends the job if there is none
entry $F5E9, buffer_checksum            ; in A
entry $F5F2, restore_buffer             ; undoes $F78F
entry $F6D0, encode_group               ; four bytes from $52, as GCR
entry $F78F, encode_buffer              ; for writing
fixed $F7E6                             ; five bytes of GCR, to $52
decode_next_group:
        ldy gcr_index
also $F7E8                              ; the same, from index Y
        jmp decode_group
entry $F8E0, decode_buffer              ; after reading
entry $F934, encode_header              ; from $16 to $24
entry $F969, finish_job                 ; with the result in A
entry $F97E, start_motor                ; the queue then waits for it
entry $F98F, stop_motor_later           ; after about four seconds
entry $F99C, run_mechanism              ; leaves the job in the queue, to run again
entry $FD9E, job_done                   ; ends the job well
entry $FE00, switch_to_reading          ; Sparkle's saver

section "The DOS"
entry $C100, light_led                  ; switches the LED on
entry $C118, light_led                  ; the same
entry $C123, forget_error               ; clears the mark of an error
entry $C12C, note_error                 ; sets that mark, and lights the LED
entry $C146, execute_command            ; the one at $0200, with its length at $A3
entry $C194, end_command                ; reports OK unless there was an error
entry $C1BD, clear_command              ; fills the command buffer with zeros
entry $C1C8, command_error              ; reports the error in A, and idles
entry $C63D, initialize_if_changed      ; Z: the disk can be read
entry $C647, try_to_initialize          ; the same, changed or not: Sparkle
fixed $CD5F                             ; U1
read_command_entry:
        jmp read_command
fixed $CD97                             ; U2
write_command_entry:
        jmp write_command
entry $D005, initialize                 ; closes all channels and reads the BAM: Covert Bitops
entry $D00E, seek_directory             ; learns the disk's id
entry $D038, seek_track                 ; track X, by the job of buffer A, which $F9 also holds: Sparkle
entry $D042, read_bam                   ; into $0700
entry $D048, read_bam                   ; the same: GMA's loader
entry $D57D, post_job                   ; job A for buffer X
entry $D586, read_block                 ; into buffer $F9: Sparkle, Spindle
fixed $D58A                             ; writes buffer $F9
write_block:
        lda #JOB_WRITE
also $D58C                              ; runs job A for buffer $F9
        jmp run_job
entry $D590, run_job_for_buffer         ; runs job A for buffer X
entry $D593, run_job_for_buffer         ; the same
entry $D599, await_job                  ; of buffer X, with retries
entry $D6A6, retry_job                  ; of buffer X; carry: it still fails
entry $D6D3, aim_job                    ; gives buffer A the track and sector at $80
entry $E60A, job_error                  ; reports result A of buffer X, and idles
entry $E645, block_error                ; reports error A with the track and sector at $80, and idles
entry $E6BC, report_ok                  ; sets the status
entry $E6C1, report                     ; sets status A
entry $E6C7, report_with_block          ; the same, with the track and sector at $80
