"""The gates between the serial bus and port B of the 1541's first VIA."""

from knockbridge.emulator.chips.serial_lines import ALL_LINES, ATTENTION, CLOCK, DATA
from knockbridge.emulator.chips.via import Via
from knockbridge.emulator.timing import NEVER

DATA_IN = 0x01
DATA_OUT = 0x02
CLOCK_IN = 0x04
CLOCK_OUT = 0x08
ATTENTION_ANSWERED = 0x10
JUMPERS_SHIFT = 5
ATTENTION_IN = 0x80

FIRST_DEVICE = 8
STATES = 8  # of the three lines
LINES_SHIFT = 3


class SerialPort:
    STATE = (("others", ALL_LINES), ("others_before", ALL_LINES), ("others_since", NEVER))

    def __init__(self, via: Via, device: int) -> None:
        self._via = via
        self._jumpers = (device - FIRST_DEVICE) << JUMPERS_SHIFT
        # The lines that the others on the bus pull: before and after that cycle.
        self.others_before = self.others = self.others_since = 0
        # The lines that this drive pulls: before and since its last write changed them.
        self.pulled_before = self.pulled = self.pulled_since = 0
        # Loaders use this port all the time, so both are worked out for each output and each state of the others.
        cases = [(output, state << LINES_SHIFT) for output in range(32) for state in range(STATES)]
        self._pulls = [self._pulled_lines(output, others) for output, others in cases]
        self._pins = [self._sensed_pins(output, others) for output, others in cases]
        self._row = 0

    def _pulled_lines(self, output: int, others: int) -> int:
        """The data line is pulled for as long as the CPU has not answered a change of ATN."""
        is_unanswered = (others & ATTENTION != 0) != (output & ATTENTION_ANSWERED != 0)
        return (DATA if output & DATA_OUT or is_unanswered else 0) | (CLOCK if output & CLOCK_OUT else 0)

    def _sensed_pins(self, output: int, others: int) -> int:
        lines = others | self._pulled_lines(output, others)
        inputs = (DATA_IN if lines & DATA else 0) | (CLOCK_IN if lines & CLOCK else 0)
        inputs |= ATTENTION_IN if lines & ATTENTION else 0
        return inputs | self._jumpers | DATA_OUT | CLOCK_OUT | ATTENTION_ANSWERED

    def pins(self, clock: int) -> int:
        others = self.others if clock > self.others_since else self.others_before
        return self._pins[self._row + (others >> LINES_SHIFT)]

    def set_others(self, lines: int, time: int) -> None:
        self.others_before, self.others, self.others_since = self.others, lines, time
        self.pulled = self._pulls[self._row + (lines >> LINES_SHIFT)]

    def follow_output(self, clock: int) -> bool:
        """After a write to the VIA. True if that has changed a line."""
        self._row = (self._via.output_b() & 31) * STATES
        pulled = self._pulls[self._row + (self.others >> LINES_SHIFT)]
        if pulled == self.pulled:
            return False
        self.pulled_before, self.pulled, self.pulled_since = self.pulled, pulled, clock
        return True
