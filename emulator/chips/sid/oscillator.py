"""A voice's oscillator: a 24-bit phase, a 23-bit shift register for noise, and 12 lines that the waveforms share."""

from knockbridge.emulator.chips.sid.combiner import Combiner
from knockbridge.emulator.chips.sid.layout import NOISE, PULSE, RING, SAWTOOTH, TEST, TRIANGLE, WAVEFORMS
from knockbridge.emulator.timing import NEVER

TOP_BIT = 0x800000
WHOLE_PHASE = 0xFFFFFF
NOISE_CLOCK = 0x80000  # the noise shifts two cycles after this bit of the phase rises
ALL_NOISE = 0x7FFFFF
RAMPS = TRIANGLE | SAWTOOTH
_NOISE_TAPS = [0, 2, 5, 9, 11, 14, 18, 20]  # the bits of the shift register, for lines 4 to 11

# Charge that leaks away, in cycles. It differs from chip to chip, and with the temperature.
FLOATS_6581, FLOATS_8580 = 200_000, 5_000_000  # the last output, when no waveform is selected
NOISE_LASTS_6581, NOISE_LASTS_8580 = 0xC0000, 0x950000  # the noise, while the test bit is set


class Oscillator:
    STATE = (
        *(("frequency", 0xFFFF), ("width", 0xFFF), ("control", 255)),
        *(("phase", WHOLE_PHASE), ("last_phase", WHOLE_PHASE), ("noise", ALL_NOISE), ("shift_in", 2)),
        *(("floating", 0xFFF), ("floats_for", FLOATS_8580), ("noise_lasts", NOISE_LASTS_8580)),
    )

    def __init__(self, is_8580: bool) -> None:
        self._is_8580 = is_8580
        self._combiner = Combiner(is_8580)
        self.frequency = self.width = self.control = 0
        self.phase = self.last_phase = 0x555555
        self.noise = ALL_NOISE - 1
        self.shift_in = 0  # cycles
        self.floating = self.floats_for = self.noise_lasts = 0
        self.has_risen = False  # the top bit, in the last cycle

    def set_control(self, control: int, source: "Oscillator") -> None:
        if self.control & WAVEFORMS and not control & WAVEFORMS:
            self.floating = self.output(source)
            self.floats_for = FLOATS_8580 if self._is_8580 else FLOATS_6581
        if control & TEST and not self.control & TEST:
            self.phase = self.last_phase = self.shift_in = 0
            self.noise_lasts = NOISE_LASTS_8580 if self._is_8580 else NOISE_LASTS_6581
        elif self.control & TEST and not control & TEST:
            self._release_test(control)
        self.control = control
        self.phase &= self._phase_mask()
        if self._writes_back():
            self._write_back()

    def _release_test(self, control: int) -> None:
        """The test bit holds the noise in the middle of a shift, which now ends.

        A ramp pulls the taps down first if it holds the lines through that moment. The 8580's lines are slower to rise.
        """
        before, after = self.control & RAMPS, control & RAMPS
        stays_low = (before == RAMPS or (before != 0 and after != 0)) if self._is_8580 else before & after != 0
        if self.control & control & NOISE and stays_low:
            self.noise = _without_taps(self.noise, 0)
        self.noise = (self.noise << 1 | ~self.noise >> 17 & 1) & ALL_NOISE

    def run(self, cycles: int) -> None:
        """For one cycle or more, but no further than `cycles_to_write_back`."""
        if self.floats_for:
            self.floats_for = max(self.floats_for - cycles, 0)
        if self.control & TEST:
            self.has_risen = False
            self.noise_lasts = max(self.noise_lasts - cycles, 0)
            if not self.noise_lasts:
                self.noise = ALL_NOISE
            return
        end, mask = self.phase + self.frequency * cycles, self._phase_mask()
        shifts = ((end + NOISE_CLOCK) >> 20) - ((self.phase + NOISE_CLOCK) >> 20)
        self.phase, self.last_phase = end & mask, (end - self.frequency) & mask
        self.has_risen = self.last_phase < TOP_BIT <= self.last_phase + self.frequency
        if shifts or self.shift_in:
            beyond = (end + NOISE_CLOCK) & 0xFFFFF
            is_under_way = shifts > 0 and beyond < 2 * self.frequency
            shifts += (0 < self.shift_in <= cycles) - is_under_way
            self.shift_in = 2 - (beyond >= self.frequency) if is_under_way else max(self.shift_in - cycles, 0)
            self._shift(shifts)
            if shifts and self._writes_back():
                self._write_back()

    def _shift(self, shifts: int) -> None:
        """Bits 22 and 17 feed back, so 18 places can be shifted at once."""
        shifts %= ALL_NOISE  # after so many it repeats
        while shifts:
            places = min(shifts, 18)
            fed_back = (self.noise >> (23 - places) ^ self.noise >> (18 - places)) & ((1 << places) - 1)
            self.noise = (self.noise & ALL_NOISE >> places) << places | fed_back
            shifts -= places

    def _phase_mask(self) -> int:
        """On the 6581, another waveform pulls the phase's top bit down through the sawtooth's switch."""
        is_pulled = not self._is_8580 and self.control & SAWTOOTH != 0 and self.control & WAVEFORMS != SAWTOOTH
        return TOP_BIT - 1 if is_pulled else WHOLE_PHASE

    def _writes_back(self) -> bool:
        """Another waveform clears bits of the noise itself, which soon falls silent."""
        return self.control & WAVEFORMS > NOISE and not self.control & TEST and self.noise != 0

    def _write_back(self) -> None:
        self.noise = _without_taps(self.noise, self._lines(self.last_phase if self._is_8580 else self.phase, 0))

    def cycles_to_write_back(self) -> int:
        if not self._writes_back() or not (self.shift_in or self.frequency):
            return NEVER
        return self.shift_in or ((NOISE_CLOCK - 1 - self.phase) & 0xFFFFF) // self.frequency + 1

    def cycles_to_rise(self) -> int:
        if self.control & TEST or not self.frequency:
            return NEVER
        return ((TOP_BIT - 1 - self.phase) & WHOLE_PHASE) // self.frequency + 1

    def output(self, source: "Oscillator") -> int:
        """12 bits. `source` is the oscillator before this one. The 8580's ramps are read a cycle late."""
        if not self.control & WAVEFORMS:
            return self.floating if self.floats_for else 0
        source_phase = source.last_phase if self._is_8580 else source.phase
        ring = ~source_phase & TOP_BIT if self.control & RING else 0
        lines = self._lines(self.last_phase if self._is_8580 else self.phase, ring)
        waveforms = self.control >> 4
        is_combined = waveforms < 8 and waveforms & (waveforms - 1) != 0
        return self._combiner.pulled_down(lines, waveforms) if is_combined and lines else lines

    def _lines(self, phase: int, ring: int) -> int:
        lines = 0xFFF
        if self.control & SAWTOOTH:
            lines = phase >> 12
        if self.control & TRIANGLE:
            falling = 0 if self.control & SAWTOOTH else (phase ^ ring) & TOP_BIT
            lines &= (~phase if falling else phase) >> 11 & 0xFFE
        if self.control & PULSE and self.last_phase >> 12 < self.width and not self.control & TEST:
            lines = 0
        if self.control & NOISE:
            lines &= _noise_lines(self.noise)
        return lines


def _noise_lines(noise: int) -> int:
    lines = 0
    for line in range(8):
        lines |= (noise >> _NOISE_TAPS[line] & 1) << line
    return lines << 4


def _without_taps(noise: int, lines: int) -> int:
    """Clears the bits whose lines are low."""
    for line in range(8):
        if not lines >> (line + 4) & 1:
            noise &= ~(1 << _NOISE_TAPS[line])
    return noise
