; BASIC's RAM vectors.

block_in_kernal

; Set them to their default targets, which each machine fixes among its entry points.  Changes: A, X.
.proc init_basic_vectors
        ldx #<VECTORS_SIZE
next:   lda basic_vector_defaults-1,x
        sta vector_error-1,x
        dex
        bne next
        rts
.endproc

c64_table $E447                         ; the defaults of BASIC's vectors
basic_vector_defaults:
        .addr default_error, default_read_command, default_tokenize_buffer, default_list_character
        .addr default_statement, default_read_operand
VECTORS_SIZE = * - basic_vector_defaults
