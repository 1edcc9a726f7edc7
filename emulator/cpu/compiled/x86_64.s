# The pieces of x86-64 code from which translator.pyx.in puts blocks together.
#
#   r8d   A          r11d  the last result, for N and Z     rbx  the bus's memory     eax  the value
#   r9d   X          r12d  carry, 0 or 1                    rbp  the Registers        ecx  the address
#   r10d  Y          esi   overflow, 0 or not               r15  the bus's pages      edx  the place
#   r13d  S's place  r14   cycles left, less MOST_CROSSINGS  rdi  the bus's flags
#
# The translator fills in a piece's NUMBER, which may stand twice, and aims its jump `elsewhere`, which must end it.
# A piece that is named DO_ and a 6502 instruction does that instruction's work on the value.

.set .Lpiece, 0
.macro piece name
    .org knockbridge_pieces + .Lpiece * PIECE_SIZE, PADDING
    .set .Lpiece, .Lpiece + 1
.endm

.macro result register
    mov r11d, \register
.endm

.macro push_byte register
    mov [rbx + r13], \register
    dec r13b
.endm

.macro pull_byte register
    inc r13b
    movzx \register, byte ptr [rbx + r13]
.endm

.macro load_left
    mov r14, [rbp + AT_left]
    sub r14, MOST_CROSSINGS
.endm

.macro store_left
    add r14, MOST_CROSSINGS
    mov [rbp + AT_left], r14
.endm

.macro carry_to_host
    shr r12d, 1
.endm

# Coming from C as unsigned enter(Registers* registers, void* block), and going back with an exit's number in edx.

piece ENTER
    push rbx; push rbp; push r12; push r13; push r14; push r15
    mov rbp, rdi
    mov rax, rsi
piece LOAD_POINTERS
    mov rbx, [rbp + AT_memory]
    mov r15, [rbp + AT_pages]
    mov rdi, [rbp + AT_flags]
    load_left
piece LOAD_REGISTERS
    mov r8d, [rbp + AT_a]
    mov r9d, [rbp + AT_x]
    mov r10d, [rbp + AT_y]
    mov r11d, [rbp + AT_nz]
    mov r12d, [rbp + AT_carry]
    mov r13d, [rbp + AT_stack]
    mov esi, [rbp + AT_overflow]
    jmp rax
piece STORE_REGISTERS
    mov [rbp + AT_a], r8d
    mov [rbp + AT_x], r9d
    mov [rbp + AT_y], r10d
    mov [rbp + AT_nz], r11d
    mov [rbp + AT_carry], r12d
    mov [rbp + AT_stack], r13d
    mov [rbp + AT_overflow], esi
piece LEAVE
    store_left
    mov [rbp + AT_pc], ecx
    mov eax, edx
    pop r15; pop r14; pop r13; pop r12; pop rbp; pop rbx
    ret
piece EXIT
    mov edx, NUMBER
    jmp elsewhere

# Time, and code that may have been rewritten.

piece NEED_CYCLES
    sub r14, NUMBER
    js elsewhere
piece NEED_AT_LEAST
    cmp r14, NUMBER
    jl elsewhere
piece CHARGE
    sub r14, NUMBER
piece CHARGE_CROSSING_X
    cmp cl, r9b
    sbb r14, 0
piece CHARGE_CROSSING_Y
    cmp cl, r10b
    sbb r14, 0
piece CODE_BYTE
    movzx edx, byte ptr [rbx + NUMBER]
piece CODE
    mov edx, [rbx + NUMBER]
piece MASK
    and edx, NUMBER
piece PAGE_ENTRY
    mov edx, [r15 + NUMBER]
piece NEED_EQUAL
    cmp edx, NUMBER
    jne elsewhere

# Addresses. Words are read byte by byte: the 6502 has often just stored one, which a wider load would have to wait for.

piece ADDRESS
    mov ecx, NUMBER
piece ADDRESS_LOW
    movzx ecx, byte ptr [rbx + NUMBER]
piece ADDRESS_HIGH
    movzx edx, byte ptr [rbx + NUMBER]
    shl edx, 8
    or ecx, edx
piece FOLLOW_POINTER
    lea edx, [rcx + 1]
    movzx edx, dl
    movzx edx, byte ptr [rbx + rdx + NUMBER]
    movzx ecx, byte ptr [rbx + rcx + NUMBER]
    shl edx, 8
    or ecx, edx
piece ADD_X
    add ecx, r9d
piece ADD_Y
    add ecx, r10d
piece WRAP
    movzx ecx, cl

# Memory: at a known place, at an index from one, or through the page table.

piece VALUE
    mov eax, NUMBER
piece LOAD
    movzx eax, byte ptr [rbx + NUMBER]
piece STORE
    mov [rbx + NUMBER], al
piece NEED_NO_PORT
    lea edx, [rcx + 1]
    cmp dl, 3
    jb elsewhere
piece FIND_PAGE
    movzx edx, ch
    mov edx, [r15 + rdx * 4 + NUMBER]
    test edx, edx
    js elsewhere
piece PLACE_IN_PAGE
    mov dl, cl
piece PLACE_SHIFTED
    lea edx, [rcx + NUMBER]
piece NEED_UNFLAGGED
    test dword ptr [rdi + rdx], NUMBER
    jnz elsewhere
piece FLAGS_AT
    movzx edx, byte ptr [rdi + NUMBER]
piece NEED_NONE_OF
    test edx, NUMBER
    jnz elsewhere
piece LOAD_FROM_PLACE
    movzx eax, byte ptr [rbx + rdx]
piece STORE_IN_PLACE
    mov [rbx + rdx], al
piece COUNT_POLL
    inc qword ptr [rbp + AT_polls]
piece COUNT_POLL_UNLESS_MASKED
    cmp dword ptr [rbp + AT_masked], 1
    adc qword ptr [rbp + AT_polls], 0
piece LOAD_SELECTOR
    mov eax, [rbp + AT_selector]
piece SELECT
    mov [rbp + AT_selector], eax

# Calls of read_slowly and write_slowly. Seven pushes bring the host's stack to the multiple of 16 that C needs.

piece KEEP_BASE
    mov [rbp + AT_base], ecx
piece BEFORE_CALL
    push r8; push r9; push r10; push r11; push rsi; push rdi; push rax
    store_left
    mov rdi, rbp
    mov esi, NUMBER
    mov edx, ecx
    mov ecx, eax
piece CALL_READ
    call [rbp + AT_read]
piece CALL_WRITE
    call [rbp + AT_write]
piece AFTER_CALL
    pop rdx; pop rdi; pop rsi; pop r11; pop r10; pop r9; pop r8
    load_left

# A subroutine that calls take_stalls with the value and the indexes. Its own return address is the seventh push.

piece CALL_SUBROUTINE
    call elsewhere
piece BEFORE_STALLS
    push r8; push r9; push r10; push r11; push rsi; push rdi
    store_left
    mov rdi, rbp
    mov esi, eax
    mov edx, r10d
    shl edx, 8
    or edx, r9d
    call [rbp + AT_take_stalls]
piece AFTER_STALLS
    pop rdi; pop rsi; pop r11; pop r10; pop r9; pop r8
    load_left
    ret
piece JUMP_IF_TRUE
    test eax, eax
    jnz elsewhere

# Going on. A block is looked up by its map's number and its address, in ecx.

piece JUMP
    jmp elsewhere
piece LOOK_UP
    mov rax, [rbp + AT_cache]
    mov edx, [rax + rcx * 4 + NUMBER]
    add rdx, rax
    jmp rdx
piece IN_SELECTED_MAP
    and eax, MAP_COUNT - 1
    shl eax, 16
    lea ecx, [rax + NUMBER]
piece RETURN_ADDRESS
    mov eax, r13d
    inc al
    movzx ecx, byte ptr [rbx + rax]
    inc al
    movzx edx, byte ptr [rbx + rax]
    shl edx, 8
    lea ecx, [rcx + rdx + 1]
    movzx ecx, cx
piece DROP_RETURN_ADDRESS
    add r13b, 2

piece DO_BPL
    test r11d, 0x180
    jz elsewhere
piece DO_BMI
    test r11d, 0x180
    jnz elsewhere
piece DO_BEQ
    test r11b, r11b
    jz elsewhere
piece DO_BNE
    test r11b, r11b
    jnz elsewhere
piece DO_BCC
    test r12d, r12d
    jz elsewhere
piece DO_BCS
    test r12d, r12d
    jnz elsewhere
piece DO_BVC
    test esi, esi
    jz elsewhere
piece DO_BVS
    test esi, esi
    jnz elsewhere

# Instructions that use the value. Translated code never runs in decimal mode.

.macro compare register
    result \register
    sub r11b, al
    setae r12b
.endm

.macro add_value
    carry_to_host
    adc r8b, al
    setc r12b
    seto sil
    result r8d
.endm

piece DO_LDA
    mov r8d, eax; result eax
piece DO_LDX
    mov r9d, eax; result eax
piece DO_LDY
    mov r10d, eax; result eax
piece DO_ORA
    or r8d, eax; result r8d
piece DO_AND
    and r8d, eax; result r8d
piece DO_EOR
    xor r8d, eax; result r8d
piece DO_CMP
    compare r8d
piece DO_CPX
    compare r9d
piece DO_CPY
    compare r10d
piece DO_ADC
    add_value
piece DO_SBC
    not eax; add_value
piece DO_BIT
    mov esi, eax
    and esi, 0x40
    lea r11d, [rax + rax]
    and r11d, 0x100
    and eax, r8d
    or r11d, eax

# Instructions that change the value, or make it.

piece DO_ASL
    add al, al; setc r12b; result eax
piece DO_LSR
    shr eax, 1; setc r12b; result eax
piece DO_ROL
    carry_to_host; adc al, al; setc r12b; result eax
piece DO_ROR
    carry_to_host; rcr al, 1; setc r12b; result eax
piece DO_INC
    inc al; result eax
piece DO_DEC
    dec al; result eax
piece DO_STA
    mov eax, r8d
piece DO_STX
    mov eax, r9d
piece DO_STY
    mov eax, r10d

# Instructions without an operand.

piece DO_TAX
    mov r9d, r8d; result r8d
piece DO_TAY
    mov r10d, r8d; result r8d
piece DO_TXA
    mov r8d, r9d; result r9d
piece DO_TYA
    mov r8d, r10d; result r10d
piece DO_TSX
    movzx r9d, r13b; result r9d
piece DO_TXS
    mov r13b, r9b
piece DO_INX
    inc r9b; result r9d
piece DO_INY
    inc r10b; result r10d
piece DO_DEX
    dec r9b; result r9d
piece DO_DEY
    dec r10b; result r10d
piece DO_CLC
    xor r12d, r12d
piece DO_SEC
    mov r12d, 1
piece DO_CLV
    xor esi, esi
piece DO_CLD
piece DO_NOP
piece DO_SEI
    mov dword ptr [rbp + AT_masked], 4
piece NEED_NO_IRQ
    cmp dword ptr [rbp + AT_irq], 0
    jne elsewhere
piece DO_CLI
    mov dword ptr [rbp + AT_masked], 0
piece PUSH
    mov eax, NUMBER
    push_byte al
piece DO_PHA
    push_byte r8b
piece DO_PLA
    pull_byte r8d; result r8d
piece DO_PHP
    # Each flag in turn is shifted in from the host's carry: N, V, two ones and D, I, Z, C.
    cmp r11d, 0x80
    setae al
    cmp esi, 1
    cmc
    adc eax, eax
    lea eax, [rax * 8 + 6]
    shl eax, 1
    cmp r11b, 1
    adc eax, eax
    lea eax, [r12 + rax * 2]
    or eax, [rbp + AT_masked]
    push_byte al
piece NEED_BINARY_STATUS
    mov edx, r13d
    inc dl
    test byte ptr [rbx + rdx], 8
    jnz elsewhere
piece DO_PLP
    pull_byte eax
    mov r12d, eax
    and r12d, 1
    mov esi, eax
    and esi, 0x40
    mov edx, eax
    and edx, 4
    mov [rbp + AT_masked], edx
    lea r11d, [rax + rax]
    and r11d, 0x100
    not eax
    and eax, 2
    or r11d, eax

# Far enough away for every jump to it to take a 32-bit distance.
piece
    .skip 128, PADDING
elsewhere:
