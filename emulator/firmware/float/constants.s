; Packed constants. Results depend on their last bits, which are not always the nearest to the true value.

c64_table $AEA8                         ; π
constant_pi:                .byte $82, $49, $0F, $DA, $A1

c64_table $B1A5                         ; -32768
constant_least_word:        .byte $90, $80, $00, $00, $00

c64_table $B9BC                         ; 1; the series of LOG; the roots of ½ and 2; -½; LOG(2)
constant_one:               .byte $81, $00, $00, $00, $00
log_series:
        .byte 3
        .byte $7F, $5E, $56, $CB, $79
        .byte $80, $13, $9B, $0B, $64
        .byte $80, $76, $38, $93, $16
        .byte $82, $38, $AA, $3B, $20
constant_root_half:         .byte $80, $35, $04, $F3, $34
constant_root_two:          .byte $81, $35, $04, $F3, $34
constant_minus_half:        .byte $80, $80, $00, $00, $00
constant_log_two:           .byte $80, $31, $72, $17, $F8

c64_table $BAF9                         ; 10
constant_ten:               .byte $84, $20, $00, $00, $00

c64_table $BDB3                         ; the limits of eight and nine digits; 1E9
constant_eight_digits_most: .byte $9B, $3E, $BC, $1F, $FD       ; 99999999.90625
constant_nine_digits_most:  .byte $9E, $6E, $6B, $27, $FD       ; 999999999.25
constant_billion:           .byte $9E, $6E, $6B, $28, $00

c64_table $BF11                         ; ½
constant_half:              .byte $80, $00, $00, $00, $00

c64_table $BFBF                         ; 1/LOG(2); the series of EXP, which ends with 1 at $BFE8
constant_log2_e:            .byte $81, $38, $AA, $3B, $29
power_of_two_series:
        .byte 7
        .byte $71, $34, $58, $3E, $56
        .byte $74, $16, $7E, $B3, $1B
        .byte $77, $2F, $EE, $E3, $85
        .byte $7A, $1D, $84, $1C, $2A
        .byte $7C, $63, $59, $58, $0A
        .byte $7E, $75, $FD, $E7, $C6
        .byte $80, $31, $72, $18, $10
        .byte $81, $00, $00, $00, $00

c64_table $E08D                         ; the factor and the offset of RND
constant_random_factor:     .byte $98, $35, $44, $7A, $00       ; 11879546
constant_random_offset:     .byte $68, $28, $B1, $46, $00       ; 3.92767774E-08

c64_table $E2E0                         ; π/2; 2π; ¼; the series of SIN
constant_half_pi:           .byte $81, $49, $0F, $DA, $A2
constant_two_pi:            .byte $83, $49, $0F, $DA, $A2
constant_quarter:           .byte $7F, $00, $00, $00, $00
sine_series:
        .byte 5
        .byte $84, $E6, $1A, $2D, $1B
        .byte $86, $28, $07, $FB, $F8
        .byte $87, $99, $68, $89, $01
        .byte $87, $23, $35, $DF, $E1
        .byte $86, $A5, $5D, $E7, $28
        .byte $83, $49, $0F, $DA, $A2

c64_table $E33E                         ; the series of ATN
arctangent_series:
        .byte 11
        .byte $76, $B3, $83, $BD, $D3
        .byte $79, $1E, $F4, $A6, $F5
        .byte $7B, $83, $FC, $B0, $10
        .byte $7C, $0C, $1F, $67, $CA
        .byte $7C, $DE, $53, $CB, $C1
        .byte $7D, $14, $64, $70, $4C
        .byte $7D, $B7, $EA, $51, $7A
        .byte $7D, $63, $30, $88, $7E
        .byte $7E, $92, $44, $99, $3A
        .byte $7E, $4C, $CC, $91, $C7
        .byte $7F, $AA, $AA, $AA, $13
        .byte $81, $00, $00, $00, $00
