"""From the mixer's levels to 16-bit samples: takes out what lies above the audible range, and the steady voltage."""

import math
from array import array
from functools import cache

TAPS = 64
PHASES = 64  # places between two levels at which a sample can fall
_PASSES_UP_TO = 19_000  # Hz
_COUPLING_CUTOFF = 16  # Hz, of the capacitor at the computer's output


class Resampler:
    def __init__(self, rate_in: int, rate_out: int, level: float) -> None:
        """`level` has been there for a long time."""
        self._rate_in, self._rate_out = rate_in, rate_out
        self._kernels = _kernels(rate_in)
        self._recent = array("f", [level] * 2 * TAPS)  # twice over, so that the last TAPS lie in a row
        self._newest = 0
        self._lead = 0  # how far the levels are past the last sample
        self._average, self._coupling = level, 2 * math.pi * _COUPLING_CUTOFF / rate_out
        self._samples = bytearray()

    def put(self, level: float) -> None:
        self._newest = self._newest - 1 if self._newest else TAPS - 1
        self._recent[self._newest] = self._recent[self._newest + TAPS] = level
        self._lead += self._rate_out
        if self._lead >= self._rate_in:
            self._lead -= self._rate_in
            self._emit()

    def _emit(self) -> None:
        kernel = self._lead * PHASES // self._rate_out * TAPS
        even = odd = 0.0  # two sums, which the host can work on at once
        for tap in range(0, TAPS, 2):
            even += self._kernels[kernel + tap] * self._recent[self._newest + tap]
            odd += self._kernels[kernel + tap + 1] * self._recent[self._newest + tap + 1]
        level = even + odd - self._average
        self._average += level * self._coupling
        sample = int(max(-32767.0, min(level, 32767.0)))
        self._samples.append(sample & 255)
        self._samples.append(sample >> 8 & 255)

    def take(self) -> bytes:
        """The samples so far, low byte first."""
        samples, self._samples = bytes(self._samples), bytearray()
        return samples


@cache
def _kernels(rate: int) -> "array[float]":
    """A sinc in a Hann window, for each phase."""
    kernels = array("f")
    for phase in range(PHASES):
        places = [tap - TAPS / 2 + 1 - (phase + 0.5) / PHASES for tap in range(TAPS)]
        turn = 2 * math.pi * _PASSES_UP_TO / rate
        weights = [math.sin(turn * place) / place * math.cos(math.pi * place / TAPS) ** 2 for place in places]
        total = sum(weights)
        kernels.extend([weight / total for weight in weights])
    return kernels
