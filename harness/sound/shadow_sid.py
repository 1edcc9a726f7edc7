"""A copy of a machine's SID, which is given the same writes."""

from knockbridge.emulator.chips.sid.layout import VOLUME
from knockbridge.emulator.chips.sid.synthesizer import Synthesizer
from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.sound.tap import SidStart


class ShadowSid:
    def __init__(self, start: SidStart) -> None:
        self._sid = start.new_sid()
        self._cycles_per_second = start.settings.timing.cycles_per_second
        self._synthesizer: Synthesizer | None = None

    def play(self, writes: list[RegisterWrite], until: int) -> bytes:
        """Gives the samples."""
        self._synthesizer = self._synthesizer or Synthesizer(self._sid, self._cycles_per_second)
        return self._synthesizer.play(writes, until)

    def skip(self, writes: list[RegisterWrite], until: int) -> None:
        self._synthesizer = None
        for cycle, register, value in writes:
            self._sid.write(register, value, cycle)
        self._sid.run_to(until)

    def is_changed_by(self, writes: list[RegisterWrite]) -> bool:
        registers = self._sid.registers
        return any(registers[register] != value for _, register, value in writes)

    @property
    def levels(self) -> tuple[int, ...]:
        """How loud each voice is."""
        sid = self._sid
        envelopes = sid.envelope_1, sid.envelope_2, sid.envelope_3
        return tuple(envelope.level * (sid.registers[VOLUME] & 15) for envelope in envelopes)
