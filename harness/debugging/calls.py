"""Calls a routine as JSR would, and then puts the CPU back where it was."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from knockbridge.disk.errors import InputError
from knockbridge.emulator.machine import Halted
from knockbridge.harness.backends.debuggers.debugger import STACK
from knockbridge.harness.backends.debuggers.records import FLAGS, Registers, Return
from knockbridge.harness.debugging.cpu_report import cpu_report
from knockbridge.harness.debugging.places import Target, describe, target
from knockbridge.harness.failures import Failure, TimeLimit, Unsupported

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver

_RETURN_ADDRESS = 0x0001  # the processor port, where no code can be. The RTS itself ends the call.
_C64_PORT, _C128_CONFIGURATION = 0x0001, 0xFF00
_C64_BANKING_BITS, _C128_BANK_SHIFT = 0x07, 6
# Without BASIC, without any ROM, and without the chips as well.
_CONFIGURATIONS = {"c64": (0x06, 0x05, 0x04), "c128": (0x0E, 0x3E, 0x3F)}
_LOWEST_ROM, _END_OF_BASIC = 0x4000, 0xC000


@dataclass(slots=True, repr=False)
class CallResult(Registers):
    """The registers after a routine's RTS, at which `pc` stands."""

    _cycles: int | None

    @property
    def cycles(self) -> int:
        """The CPU's own, from the first instruction through the RTS."""
        if self._cycles is None:
            raise Unsupported("on VICE the cycles of so long a call cannot be counted")
        return self._cycles


def change(registers: Registers, values: Mapping[str, int]) -> None:
    for name, value in values.items():
        if name in FLAGS:
            registers.p = registers.p | FLAGS[name] if value else registers.p & ~FLAGS[name]
        elif name not in ("a", "x", "y"):
            raise InputError(f"there is no register or flag {name!r}, only a, x, y, {', '.join(FLAGS)}")
        elif isinstance(value, int) and 0 <= value <= 255:
            setattr(registers, name, value)
        else:
            raise InputError(f"{name}={value!r:.40} is not a number from 0 to 255")


def call(
    driver: "Driver", where: int | str, values: Mapping[str, int], bank: int | None, interrupts: bool, seconds: float
) -> CallResult:
    """It is no step of a trace unless it fails, as a test may make thousands."""
    debugger, routine = driver.backend.debugger, target(driver, where, bank)
    driver.check_may_run()
    level = debugger.registers().sp - 2 & 255
    start = Registers(routine.address, 0, 0, 0, level, 0 if interrupts else FLAGS["interrupt_disable"])
    change(start, values)
    description = " ".join(["call", routine.label, *[f"{name}={value}" for name, value in values.items()]])
    debugger.poke(STACK | level + 1 & 255, _RETURN_ADDRESS - 1)
    debugger.poke(STACK | level + 2 & 255, 0)
    banking = _bank_in(driver, routine) if routine.is_own and (routine.address >= _LOWEST_ROM or routine.bank) else None
    ends: list[Return] = []

    def is_the_end(event: Return) -> bool:
        # A routine may take its return address off the stack for a while, and call others meanwhile.
        if event.target == _RETURN_ADDRESS or not debugger.follows_jsr(event.target) or event.sp - level & 255 != 2:
            ends.append(event)
            debugger.wants_stop = True
        return debugger.wants_stop

    saved = debugger.divert(start, holds_interrupts=not interrupts)
    debugger.await_return(level, is_the_end)
    driver.called_routine, driver.call_level = routine.address, level
    try:
        try:
            cycles = debugger.run_diverted(int(seconds * driver.backend.timing.cycles_per_second))
        except (Halted, Failure):
            with driver.step(description):
                raise
        if ends and ends[0].target == _RETURN_ADDRESS and ends[0].sp - level & 255 == 2:
            now, instruction = debugger.registers(), ends[0].instruction
            driver.journal.add_step(description)
            return CallResult(instruction or now.pc, now.a, now.x, now.y, now.sp, now.p, cycles)
        with driver.step(description):
            raise _uneven(driver, routine, ends[0]) if ends else _unfinished(driver, routine, seconds, interrupts)
    finally:
        if not ends:
            debugger.stop_awaiting(is_the_end)
        driver.called_routine, debugger.wants_stop = None, False
        debugger.resume(saved)
        driver.changed_at = driver.backend.cycles
        if banking:
            debugger.poke(*banking)


def _bank_in(driver: "Driver", routine: Target) -> tuple[int, int] | None:
    """Switches off what hides the program's routine. Returns the register, and the value to put back."""
    debugger, address = driver.backend.debugger, routine.address
    under_chips = 0xD000 <= address < 0xE000
    if not (routine.bank or under_chips or debugger.is_system_rom(address)):
        return None
    register = _C128_CONFIGURATION if driver.kind == "c128" else _C64_PORT
    before = debugger.peek(register)
    without_basic, without_roms, only_ram = _CONFIGURATIONS[driver.kind]
    if under_chips:
        configuration = only_ram
    elif address < _END_OF_BASIC:
        configuration = without_basic
    else:
        configuration = without_roms
    other_bits = (routine.bank or 0) << _C128_BANK_SHIFT if driver.kind == "c128" else before & ~_C64_BANKING_BITS
    debugger.poke(register, other_bits | configuration)
    return register, before


def _uneven(driver: "Driver", routine: Target, end: Return) -> Failure:
    left = int.from_bytes([driver.call_level + 2 - end.sp & 255], signed=True)  # bytes still on the stack
    name = "RTI" if end.from_interrupt else "RTS"
    culprit = f"its {name}" if end.instruction is None else f"the {name} at {describe(driver, end.instruction)}"
    if end.from_interrupt:
        fault = f"ends as an interrupt's handler does, with {culprit}"
    elif left:
        how = f"pushed {left} more than it pulled" if left > 0 else f"pulled {-left} more than it pushed"
        fault = f"left the stack uneven: it had {how} at {culprit}"
    else:
        fault = f"changed its return address: {culprit} went to ${end.target:04X}"
    return driver.failure(Failure, f"{routine.label} {fault}\n  {driver.backend.debugger.registers()}")


def _unfinished(driver: "Driver", routine: Target, seconds: float, interrupts: bool) -> Failure:
    if (status := driver.backend.exit_status) is not None:
        return driver.failure(Failure, f"{routine.label} did not return: the program has exited with status {status}")
    advice = "give `call` more seconds" + ("" if interrupts else ", or interrupts=True if it waits for one")
    summary = f"{routine.label} has not returned after {seconds:g} emulated seconds{cpu_report(driver)}"
    return driver.failure(TimeLimit, f"{summary}\n  if it is right, {advice}")
