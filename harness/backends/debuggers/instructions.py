"""What the next instruction will touch and how long it will take, worked out from the registers."""

from collections.abc import Callable

from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.harness.backends.debuggers.records import Registers

Peek = Callable[[int], int]

_TESTED_FLAGS = (0x80, 0x40, 0x01, 0x02)  # by the top two bits of a branch's opcode
_BRANCHES_IF_SET = 0x20


def operand_address(peek: Peek, registers: Registers) -> int:
    """For an instruction that has its operand in memory."""
    return sum(_base_and_index(peek, registers)) & 0xFFFF


def cycles_of(peek: Peek, registers: Registers) -> int:
    number = peek(registers.pc)
    opcode = OPCODES[number]
    if opcode.mode == "rel":
        if bool(registers.p & _TESTED_FLAGS[number >> 6]) != bool(number & _BRANCHES_IF_SET):
            return opcode.cycles
        offset = (peek(registers.pc + 1 & 0xFFFF) ^ 0x80) - 0x80
        return opcode.cycles + 1 + _crosses_page(registers.pc + 2, offset)
    return opcode.cycles + (opcode.crossing_costs and _crosses_page(*_base_and_index(peek, registers)))


def _crosses_page(base: int, index: int) -> bool:
    return base >> 8 != base + index >> 8


def _base_and_index(peek: Peek, registers: Registers) -> tuple[int, int]:
    opcode, low = OPCODES[peek(registers.pc)], peek(registers.pc + 1 & 0xFFFF)
    index = {"x": registers.x, "y": registers.y}.get(opcode.mode[-1], 0)
    if opcode.length == 3:
        return low | peek(registers.pc + 2 & 0xFFFF) << 8, index
    if opcode.mode == "izy":
        return peek(low) | peek(low + 1 & 255) << 8, index
    if opcode.mode == "izx":
        return peek(low + index & 255) | peek(low + index + 1 & 255) << 8, 0
    return low + index & 255, 0
