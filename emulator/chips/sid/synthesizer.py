"""The SID's analogue half: plays writes on a chip of its own, and mixes and filters its voices into samples."""

from collections.abc import Iterable

from knockbridge.emulator.chips.sid.envelope import Envelope
from knockbridge.emulator.chips.sid.filter import Filter
from knockbridge.emulator.chips.sid.layout import CUTOFF_HIGH, CUTOFF_LOW, ROUTING, THIRD_VOICE_OFF, VOLUME
from knockbridge.emulator.chips.sid.oscillator import Oscillator
from knockbridge.emulator.chips.sid.resampler import Resampler
from knockbridge.emulator.chips.sid.sid import Sid

SAMPLE_RATE = 44_100
STEP = 6  # cycles from one look at the voices to the next
FULL_VOICE = 0xFFF * 255
THIRD_VOICE = 4

# These two follow VICE's recordings. The waveform's value that the envelope does not move:
_ZERO_6581, _ZERO_8580 = 0x380, 0xA50
# The mixer's steady voltage, in voices. The volume scales it too, which is how programs play samples:
_OFFSET_6581, _OFFSET_8580 = 1.08, -0.16
_SWING = 9000.0  # of one voice at full volume, in a sample's units


class Synthesizer:
    def __init__(self, sid: Sid, cycles_per_second: int) -> None:
        self._sid = sid
        self._next_step = sid.time + STEP
        self._zero = _ZERO_8580 if sid.is_8580 else _ZERO_6581
        self._offset = (_OFFSET_8580 if sid.is_8580 else _OFFSET_6581) * FULL_VOICE
        self._loudness = _SWING / FULL_VOICE / 15
        self._filter = Filter(sid.is_8580, float(cycles_per_second) / STEP)
        self._follow_registers()
        self._route()
        self._filter.settle(self._filtered)
        self._resampler = Resampler(round(float(cycles_per_second) / STEP), SAMPLE_RATE, self._mix())

    def play(self, writes: Iterable[tuple[int, int, int]], until: int) -> bytes:
        """Takes each write's cycle, register and value. Gives the samples up to that cycle: 16 bits, low byte first."""
        for cycle, register, value in writes:
            self._run_to(cycle)
            self._sid.write(register, value, cycle)
            if register >= CUTOFF_LOW:
                self._follow_registers()
        self._run_to(until)
        return self._resampler.take()

    def _run_to(self, now: int) -> None:
        while self._next_step <= now:
            self._sid.run_to(self._next_step)
            self._route()
            self._resampler.put(self._mix())
            self._next_step += STEP

    def _follow_registers(self) -> None:
        registers = self._sid.registers
        self._routing, self._volume = registers[ROUTING], registers[VOLUME]
        self._filter.tune(registers[CUTOFF_HIGH] << 3 | registers[CUTOFF_LOW] & 7, self._routing >> 4)

    def _route(self) -> None:
        self._direct = self._filtered = 0.0
        self._add(self._sid.oscillator_1, self._sid.oscillator_3, self._sid.envelope_1, 1)
        self._add(self._sid.oscillator_2, self._sid.oscillator_1, self._sid.envelope_2, 2)
        self._add(self._sid.oscillator_3, self._sid.oscillator_2, self._sid.envelope_3, THIRD_VOICE)

    def _add(self, oscillator: Oscillator, source: Oscillator, envelope: Envelope, bit: int) -> None:
        if not envelope.level:
            return
        level = (oscillator.output(source) - self._zero) * envelope.level
        if self._routing & bit:
            self._filtered += level
        elif not (bit == THIRD_VOICE and self._volume & THIRD_VOICE_OFF):
            self._direct += level

    def _mix(self) -> float:
        level = self._offset + self._direct + self._filter.run(self._filtered, self._volume)
        return level * (self._volume & 15) * self._loudness
