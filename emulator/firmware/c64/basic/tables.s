; The tables in BASIC's ROM that programs read.

table $A000                             ; the addresses of BASIC's cold start and warm start; the name that programs look for
        .addr default_cold_start, default_basic_warm_start
        .byte "CBMBASIC"

.macro addresses_less_one a1, a2, a3, a4, a5, a6, a7, a8
        .ifnblank a1
        .addr a1 - 1
        addresses_less_one a2, a3, a4, a5, a6, a7, a8
        .endif
.endmacro

; Compilers' runtimes run statements through this, and extensions patch it in a copy of the ROM.
table $A00C                             ; the statements' entry points less one, in the order of their tokens
statement_addresses:
        addresses_less_one $A831, $A742, $AD1E, $A8F8, $ABA5, $ABBF, $B081, $AC06
        addresses_less_one $A9A5, $A8A0, $A871, $A928, $A81D, $A883, $A8D2, $A93B
        addresses_less_one $A82F, $A94B, $B82D, $E168, $E156, $E165, $B3B3, $B824
        addresses_less_one $AA80, $AAA0, $A857, $A69C, $A65E, $AA86, $E12A, $E1BE
        addresses_less_one $E1C7, $AB7B, $A642

table $A09E                             ; the keywords; from $A19E the error messages; from $A328 their addresses
keywords:
        basic2_keywords
        .byte 0

.macro labelled_message text
        message_count .set message_count + 1
        .ident(.sprintf("message_%d", message_count)) = *
        marked_text text
.endmacro
message_count .set 0
        basic2_messages labelled_message

error_message_addresses:
    .repeat message_count, index
        .addr .ident(.sprintf("message_%d", index + 1))
    .endrepeat
        .addr break_message

table $A376                             ; "READY.", to which programs give another word in a copy of the ROM
ready_text:
        .byte PETSCII_RETURN, PETSCII_LINE_FEED, "READY.", PETSCII_RETURN, PETSCII_LINE_FEED, 0

table $E000                             ; PEEK(57344) tells a C64 from its relatives
        .byte 133

; chrget and chrgot, which run in zero page: text_pointer is part of the code.
; Out: A = the next character that is no space (chrgot: this one); carry clear for a digit; Z set for a colon or zero.
table $E3A2                             ; CHRGET, which wedges copy back to $73
.proc reader_code
next:   increment_word text_pointer
        lda a:input_buffer
        classify_character next
.endproc
.assert .sizeof(reader_code) = READER_SIZE, error

block
break_message:
        marked_text "BREAK "
