; What drive code reads from the ROM, and what programs ask for by M-R to tell the drives apart.

.define GCR_CODES $0A, $0B, $12, $13, $0E, $0F, $16, $17, $09, $19, $1A, $1B, $0D, $1D, $1E, $15
NO_NIBBLE = $FF

; For each five bits, the nibble that they stand for, shifted.
.macro nibbles_by_code shift
    .repeat 32, code
        nibble .set NO_NIBBLE
        .repeat 16, candidate
            .if .mid(candidate * 2, 1, {GCR_CODES}) = code
                nibble .set candidate << shift
            .endif
        .endrepeat
        .byte nibble
    .endrepeat
.endmacro

table $C002                             ; C tells a 1541-II from the first 1541: Krill
        .byte "CO"
table $E5B6                             ; status 73, with the model's number at $E5C4: nearly all loaders
        .byte STATUS_VERSION
version_text:
        .byte 'C' | $80, "BM DOS V2.6 154", '1' | $80
table $E6E8                             ; not "581": programs look for a 1581 at its mirror, $A6E8
        .byte $A5, $80, $20
table $F77F                             ; the GCR code of each nibble
gcr_codes:
        .byte GCR_CODES
table $F8A0                             ; the high nibble of each GCR code
high_nibbles:
        nibbles_by_code 4
table $F8C0                             ; the low nibble of each
low_nibbles:
        nibbles_by_code 0
table $FE85                             ; the directory's track, and the BAM's layout
        .byte DIRECTORY_TRACK, 4, 4, $90
table $FEA0                             ; the drive's family: Covert Bitops, DreamLoad
        .byte $0D, $ED
table $FEA4                             ; not a CMD drive: the same, and Krill
        .byte $CA
table $FECA                             ; the LED's bit, for each drive of the unit
        .byte LED, 0
table $FED1                             ; the sectors in each zone, the format's letter, and the track after each zone
zone_sectors:
        .byte 17, 18, 19, 21
        .byte 'A', 4
zone_ends:
        .byte TRACKS + 1, 31, 25, 18
table $FEE0                             ; the page of each buffer
buffer_pages:
        .byte 3, 4, 5, 6, 7, 7
table $FFEA                             ; where U1 to U8 go, and the processor's vectors, which are U9 to U;
user_commands:
        .addr read_command_entry, write_command_entry, $0500, $0503, $0506, $0509, $050C, $050F
        .addr nmi_entry, cold_start, irq_entry
