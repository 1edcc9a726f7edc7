"""Notes the writes to VICE's SID, with a checkpoint on each register."""

from functools import partial

from knockbridge.emulator.chips.sid.layout import WRITABLE
from knockbridge.emulator.systems.board import EXIT_REGISTER, SID
from knockbridge.emulator.systems.models import Model
from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.backends.vice.monitor.binary import STORE, Monitor, Span
from knockbridge.harness.backends.vice.monitor.stepper import Stepper
from knockbridge.harness.backends.vice.parts.memory import CHIPS_ARE_MAPPED

_MIRRORS = {"c64": range(SID + 32, EXIT_REGISTER), "c128": range(SID + 32, SID + 0x100)}


class SidWrites:
    def __init__(self, model: Model, monitor: Monitor, stepper: Stepper) -> None:
        self._model, self._monitor, self._stepper = model, monitor, stepper
        self._log: list[RegisterWrite] | None = None
        self._checkpoints: list[int] = []
        self._values = b""

    def registers(self) -> bytes:
        """The monitor shows what was last written to each."""
        return self._monitor.read(Span(SID, WRITABLE, "io"))[0]

    def log_to(self, log: list[RegisterWrite] | None) -> None:
        self._log, self._values = log, self.registers()
        if log is not None and not self._checkpoints:
            mapped, watch = CHIPS_ARE_MAPPED[self._model.name], partial(self._stepper.watch, STORE)
            self._checkpoints = [watch(SID + each, partial(self._note, each), mapped) for each in range(WRITABLE)]
            self._checkpoints.append(watch(_MIRRORS[self._model.name], self._note, mapped))
        for checkpoint in self._checkpoints:
            self._monitor.enable(checkpoint, log is not None)

    def after_poke(self, address: int) -> None:
        if SID <= address < _MIRRORS[self._model.name].stop:
            self._note(address & 31)

    def _note(self, written: int | None = None) -> None:
        """A checkpoint on the mirrors does not say which was hit, so a write there shows only as a change."""
        if self._log is not None:
            before, self._values = self._values, self.registers()
            for register, value in enumerate(self._values):
                if register == written or value != before[register]:
                    self._log.append((self._stepper.cycles, register, value))
