"""One of a CIA's two 16-bit interval timers.

A pulse takes two cycles through the timer: in the first it is `armed`, and in the second it `decrements` the count. A
count of zero underflows as soon as a pulse is armed. A reload swallows the pulse that is under way, which is why a
period is one cycle longer than the latch. Wolfgang Lorenz describes this in "A Software Model of the CIA6526".
"""

from knockbridge.emulator.timing import NEVER

START = 0x01
DRIVES_PORT = 0x02
TOGGLES = 0x04
ONE_SHOT = 0x08
FORCE_LOAD = 0x10

LOAD_NOW = 1
LOAD_NEXT = 2


class Timer:
    STATE = (
        *(("count", 0xFFFF), ("latch", 0xFFFF), ("control", 255), ("last_control", 255), ("loads", 3)),
        *(("armed", True), ("decrements", True), ("just_loaded", True), ("underflow", True), ("toggle", True)),
    )

    def __init__(self, other_sources: int) -> None:
        self._other_sources = other_sources  # the control bits that choose an input other than the clock
        self.count = self.latch = 0xFFFF
        self.control = self.last_control = 0
        self.loads = 0
        self.armed = self.decrements = self.just_loaded = self.underflow = self.toggle = False

    def counts_cycles(self) -> bool:
        return self.control & (START | self._other_sources) == START

    def output(self) -> bool:
        return self.toggle if self.control & TOGGLES else self.underflow

    def tick(self, pulse: bool) -> None:
        """One cycle. `pulse` comes from an input other than the clock."""
        if self.decrements:
            self.count = (self.count - 1) & 0xFFFF
        self.underflow = self.armed and self.count == 0
        if self.underflow:
            self.toggle = not self.toggle
            if (self.control | self.last_control) & ONE_SHOT:
                self.control &= ~START
        self.just_loaded = self.underflow or self.loads & LOAD_NOW != 0
        if self.just_loaded:
            self.count = self.latch
        self.decrements = self.armed and not self.just_loaded
        self.armed = self.counts_cycles() or (pulse and self.control & START != 0)
        self.loads >>= 1
        self.last_control = self.control

    def quiet_cycles(self) -> int:
        """For how long `tick`, given no pulse, would only count down or do nothing."""
        counting = self.counts_cycles()
        if self.loads or self.just_loaded or self.underflow or self.control != self.last_control:
            return 0
        if self.armed != counting or self.decrements != counting:
            return 0
        return max(self.count - 1, 0) if counting else NEVER

    def cycles_to_underflow(self) -> int:
        """At least so many, given no pulse."""
        if not (self.counts_cycles() or self.armed):
            return NEVER
        count = min(self.count, self.latch) if self.loads else self.count
        return max(count - 1, 0)

    def skip(self, cycles: int) -> None:
        """No more than the `quiet_cycles`."""
        if self.decrements:
            self.count -= cycles

    def can_run_free(self) -> bool:
        """It is counting down, and will go through the same period for ever."""
        return self.decrements and self.quiet_cycles() > 0 and self.latch > 2 and not self.control & ONE_SHOT

    def write_latch(self, high: bool, value: int) -> None:
        self.latch = self.latch & 255 | value << 8 if high else self.latch & 0xFF00 | value
        if self.just_loaded:
            self.count = self.latch
        if high and not self.control & START:
            self.loads |= LOAD_NEXT

    def write_control(self, value: int) -> None:
        if value & ~self.control & START:
            self.toggle = True
        if value & FORCE_LOAD:
            self.loads |= LOAD_NEXT
        self.control = value & ~FORCE_LOAD
