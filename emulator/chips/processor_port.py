"""The port of the 6510 and the 8502, at addresses 0 and 1.

A line that is an input reads as 1 if the board pulls it up. One that is left open keeps the level that was last driven
onto it; on the top lines, which have no pin, that charge leaks away.
"""

from knockbridge.emulator.timing import NEVER

HOLDS_LEVEL = 0xC8


class ProcessorPort:
    STATE = (("direction", 255), ("data", 255), ("charge", 255), ("bit_6_fades", NEVER), ("bit_7_fades", NEVER))

    def __init__(self, pulled_up: int, fading_cycles: int) -> None:
        self._pulled_up = pulled_up
        self._fading_cycles = fading_cycles
        self.direction = self.data = self.charge = 0
        self.bit_6_fades = self.bit_7_fades = 0

    def lines(self) -> int:
        """As the board feels them."""
        return self.data & self.direction | self._pulled_up & ~self.direction

    def peek(self, register: int, now: int) -> int:
        if register == 0:
            return self.direction
        faded = (0x40 if now > self.bit_6_fades else 0) | (0x80 if now > self.bit_7_fades else 0)
        return self.lines() | self.charge & HOLDS_LEVEL & ~(faded | self.direction)

    def write(self, register: int, value: int, now: int) -> None:
        if self.direction & 0x40:
            self.bit_6_fades = now + self._fading_cycles
        if self.direction & 0x80:
            self.bit_7_fades = now + self._fading_cycles
        if register == 0:
            self.direction = value
        else:
            self.data = value
        self.charge = self.charge & ~self.direction | self.data & self.direction
