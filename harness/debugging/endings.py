"""Two ways in which machine code ends and still leaves the machine at READY: a BRK, and cc65's `exit`."""

import re
from contextlib import ExitStack
from typing import TYPE_CHECKING

from knockbridge.harness.backends.debuggers.debugger import JSR, STACK, Hook, Role
from knockbridge.harness.backends.debuggers.records import UNKEPT_BITS, Registers
from knockbridge.harness.symbols.sources import source_lines

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver

_JMP = 0x4C
_STARTUP_SIZE = 0x100  # cc65's start-up code lies first in a program
_CALLMAIN_SIZE = 32
_COMPARED_BYTES = 4


def registers_at_brk(driver: "Driver") -> Registers | None:
    """At the KERNAL's default handler. None if no BRK led there: RUN/STOP with RESTORE goes the same way."""
    debugger = driver.backend.debugger
    sp = debugger.registers().sp + (driver.kind == "c128")  # which has pushed its bank too
    y, x, a, status, low, high = (debugger.peek(STACK | sp + depth & 255) for depth in range(1, 7))
    address = (low | high << 8) - 2 & 0xFFFF
    # The C128 has switched banks by now.
    is_brk = 0 in (debugger.peek(address), *(driver.backend.read_ram(address + bank)[0] for bank in _banks(driver)))
    if status & UNKEPT_BITS != UNKEPT_BITS or not is_brk:
        return None
    return Registers(address, a, x, y, sp + 6 & 255, status & ~UNKEPT_BITS)


def _banks(driver: "Driver") -> tuple[int, ...]:
    return (0, 0x10000) if driver.kind == "c128" else ()


class CExit:
    """Notes the status with which a cc65 program leaves, if its symbols are known."""

    def __init__(self, driver: "Driver") -> None:
        self._driver = driver
        self._hooked = ExitStack()
        self.status: int | None = None
        if (address := self._exit_address()) is not None:
            hook = Hook(Role.OBSERVE, lambda: self._arrive(address), skips_rom=True)
            self._hooked.enter_context(driver.backend.debugger.hooked(address, hook))

    def close(self) -> None:
        self._hooked.close()

    def _exit_address(self) -> int | None:
        """ld65's debug file leaves the library's names out. Then `exit` lies behind the call that starts `main`."""
        symbols, program = self._driver.symbols, self._driver.program
        if not (program and symbols.files and "_main" in symbols):
            return None
        if "_exit" in symbols:
            return symbols["_exit"] if "callmain" in symbols or "donelib" in symbols else None
        code, start = program.prg[2:], program.load_address
        jump_to_main = bytes([_JMP]) + symbols["_main"].to_bytes(2, "little")
        for at in range(min(_STARTUP_SIZE, len(code))):
            callee = int.from_bytes(code[at + 1 : at + 3], "little") - start
            is_in_library = callee >= 0 and all(span.in_library for span in symbols.lines_at(start + at))
            if code[at] == JSR and is_in_library and jump_to_main in code[callee : callee + _CALLMAIN_SIZE]:
                return start + at + 3
        return None

    def _arrive(self, address: int) -> None:
        debugger, program = self._driver.backend.debugger, self._driver.program
        loaded = program.prg[2 + address - program.load_address :][:_COMPARED_BYTES] if program else b""
        if self._driver.backend.read_ram(address, _COMPARED_BYTES) != loaded:
            return  # other code has taken its place
        now = debugger.registers()
        main_has_returned = all(debugger.stacked_word(sp) != address - 1 for sp in range(now.sp, 254))
        self.status = 0 if main_has_returned and self._main_is_void() else now.a

    def _main_is_void(self) -> bool:
        """Then A holds whatever was last in it."""
        files = {span.file for span in self._driver.symbols.spans if not span.in_library}
        return any(re.search(r"\bvoid\s+(\w+\s+)?main\s*\(", "\n".join(source_lines(file))) for file in files)
