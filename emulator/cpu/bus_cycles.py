"""What the 6502 does on its bus in each cycle after the opcode's fetch. The exact CPU follows this table."""

from knockbridge.emulator.cpu.opcodes import MODIFIES, OPCODES, STORES, UNSTABLE_STORES, Opcode

# Reads at the program counter.
IDLE = 1  # thrown away
IMPLIED = 2  # thrown away, while the operation runs
IMMEDIATE = 3
LOW = 4
HIGH = 5
HIGH_PLUS_X = 6
HIGH_PLUS_Y = 7
JUMP = 8  # the target's high byte
OFFSET = 9  # ends a branch that is not taken
BRANCH = 10  # thrown away; ends a branch that stays in its page
# Reads at the address so far.
ADD_X = 11  # thrown away
ADD_Y = 12  # thrown away
POINTER_LOW = 13
POINTER_HIGH = 14
POINTER_HIGH_PLUS_Y = 15
JUMP_THROUGH_POINTER = 16
CARRY = 17  # thrown away, as the index has yet to carry into the high byte
CARRY_IF_NEEDED = 18  # the same, but left out if there is no carry
BRANCH_CARRY = 19
READ_OPERAND = 20
READ_TO_MODIFY = 21
# Writes.
WRITE = 22
WRITE_UNSTABLE = 23
WRITE_UNMODIFIED = 24
WRITE_MODIFIED = 25
# The stack.
PUSH = 26
PUSH_PC_HIGH = 27
PUSH_PC_LOW = 28
PUSH_STATUS = 29
STACK_IDLE = 30  # thrown away
PULL = 31
PULL_PC_LOW = 32
PULL_PC_HIGH = 33
PASS_RETURN_ADDRESS = 34  # thrown away
VECTOR_LOW = 35
VECTOR_HIGH = 36
HALT = 37

STEP = 0x3F
SAMPLES = 0x40  # the cycle in which the CPU decides whether an interrupt comes next
LAST = 0x80
ROW = 8
INTERRUPT = 256  # the row after the opcodes'

_ADDRESSING = {
    "zp": [LOW],
    "zpx": [LOW, ADD_X],
    "zpy": [LOW, ADD_Y],
    "abs": [LOW, HIGH],
    "abx": [LOW, HIGH_PLUS_X, CARRY],
    "aby": [LOW, HIGH_PLUS_Y, CARRY],
    "izx": [LOW, ADD_X, POINTER_LOW, POINTER_HIGH],
    "izy": [LOW, POINTER_LOW, POINTER_HIGH_PLUS_Y, CARRY],
}
_ENTER_HANDLER = [PUSH_PC_HIGH, PUSH_PC_LOW, PUSH_STATUS, VECTOR_LOW, VECTOR_HIGH]
_OF_THEIR_OWN = {
    ("JMP", "abs"): [LOW, JUMP],
    ("JMP", "ind"): [LOW, HIGH, POINTER_LOW, JUMP_THROUGH_POINTER],
    ("JSR", "abs"): [LOW, STACK_IDLE, PUSH_PC_HIGH, PUSH_PC_LOW, JUMP],
    ("RTS", "imp"): [IDLE, STACK_IDLE, PULL_PC_LOW, PULL_PC_HIGH, PASS_RETURN_ADDRESS],
    ("RTI", "imp"): [IDLE, STACK_IDLE, PULL, PULL_PC_LOW, PULL_PC_HIGH],
    ("PHA", "imp"): [IDLE, PUSH],
    ("PHP", "imp"): [IDLE, PUSH],
    ("PLA", "imp"): [IDLE, STACK_IDLE, PULL],
    ("PLP", "imp"): [IDLE, STACK_IDLE, PULL],
    ("JAM", "imp"): [HALT],
}


def _cycles(opcode: Opcode) -> list[int]:
    if opcode.name == "BRK":
        return [LOW, *_ENTER_HANDLER]  # as after any interrupt, one instruction of the handler is sure to run
    if opcode.mode == "rel":
        return [OFFSET | SAMPLES, BRANCH, BRANCH_CARRY | SAMPLES]
    *first, last = _OF_THEIR_OWN.get((opcode.name, opcode.mode)) or _with_operand(opcode)
    return [*first, last | SAMPLES]


def _with_operand(opcode: Opcode) -> list[int]:
    if opcode.mode not in _ADDRESSING:
        return [IMMEDIATE if opcode.mode == "imm" else IMPLIED]
    addressing = _ADDRESSING[opcode.mode]
    if opcode.name in MODIFIES:
        return [*addressing, READ_TO_MODIFY, WRITE_UNMODIFIED, WRITE_MODIFIED]
    if opcode.name in STORES:
        return [*addressing, WRITE_UNSTABLE if opcode.name in UNSTABLE_STORES else WRITE]
    return [*(CARRY_IF_NEEDED if cycle == CARRY else cycle for cycle in addressing), READ_OPERAND]


def _row(cycles: list[int]) -> bytes:
    return bytes([*cycles[:-1], cycles[-1] | LAST]).ljust(ROW, b"\0")


TABLE = b"".join(map(_row, [*map(_cycles, OPCODES), [IDLE, *_ENTER_HANDLER]]))
