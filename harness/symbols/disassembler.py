"""Machine code as text, with the undocumented instructions, and with names for its addresses."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from knockbridge.emulator.cpu.opcodes import OPCODES

_OPERANDS = {
    "imp": "",
    "acc": "",
    "imm": "#{}",
    "rel": "{}",
    "zp": "{}",
    "zpx": "{},x",
    "zpy": "{},y",
    "izx": "({},x)",
    "izy": "({}),y",
    "abs": "{}",
    "abx": "{},x",
    "aby": "{},y",
    "ind": "({})",
}


class Instruction(NamedTuple):
    address: int
    code: bytes
    text: str  # such as "lda table+2,x"
    target: int | None  # the address in its operand, or to which it branches

    def __str__(self) -> str:
        return f"${self.address:04X}  {self.code.hex(' '):8}  {self.text}"


def disassemble(
    peek: Callable[[int], int], address: int, count: int = 1, name_at: Callable[[int], str | None] = lambda _: None
) -> Iterator[Instruction]:
    """`count` instructions from `address` on. `peek` gives a byte of memory; `Symbols.name_at` suits as `name_at`."""
    for _ in range(count):
        opcode = OPCODES[peek(address)]
        code = bytes(peek((address + offset) & 0xFFFF) for offset in range(opcode.length))
        following = (address + opcode.length) & 0xFFFF
        value, digits = int.from_bytes(code[1:], "little"), 2 * len(code[1:])
        if opcode.mode == "rel":
            value, digits = (following + int.from_bytes(code[1:], "little", signed=True)) & 0xFFFF, 4
        target = None if opcode.mode in ("imp", "acc", "imm") else value
        name = None if target is None else name_at(target)
        operand = _OPERANDS[opcode.mode].format(name or f"${value:0{digits}x}")
        yield Instruction(address, code, f"{opcode.name.lower()} {operand}".rstrip(), target)
        address = following
