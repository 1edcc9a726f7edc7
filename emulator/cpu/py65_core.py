"""The reference core: the exact CPU for every instruction, with py65 to do its work. We add what py65 lacks."""

from collections.abc import Callable
from functools import partial

from py65.devices.mpu6502 import MPU

from knockbridge.emulator.cpu.bus import Bus
from knockbridge.emulator.cpu.exact import ALWAYS_SET, FROM_BRK, ExactCpu
from knockbridge.emulator.cpu.opcodes import (
    ANE_CONSTANT,
    ANE_CONSTANT_AFTER_STALL,
    COMBINED,
    LXA_CONSTANT,
    OPCODES,
    Opcode,
)

_PY65_NAMES = {"INC": "opINCR", "DEC": "opDECR"}
_COMPARED = {"CMP": "a", "CPX": "x", "CPY": "y"}
_PLP = 0x28
_OPERAND = 0


def _operand() -> int:
    return _OPERAND


class Py65Core(ExactCpu, MPU):  # type: ignore[misc]
    """The exact CPU makes all bus cycles, so py65's memory is one byte: the operand, and then the result."""

    def __init__(self, bus: Bus) -> None:
        MPU.__init__(self, memory=[0])
        ExactCpu.__init__(self, bus)
        self._operations = [self._operation(number, opcode) for number, opcode in enumerate(OPCODES)]

    def operate(self, opcode: int, value: int) -> int:
        memory: list[int] = self.memory
        memory[_OPERAND] = value
        self._operations[opcode]()
        self.p &= ~(FROM_BRK | ALWAYS_SET)
        return memory[_OPERAND]

    def stPush(self, value: int) -> None:
        self.memory[_OPERAND] = value

    def stPop(self) -> int:
        return int(self.memory[_OPERAND])

    def opBCL(self, flag: int) -> None:
        self.memory[_OPERAND] = not self.p & flag

    def opBST(self, flag: int) -> None:
        self.memory[_OPERAND] = bool(self.p & flag)

    def _operation(self, number: int, opcode: Opcode) -> Callable[[], object]:
        if opcode.name in ("NOP", "JMP", "JSR", "RTS", "BRK", "JAM"):
            return lambda: None
        if opcode.mode in ("imp", "acc", "rel"):
            return partial(self.instruct[_PLP if opcode.name == "RTI" else number], self)
        if opcode.name in COMBINED:
            modify, use = map(self._on_operand, COMBINED[opcode.name])
            return lambda: (modify(), use())
        return self._on_operand(opcode.name)

    def _on_operand(self, name: str) -> Callable[[], object]:
        if name in _COMPARED:
            return lambda: self.opCMPR(_operand, getattr(self, _COMPARED[name]))
        if documented := getattr(self, _PY65_NAMES.get(name, f"op{name}"), None):
            return partial(documented, _operand)
        return partial(self._undocumented, name)

    def _undocumented(self, name: str) -> None:
        value = self.memory[_OPERAND]
        match name:
            case "SAX" | "SHA":
                self.memory[_OPERAND] = self.a & self.x
            case "SHX":
                self.memory[_OPERAND] = self.x
            case "SHY":
                self.memory[_OPERAND] = self.y
            case "TAS":
                self.memory[_OPERAND] = self.sp = self.a & self.x
            case "LAX":
                self.a = self.x = self._result(value)
            case "LAS":
                self.a = self.x = self.sp = self._result(value & self.sp)
            case "ANE":
                constant = ANE_CONSTANT_AFTER_STALL if self.was_stalled else ANE_CONSTANT
                self.a = self._result((self.a | constant) & self.x & value)
            case "LXA":
                self.a = self.x = self._result((self.a | LXA_CONSTANT) & value)
            case "ANC":
                self.a = self._result(self.a & value)
                self._flag(self.CARRY, self.a & 0x80)
            case "ALR":
                self.a &= value
                self.opLSR(None)
            case "ARR":
                self._rotate_and(self.a & value)
            case "SBX":
                self._flag(self.CARRY, self.a & self.x >= value)
                self.x = self._result((self.a & self.x) - value & 255)

    def _rotate_and(self, both: int) -> None:
        self.a = both
        self.opROR(None)
        self._flag(self.OVERFLOW, (both ^ self.a) & 0x40)
        self._flag(self.CARRY, both >= (0x50 if self.p & self.DECIMAL else 0x80))
        if self.p & self.DECIMAL:
            low = self.a + 6 * (both & 15 >= 5)
            high = self.a + 0x60 * (both >= 0x50)
            self.a = high & 0xF0 | low & 15

    def _result(self, value: int) -> int:
        self.FlagsNZ(value)
        return value

    def _flag(self, flag: int, on: int) -> None:
        self.p = self.p | flag if on else self.p & ~flag
