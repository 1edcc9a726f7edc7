"""What a failure says about the CPU."""

from typing import TYPE_CHECKING

from knockbridge.harness.backends.debuggers.debugger import RTS
from knockbridge.harness.backends.debuggers.records import Registers
from knockbridge.harness.debugging.backtrace import backtrace, involves_machine_code
from knockbridge.harness.debugging.places import describe, is_own, name_of
from knockbridge.harness.symbols import disassemble

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver

_DISASSEMBLED = 4


def false_return(driver: "Driver") -> str:
    """Empty unless, in a `call`, the last RTS took something else than a return address from the stack."""
    debugger = driver.backend.debugger
    last = None if driver.called_routine is None else debugger.last_return()
    if not last or debugger.peek(last[0]) != RTS or debugger.is_system_rom(last[0]) or debugger.follows_jsr(last[1]):
        return ""
    return f"the stack may be uneven: the RTS at {describe(driver, last[0])} went to ${last[1]:04X}, behind no JSR"


def cpu_report(driver: "Driver", registers: Registers | None = None, jumped_from: int | None = None) -> str:
    """Indented lines, each after a newline. Empty if only BASIC and the KERNAL are at work."""
    debugger = driver.backend.debugger
    registers = registers or debugger.registers()
    frames = backtrace(driver, registers)
    is_programs_jump = jumped_from is not None and jumped_from != driver.backend.model.sys_jump
    if not (is_programs_jump or driver.called_routine is not None or involves_machine_code(driver, frames)):
        return ""
    line, cycle = debugger.raster()
    lines = [f"{registers}, in raster line {line}, cycle {cycle}"]
    if jumped_from is not None and is_programs_jump:
        lines.append(f"it came from {describe(driver, jumped_from)}")
    if returned := false_return(driver):
        lines.append(returned)
    lines.append(str(frames))
    if not (frames[0].in_rom or frames[0].file):
        if driver.program and not is_own(driver, registers.pc):
            lines.append(f"${registers.pc:04X} lies outside {driver.program_label} as it was loaded")
        lines += map(str, disassemble(debugger.peek, registers.pc, _DISASSEMBLED, lambda at: name_of(driver, at)))
    return "".join(f"\n  {line}" for line in "\n".join(lines).splitlines())
