"""Waits for memory to hold a value, and says who wrote there if it does not."""

from collections import deque
from typing import TYPE_CHECKING

from knockbridge.disk.errors import InputError
from knockbridge.emulator.cpu.opcodes import MODIFIES, OPCODES, STORES
from knockbridge.harness.backends.debuggers.records import Store
from knockbridge.harness.debugging.places import Target, describe, target
from knockbridge.harness.failures import Failure
from knockbridge.harness.programs import memory
from knockbridge.harness.screens.difference import report
from knockbridge.harness.symbols.records import Content

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver

_MOST_SUSPECTS = 8
_INDEXED = ("zpx", "zpy", "abx", "aby")


def wait_for_value(driver: "Driver", where: int | str, value: int | bytes, bank: int | None, seconds: float) -> None:
    backend, first = driver.backend, target(driver, where, bank)
    if not (isinstance(value, bytes | bytearray) and value) and not (isinstance(value, int) and 0 <= value <= 255):
        raise InputError(f"{value!r:.40} is neither a number from 0 to 255 nor some bytes")
    wanted = bytes([value]) if isinstance(value, int) else bytes(value)
    addresses = range(first.address, first.address + len(wanted))

    def held() -> bytes:
        return memory.read(backend, first.address, first.bank, len(wanted))

    with driver.step(f"expect {first.label} to hold {_shown(wanted)}"):
        driver.check_for_error()
        if held() == wanted:
            return
        last: deque[Store] = deque(maxlen=1)
        with backend.debugger.watching(addresses, first.bank, last.append):
            for _ in range(driver.runner.frames_in(seconds) if seconds > 0 else 0):
                driver.run_frames(1)
                if held() == wanted:
                    return
                if backend.exit_status is not None:
                    break
        time = f"{seconds:g} emulated seconds" if backend.exit_status is None else "until the program's exit"
        summary = report(f"waited {time} for {first.label} to hold {_shown(wanted)}", _shown(wanted), _shown(held()))
        raise driver.failure(Failure, f"{summary}\n  {_writers(driver, first, addresses, last[0] if last else None)}")


def _shown(data: bytes) -> str:
    return f"{data[0]} (${data[0]:02X})" if len(data) == 1 else " ".join(f"${byte:02X}" for byte in data)


def _writers(driver: "Driver", first: Target, addresses: range, last: Store | None) -> str:
    if last:
        ago = (driver.backend.cycles - last.cycle) / driver.backend.timing.cycles_per_second
        return f"last written {ago:.2f} seconds ago by {describe(driver, last.pc)}"
    suspects = _instructions_that_store(driver, addresses)
    lines = [describe(driver, address) for address in suspects[:_MOST_SUSPECTS]]
    if len(suspects) > _MOST_SUSPECTS:
        lines.append(f"and {len(suspects) - _MOST_SUSPECTS} more")
    known = f"; the program stores to {first.label} at" if suspects else ""
    return "\n    ".join([f"nothing wrote there during the wait{known}", *lines])


def _instructions_that_store(driver: "Driver", addresses: range) -> list[int]:
    """To record every store would slow every run, so for the time before the wait the program's code is searched."""
    if not driver.program:
        return []
    start, symbols = driver.program.load_address, driver.symbols
    code = driver.backend.read_ram(start, len(driver.program.addresses))
    table = (symbols.name_at(addresses[0]) or "").partition("+")[0]
    found = []
    for at, opcode in ((at, OPCODES[byte]) for at, byte in enumerate(code)):
        if opcode.name not in STORES | MODIFIES or opcode.mode not in ("zp", "abs", *_INDEXED):
            continue
        operand = int.from_bytes(code[at + 1 : at + opcode.length], "little")
        indexes_its_table = opcode.mode in _INDEXED and operand < addresses[0] and symbols.name_at(operand) == table
        if operand in addresses or indexes_its_table:
            span = symbols.line_at(start + at)
            is_inside = span and span.content is Content.INSTRUCTION and span.start & 0xFFFF != start + at
            if not (is_inside or (span and span.content is Content.DATA)):
                found.append(start + at)
    return found
