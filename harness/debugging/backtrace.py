"""The calls and interrupts that led to where the CPU is, read from the stack, so that nothing need be recorded.

The 6502's stack does not say which of its bytes are return addresses. One is believed if a JSR stands in front of it,
and an interrupt's if the status byte beside it could be one. Where symbols have lines, both must fit those too.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.harness.backends.debuggers.debugger import STACK
from knockbridge.harness.backends.debuggers.records import Registers
from knockbridge.harness.debugging.places import is_own, name_of, source_of
from knockbridge.harness.programs.memory import read_word
from knockbridge.harness.symbols.records import Content

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver

Kind = Literal["here", "call", "interrupt"]

_STATUS_BITS, _OF_AN_INTERRUPT, _MASKED = 0x30, 0x20, 0x04
_SAVED_REGISTERS = (0, 3, 4)  # what a handler has usually pushed: nothing, A, X and Y, or the C128's bank as well
_FIRST_CODE = 0x200  # below, a byte that looks like JSR is rather data
_C128_ROUTINES = range(0x2A2, 0x400)
_STACKED_BY_SYS = 9
_CHRGET_SIZE = 24
_INNERMOST_SHOWN, _OUTERMOST_SHOWN = 8, 3
_VERBS = {"here": "at", "call": "called from", "interrupt": "interrupting"}


class Frame(NamedTuple):
    kind: Kind
    address: int  # of the next instruction, of the JSR, or of the instruction that was interrupted
    name: str | None  # of its routine
    file: str | None
    line: int | None
    source: str  # the line with its place, or else the instruction
    in_rom: bool

    def __str__(self) -> str:
        name = self.name or ("ROM" if self.in_rom else "")
        return f"{_VERBS[self.kind]:12} ${self.address:04X} {name}".rstrip() + f"  {self.source}"


class Backtrace(list[Frame]):
    """Innermost first. `print` shows it."""

    def __str__(self) -> str:
        lines = list(map(str, self))
        if len(lines) > _INNERMOST_SHOWN + 1 + _OUTERMOST_SHOWN:
            left_out = len(lines) - _INNERMOST_SHOWN - _OUTERMOST_SHOWN
            lines = [*lines[:_INNERMOST_SHOWN], f"... and {left_out} more", *lines[-_OUTERMOST_SHOWN:]]
        return "\n".join(lines)


def backtrace(driver: "Driver", registers: Registers) -> Backtrace:
    stack = _Stack(driver, registers)
    found: list[tuple[Kind, int]] = [("here", registers.pc), *stack.frames()]
    # What lies beyond the program's outermost frame is how BASIC started it.
    last = max((at for at, (_, address) in enumerate(found) if stack.is_the_programs(address)), default=0)
    if last + 1 < len(found) and found[last + 1][0] == "interrupt":
        last += 1  # a handler is shown with what it interrupted
    found = found[: last + 1]
    entries = [stack.called_at(address) if kind == "call" else None for kind, address in found[1:]]
    entries.append(driver.called_routine)
    return Backtrace(_frame(driver, *each, entry) for each, entry in zip(found, entries, strict=True))


def involves_machine_code(driver: "Driver", frames: Backtrace) -> bool:
    stack = _Stack(driver, driver.backend.debugger.registers())
    return any(stack.is_the_programs(frame.address) for frame in frames)


def _frame(driver: "Driver", kind: Kind, address: int, entry: int | None) -> Frame:
    in_rom, symbols = driver.backend.debugger.is_system_rom(address), driver.symbols
    span = None if in_rom else symbols.line_at(address)
    name = None if in_rom else symbols.routine_at(address)
    if not name:
        # The nearest label may be a loop's, and what was called may have jumped on. So both are given.
        nearest, called = name_of(driver, address), None if entry is None else name_of(driver, entry)
        differ = called and nearest and nearest.partition("+")[0] != called
        name = f"{nearest} in {called}" if differ else called or nearest
    return Frame(kind, address, name, span and span.file, span and span.line, source_of(driver, address), in_rom)


class _Stack:
    def __init__(self, driver: "Driver", registers: Registers) -> None:
        self._driver, self._debugger = driver, driver.backend.debugger
        self._is_masked = registers.interrupt_disable
        top = 255 if driver.called_routine is None else driver.call_level
        self._bytes = bytes(self._debugger.peek(STACK + at) for at in range(registers.sp + 1, top + 1))
        self._basic_text = _basic_text(driver)

    def frames(self) -> Iterator[tuple[Kind, int]]:
        at = frame_end = 0
        while at + 2 <= len(self._bytes):
            if self._is_interrupt(at, is_expected=at - frame_end in _SAVED_REGISTERS):
                yield "interrupt", self._word(at + 1)
                self._is_masked = bool(self._bytes[at] & _MASKED)
                at = frame_end = at + 3
            elif self._is_call(self._word(at) - 2):
                yield "call", self._word(at) - 2
                at = frame_end = at + 2
            else:
                at += 1

    def called_at(self, jsr: int) -> int:
        return self._debugger.peek(jsr + 1) | self._debugger.peek(jsr + 2) << 8

    def is_the_programs(self, address: int) -> bool:
        """And not of BASIC or the KERNAL, which have a few routines in RAM."""
        model = self._driver.backend.model
        is_basics = 0 <= address - model.chrget < _CHRGET_SIZE or address in (model.sys_jump, model.peek_reader)
        in_common_ram = model.name == "c128" and address in _C128_ROUTINES
        return not (is_basics or in_common_ram or self._debugger.is_system_rom(address))

    def _word(self, at: int) -> int:
        return int.from_bytes(self._bytes[at : at + 2], "little")

    def _is_call(self, jsr: int) -> bool:
        return jsr >= _FIRST_CODE and self._debugger.follows_jsr(jsr + 3) and self._may_be_an_instruction(jsr)

    def _is_interrupt(self, at: int, is_expected: bool) -> bool:
        status, address = self._bytes[at], self._word(at + 1)
        if at + 3 > len(self._bytes) or status & _STATUS_BITS != _OF_AN_INTERRUPT or self._is_call(self._word(at) - 2):
            return False
        if self._debugger.is_system_rom(address) or not is_own(self._driver, address):
            return is_expected and self._is_masked and not status & _MASKED and address >= _FIRST_CODE
        if OPCODES[self._debugger.peek(address)].name in ("BRK", "JAM") or not self._may_be_an_instruction(address):
            return False
        if is_expected:
            return self._is_masked or not status & _MASKED
        # What SYS leaves on the stack looks just like an interrupt of a program that reaches beneath BASIC.
        is_deep = len(self._bytes) - at > _STACKED_BY_SYS
        return not status & _MASKED and (is_deep or self._driver.symbols.line_at(address) is not None)

    def _may_be_an_instruction(self, address: int) -> bool:
        if self._debugger.is_system_rom(address):
            return True
        span = self._driver.symbols.line_at(address)
        if span and span.content is Content.INSTRUCTION:
            return address == span.start & 0xFFFF
        return address not in self._basic_text


def _basic_text(driver: "Driver") -> range:
    """GOSUB and FOR stack pointers into it, and a space there is the opcode of JSR."""
    start = end = read_word(driver.backend, driver.backend.model.basic_start_pointer)
    while end < (link := read_word(driver.backend, end)) <= end + 0x100:
        end = link
    return range(start, end)
