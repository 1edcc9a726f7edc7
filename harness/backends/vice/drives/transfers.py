"""Knows which drives the KERNAL is in the middle of using."""

from knockbridge.emulator.systems.models import LAST_DEVICE, Model
from knockbridge.harness.backends.vice.monitor.binary import EXECUTE, Monitor
from knockbridge.harness.backends.vice.monitor.stepper import Stepper
from knockbridge.harness.backends.vice.parts.memory import Memory

_OPEN_FILES, _MOST_FILES = 0x98, 10
_SECONDARY_ADDRESSES = {"c64": 0x026D, "c128": 0x0376}  # the devices' table comes just before
_COMMAND_CHANNEL = 15
_LOAD_VECTOR, _SAVE_VECTOR = 0x0330, 0x0332
_STACK = 0x100
_C64_KERNAL = 0xE000


class Transfers:
    def __init__(self, model: Model, monitor: Monitor, stepper: Stepper, memory: Memory) -> None:
        """For a machine that has booted."""
        self._model, self._monitor, self._memory = model, monitor, memory
        self._call: tuple[int, bytes] | None = None  # the stack as the last LOAD or SAVE found it
        for vector in (_LOAD_VECTOR, _SAVE_VECTOR):
            stepper.watch(EXECUTE, int.from_bytes(memory.read_ram(vector, 2), "little"), self._note_call)

    def _note_call(self) -> None:
        pointer = self._monitor.register("SP")
        self._call = pointer, self._callers(pointer)

    def _callers(self, pointer: int) -> bytes:
        return self._memory.read_ram(_STACK + pointer + 1, 0xFF - pointer)

    def forget(self) -> None:
        self._call = None

    def busy_drives(self) -> set[int]:
        """Those with an open file, and the one that LOAD or SAVE is at."""
        read, table = self._memory.read_ram, _SECONDARY_ADDRESSES[self._model.name]
        count = min(_MOST_FILES, read(_OPEN_FILES)[0])
        files = zip(read(table - _MOST_FILES, count), read(table, count), strict=True)
        busy = {device for device, secondary in files if secondary & 15 != _COMMAND_CHANNEL}
        if self._call:
            pointer, callers = self._call
            has_not_returned = self._monitor.register("SP") <= pointer and self._callers(pointer) == callers
            # A C64's program may start itself from within LOAD. The C128's interrupt also runs outside the KERNAL.
            if has_not_returned and (self._model.name == "c128" or self._monitor.register("PC") >= _C64_KERNAL):
                busy.add(read(LAST_DEVICE)[0])
        return busy
