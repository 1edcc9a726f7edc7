"""The serial bus with one or two real drives on it. They catch up whenever the computer reads or changes a line."""

from knockbridge.emulator.chips.serial_lines import SerialLines
from knockbridge.emulator.drive.hardware.board import CYCLES_PER_SECOND, LATEST_CLOCK
from knockbridge.emulator.drive.hardware.c1541 import C1541

FRACTION_BITS = 24
FRACTION = (1 << FRACTION_BITS) - 1
# How much longer a signal takes to the drive and back than the two CPUs' cycles account for, in the drive's cycles.
DELAY = 90 * (1 << FRACTION_BITS) // 100
TURN = 2  # cycles for which each of two drives runs before it hears of the other


class Cable:
    """It ties a drive's clock to the computer's, from the moment at which it was plugged in."""

    STATE = (("computers_start", LATEST_CLOCK), ("drives_start", LATEST_CLOCK))

    def __init__(self, drive: C1541, clock: int, cycles_per_second: int) -> None:
        self.drive = drive
        self.port = drive.board.serial_port
        self.computers_start, self.drives_start = clock, drive.board.clock
        self._ratio = round(CYCLES_PER_SECOND / cycles_per_second * (1 << FRACTION_BITS))

    def drives_time(self, clock: int, delay: int) -> int:
        cycles = clock - self.computers_start  # multiplied in two parts, as the whole might not fit 64 bits
        rest = ((cycles & FRACTION) * self._ratio + delay) >> FRACTION_BITS
        return self.drives_start + (cycles >> FRACTION_BITS) * self._ratio + rest

    def run_to(self, clock: int) -> None:
        self.drive.run_to(self.drives_time(clock, 0))

    def sense(self, clock: int) -> int:
        """The lines that the drive pulls. It may be ahead by one change, which `steady_until` has found."""
        time = self.drives_time(clock, 0)
        self.drive.run_to(time)
        return self.port.pulled if time >= self.port.pulled_since else self.port.pulled_before

    def steady_until(self, clock: int, limit: int) -> int:
        now = self.drives_time(clock, 0)
        if self.port.pulled_since <= now:
            self.drive.run_until_change(self.drives_time(limit, 0))
        if self.port.pulled_since <= now:
            return limit
        return clock + ((self.port.pulled_since - now - 1) << FRACTION_BITS) // self._ratio

    def tell(self, lines: int, clock: int) -> None:
        """What the others on the bus pull from now on."""
        if lines != self.port.others:
            self.drive.tell(lines, self.drives_time(clock, DELAY))


class SerialBus(SerialLines):
    def __init__(self, first: Cable, second: Cable | None, clock: int) -> None:
        SerialLines.__init__(self)
        self._first, self._second = first, second
        self._clock = clock - clock % TURN

    def pull(self, lines: int, clock: int) -> None:
        if lines != self.pulled:
            if self._second is not None:
                self.sense(clock)
            self.pulled = lines
            self.tell_drives(clock)

    def sense(self, clock: int) -> int:
        if self._second is None:
            return self.pulled | self._first.sense(clock)
        while self._clock + TURN <= clock:
            self._clock += TURN
            self._first.run_to(self._clock)
            self._second.run_to(self._clock)
            self.tell_drives(self._clock)
        self._first.run_to(clock)
        self._second.run_to(clock)
        return self.pulled | self._first.port.pulled | self._second.port.pulled

    def steady_until(self, clock: int, limit: int) -> int:
        return self._first.steady_until(clock, limit) if self._second is None else clock

    def tell_drives(self, clock: int) -> None:
        if self._second is None:
            self._first.tell(self.pulled, clock)
        else:
            self._first.tell(self.pulled | self._second.port.pulled, clock)
            self._second.tell(self.pulled | self._first.port.pulled, clock)
