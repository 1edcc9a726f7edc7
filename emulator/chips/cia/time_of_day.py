"""A CIA's clock: tenths, seconds, minutes and hours in BCD, with an alarm. Each time is one number, hours on top.

Reading the hours freezes what the registers show until the tenths are read. Writing the hours stops the clock until
the tenths are written; it also stands still after power-on. Each digit is a binary counter that carries only at its
last decimal value, so a digit beyond that runs on and wraps without a carry.
"""

TENTHS = 0
HOURS = 3
BITS = 0x1F7F7F0F
AFTERNOON = 0x80
LARGEST = 0xFFFFFFFF
DIVIDER_STATES = 6


class TimeOfDay:
    STATE = (
        *(("time", LARGEST), ("alarm", LARGEST), ("shown", LARGEST)),
        *(("frozen", True), ("stopped", True), ("pulses", DIVIDER_STATES - 1)),
    )

    def __init__(self) -> None:
        self.time = self.shown = 0x01000000
        self.alarm = 0
        self.frozen = False
        self.stopped = True
        self.pulses = 0

    def pulse(self, at_50_hertz: bool) -> bool:
        """One period of the mains. True if the alarm time was reached."""
        if self.pulses != (4 if at_50_hertz else 5):
            self.pulses = (self.pulses + 1) % DIVIDER_STATES
            return False
        self.pulses = 0
        carries = self._count(0, 15, 9) and self._count(8, 15, 9) and self._count(12, 7, 5)
        if carries and self._count(16, 15, 9) and self._count(20, 7, 5):
            self._count_hour()
        return self.time == self.alarm

    def _count(self, shift: int, mask: int, last: int) -> bool:
        digit = self.time >> shift & mask
        self.time ^= (digit ^ (0 if digit == last else (digit + 1) & mask)) << shift
        return digit == last

    def _count_hour(self) -> None:
        hour, afternoon = self.time >> 24 & 0x1F, self.time >> 24 & AFTERNOON
        if hour == 0x09:
            hour = 0x10
        elif hour == 0x12:
            hour = 0x01
        else:
            hour = hour & 0x10 | (hour + 1) & 15
        if hour == 0x12:
            afternoon ^= AFTERNOON
        self.time = self.time & 0xFFFFFF | (afternoon | hour) << 24

    def peek(self, register: int) -> int:
        return (self.shown if self.frozen else self.time) >> 8 * register & 255

    def read(self, register: int) -> int:
        value = self.peek(register)
        if not self.frozen:
            self.shown = self.time
        self.frozen = register == HOURS or (self.frozen and register != TENTHS)
        return value

    def write(self, register: int, value: int, to_alarm: bool) -> bool:
        """True if that makes the time and the alarm equal."""
        shift = 8 * register
        value &= BITS >> shift & 255 | (AFTERNOON if register == HOURS else 0)
        was_equal = self.time == self.alarm
        if to_alarm:
            self.alarm ^= (self.alarm >> shift & 255 ^ value) << shift
        else:
            if register == HOURS:
                self.stopped = True
                if value & 0x1F == 0x12:
                    value ^= AFTERNOON  # the chip flips AM and PM whenever the hour becomes 12
            elif register == TENTHS and self.stopped:
                self.stopped, self.pulses = False, 0
            self.time ^= (self.time >> shift & 255 ^ value) << shift
        return self.time == self.alarm and not was_equal
