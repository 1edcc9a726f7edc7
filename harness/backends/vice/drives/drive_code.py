"""Stops a program that sends code to VICE's own DOS, which would ignore it and leave the program waiting."""

from collections.abc import Callable
from functools import partial

from knockbridge.emulator.roms import RomSet
from knockbridge.harness.backends.vice.monitor.binary import EXECUTE, Monitor
from knockbridge.harness.backends.vice.monitor.stepper import Stepper
from knockbridge.harness.backends.vice.parts.memory import Memory

_LISTEN, _SECOND, _CIOUT, _UNLSN = 0xFFB1, 0xFF93, 0xFFA8, 0xFFAE  # in the KERNAL's jump table
_TO_THE_COMMAND_CHANNEL = (0x6F, 0xFF)  # as data, and as the name of an OPEN
_JOB_QUEUE = range(6)
_JOBS_THAT_RUN_CODE = (0xD0, 0xE0)


class DriveCodeWatch:
    """It follows the KERNAL's calls. `advice` gives the way out for a drive that cannot run code, and else None."""

    def __init__(
        self, roms: RomSet, monitor: Monitor, stepper: Stepper, memory: Memory, advice: Callable[[int], str | None]
    ) -> None:
        self._monitor, self._stepper, self._memory, self._advice = monitor, stepper, memory, advice
        self._device = 0
        self._command: bytes | None = None  # as far as it has been sent
        self._watch(roms, _LISTEN, self._listen)
        self._watch(roms, _SECOND, self._second)
        self._within_a_command = [self._watch(roms, _CIOUT, self._send), self._watch(roms, _UNLSN, self._unlisten)]
        self.forget()

    def _watch(self, roms: RomSet, entry: int, handler: Callable[[int], None]) -> int:
        routine = int.from_bytes(roms.image("kernal")[entry - 0x10000 :][1:3], "little")
        return self._stepper.watch(EXECUTE, routine, partial(self._arrive, routine, handler))

    def _arrive(self, routine: int, handler: Callable[[int], None]) -> None:
        if self._memory.code_at(routine) == self._memory.rom_code_at(routine):  # other code may lie in the RAM beneath
            handler(self._monitor.register("A"))

    def forget(self) -> None:
        self._follow(None)

    def _follow(self, command: bytes | None) -> None:
        self._command = command
        for checkpoint in self._within_a_command:
            self._monitor.enable(checkpoint, command is not None)

    def _listen(self, device: int) -> None:
        self._unlisten()
        self._device = device & 31

    def _second(self, secondary: int) -> None:
        if secondary in _TO_THE_COMMAND_CHANNEL and self._advice(self._device):
            self._follow(b"")

    def _send(self, byte: int) -> None:
        self._command = (self._command or b"") + bytes([byte])

    def _unlisten(self, _: int = 0) -> None:
        if name := _name_if_it_runs_code(self._command or b""):
            self._stepper.halt = (
                f"the program runs its own code in drive {self._device} ({name}), as fast loaders do, "
                f"and VICE's own DOS cannot: {self._advice(self._device)}"
            )
        self.forget()


def _name_if_it_runs_code(command: bytes) -> str | None:
    if command.startswith(b"M-E"):
        return "M-E"
    if command.startswith(b"B") and command.partition(b"-")[2].startswith(b"E"):
        return "B-E"
    if command.startswith(b"U") and len(command) > 1 and 3 <= command[1] & 0x0F <= 8:
        return f"U{command[1] & 0x0F}"
    if command.startswith(b"&"):
        return "&"
    if command.startswith(b"M-W") and len(command) > 5:
        written = enumerate(command[6 : 6 + command[5]], int.from_bytes(command[3:5], "little"))
        if any(address in _JOB_QUEUE and job & 0xF0 in _JOBS_THAT_RUN_CODE for address, job in written):
            return "a job in its queue"
    return None
