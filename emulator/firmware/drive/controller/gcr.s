; GCR: each nibble is five bits on the disk, so a group of four bytes takes five. A data block is 65 groups: its mark,
; 256 bytes, their checksum and two of padding.

CODE_BITS       = 5
CODE_MASK       = $1F

; X = the group's code of this number, from 0 to 7.
.macro extract_code number
        .local last_bit, source, spare
        last_bit = (number) * ::CODE_BITS + ::CODE_BITS - 1
        source = gcr_group + last_bit / 8
        spare = 7 - last_bit .mod 8     ; the bits after the code in its last byte
    .if spare + ::CODE_BITS <= 8
        lda source
        .repeat spare
        lsr
        .endrepeat
    .else
        lda source
        sta gcr_scratch
        lda source - 1
        .repeat 8 - spare
        asl gcr_scratch
        rol
        .endrepeat
    .endif
        and #CODE_MASK
        tax
.endmacro

; Join the codes that have a share in GCR byte `index`. That byte takes the place of a code that is no longer needed.
.macro pack_codes index
    .repeat 8, number
        shift .set 8 * (index + 1) - ::CODE_BITS * (number + 1)
        .if shift > -::CODE_BITS && shift < 8
        lda gcr_group + number
            .repeat .max(shift, 0)
        asl
            .endrepeat
            .repeat .max(-shift, 0)
        lsr
            .endrepeat
            .if number > index * 8 / ::CODE_BITS
        ora gcr_group + index
            .endif
        sta gcr_group + index
        .endif
    .endrepeat
.endmacro

; Decode the group at index Y from buffer_pointer.  Out: plain_group, with its last byte in A; Y = gcr_index.
.proc decode_group
        lda (buffer_pointer),y
        sta gcr_group
        iny
        bne :+                          ; only one of a block's groups crosses the buffer's end, and does so here
        ldy gcr_next_page
        sty buffer_pointer + 1
        ldy gcr_next_index
:
    .repeat 4, index
        lda (buffer_pointer),y
        sta gcr_group + 1 + index
        iny
    .endrepeat
        sty gcr_index
.endproc                ; falls through

; From gcr_group to plain_group.  Keeps Y.
.proc decode_fetched_group
    .repeat 4, index
        extract_code index * 2
        lda high_nibbles,x
        sta plain_group + index
        extract_code index * 2 + 1
        lda low_nibbles,x
        ora plain_group + index
        sta plain_group + index
    .endrepeat
        rts
.endproc

block
; From plain_group to gcr_group.  Keeps Y.
.proc encode_in_place
    .repeat 4, index
        lda plain_group + index
        and #$0F
        tax
        lda gcr_codes,x
        sta gcr_group + index * 2 + 1
        lda plain_group + index
        lsr
        lsr
        lsr
        lsr
        tax
        lda gcr_codes,x
        sta gcr_group + index * 2
    .endrepeat
    .repeat 5, index
        pack_codes index
    .endrepeat
        rts
.endproc

block
; Encode plain_group to gcr_index from buffer_pointer.  Out: Y = gcr_index.
.proc encode_group
        jsr encode_in_place
        ldy gcr_index
    .repeat 4, index
        lda gcr_group + index
        sta (buffer_pointer),y
        iny
    .endrepeat
        bne :+                          ; here a block crosses from WRITE_OVERFLOW into its buffer
        ldx plain_pointer + 1
        stx buffer_pointer + 1
:       lda gcr_group + 4
        sta (buffer_pointer),y
        iny
        sty gcr_index
        rts
.endproc

block
; Decode a block that was read to the buffer and READ_OVERFLOW.  Out: the buffer, data_mark_found, data_checksum.
.proc decode_buffer
        ldx #>READ_OVERFLOW
        stx gcr_next_page
        ldx #<READ_OVERFLOW
        stx gcr_next_index
        jsr begin_conversion
        jsr decode_group
        lda plain_group
        sta data_mark_found
        ldy #0
next_group:
        ldx #<-3
:       lda plain_group + 4,x
        sta (plain_pointer),y
        iny
        inx
        bne :-
        sty plain_index
        jsr decode_next_group
        ldy plain_index
        lda plain_group
        sta (plain_pointer),y
        iny
        bne next_group
        ldx plain_group + 1
        stx data_checksum
        lda plain_pointer + 1
        sta buffer_pointer + 1
        rts
.endproc

; Let plain_pointer point at the buffer too.  Out: Y = 0.
.proc begin_conversion
        ldy buffer_pointer + 1
        sty plain_pointer + 1
        ldy #0
        sty plain_pointer
        sty buffer_pointer
        rts
.endproc

block
; Encode data_mark, the buffer and data_checksum to WRITE_OVERFLOW and the buffer.
.proc encode_buffer
        jsr begin_conversion
        ldx #>WRITE_OVERFLOW
        stx buffer_pointer + 1
        ldx #<WRITE_OVERFLOW
        stx gcr_index
        stx buffer_is_gcr
        lda data_mark
next_group:
        sta plain_group
        ldx #<-3
:       lda (plain_pointer),y
        sta plain_group + 4,x
        iny
        inx
        bne :-
        sty plain_index
        jsr encode_group
        ldy plain_index
        lda (plain_pointer),y
        iny
        bne next_group
        sty plain_group + 2
        sty plain_group + 3
        sta plain_group
        ldx data_checksum
        stx plain_group + 1
        jmp encode_group
.endproc

block
; Undo encode_buffer. It goes backwards, so that no byte is overwritten before it is read.
.proc restore_buffer
        jsr begin_conversion
        sty buffer_is_gcr
        sty gcr_index
        jsr decode_previous_group
        ldy #$FF
next_group:
        lda plain_group
        sta (plain_pointer),y
        sty plain_index
        jsr decode_previous_group
        ldy plain_index
        ldx #3
:       dey
        lda plain_group,x
        sta (plain_pointer),y
        dex
        bne :-
        dey
        cpy #$FF
        bne next_group
        lda plain_pointer + 1
        sta buffer_pointer + 1
        rts

decode_previous_group:
        ldy gcr_index
        ldx #4
:       dey
        lda (buffer_pointer),y
        sta gcr_group,x
        tya
        bne :+
        lda #>WRITE_OVERFLOW
        sta buffer_pointer + 1
:       dex
        bpl :--
        sty gcr_index
        jmp decode_fetched_group
.endproc
