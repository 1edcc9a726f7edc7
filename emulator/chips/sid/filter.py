"""The SID's filter: two integrators in a loop, with low-pass, band-pass and high-pass outputs.

It is linear, where a real 6581's distorts. Cutoffs differ widely from chip to chip. Ours, and the resonance and the
gain, were measured in VICE's recordings of a filtered sawtooth.
"""

import math
from itertools import pairwise

from knockbridge.emulator.chips.sid.layout import BAND_PASS, HIGH_PASS, LOW_PASS

# The register's value, and Hz.
_CURVE_8580 = ((0, 30), (2047, 18900))
_CURVE_6581 = (
    *((0, 275), (128, 300), (256, 400), (384, 900), (512, 1650), (640, 2900), (768, 4600), (896, 6900), (1023, 10000)),
    *((1024, 8600), (1152, 11000), (1536, 16000), (2047, 22500)),  # the top bit weighs too little
)
_GAIN_6581 = 0.8


class Filter:
    def __init__(self, is_8580: bool, rate: float) -> None:
        """`rate` is how often in a second it is run."""
        self._is_8580, self._rate = is_8580, rate
        self._loudness = 1.0 if is_8580 else _GAIN_6581
        self._band_charge = self._low_charge = 0.0
        self._tuning: tuple[int, ...] = ()
        self.tune(0, 0)

    def tune(self, cutoff: int, resonance: int) -> None:
        if (cutoff, resonance) == self._tuning:
            return
        self._tuning = cutoff, resonance
        self._gain = math.tan(math.pi * _hertz(_CURVE_8580 if self._is_8580 else _CURVE_6581, cutoff) / self._rate)
        self._damping = math.sqrt(2) * 0.5 ** (resonance / 8)
        self._scale = 1 / (1 + self._gain * (self._gain + self._damping))

    def settle(self, level: float) -> None:
        self._band_charge, self._low_charge = 0.0, level

    def run(self, level: float, modes: int) -> float:
        """The integrators follow the trapezoidal rule, which is stable at any cutoff. The output is inverted."""
        level += 1e-9  # keeps a charge that dies away from the denormal numbers, which are slow
        high = (level - (self._gain + self._damping) * self._band_charge - self._low_charge) * self._scale
        band = self._band_charge + self._gain * high
        low = self._low_charge + self._gain * band
        self._band_charge, self._low_charge = band + self._gain * high, low + self._gain * band
        output = 0.0
        if modes & LOW_PASS:
            output -= low
        if modes & BAND_PASS:
            output += band
        if modes & HIGH_PASS:
            output -= high
        return output * self._loudness


def _hertz(curve: tuple[tuple[int, int], ...], cutoff: int) -> float:
    (left, low), (right, high) = next(points for points in pairwise(curve) if cutoff <= points[1][0])
    return low + (high - low) * (cutoff - left) / (right - left)
