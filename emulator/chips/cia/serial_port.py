"""A CIA's shift register. Nothing is wired to its pins, so it only sends: a bit for each two underflows of timer A.

The delays are those that the bench's `cia-sdr-icr` programs measured on real chips.
"""

EDGES_PER_BYTE = 16
FLAG_DELAY = 1 << 4
HISTORY = 0xFF


class SerialPort:
    STATE = (
        *(("data", 255), ("edges_left", EDGES_PER_BYTE), ("waiting", True), ("flag_delay", 255)),
        *(("low_history", HISTORY), ("last_underflow", True), ("was_cut_off", True)),
    )

    def __init__(self) -> None:
        self.data = 0
        self.edges_left = 0
        self.waiting = False  # `data` has yet to be sent
        self.flag_delay = 0  # moves down a bit in every cycle
        self.low_history = 0  # whether CNT was low, with this cycle in bit 0
        self.last_underflow = False
        self.was_cut_off = False

    def is_idle(self) -> bool:
        return not (self.edges_left or self.waiting or self.is_settling())

    def is_settling(self) -> bool:
        if (self.waiting and not self.edges_left) or self.flag_delay or self.last_underflow:
            return True
        return self.low_history != (HISTORY if self.edges_left & 1 else 0)

    def tick(self, underflow: bool) -> bool:
        """True if it raises its flag."""
        if underflow and not self.last_underflow and self.edges_left:
            self.edges_left -= 1
            if self.edges_left == 1:
                self.flag_delay |= FLAG_DELAY
        self.last_underflow = underflow
        self.low_history = (self.low_history << 1 | self.edges_left & 1) & HISTORY
        if self.waiting and not self.edges_left:
            self.waiting, self.last_underflow, self.edges_left = False, False, EDGES_PER_BYTE
        raises = self.flag_delay & 1 != 0
        self.flag_delay >>= 1
        return raises

    def write(self, value: int, sends: bool) -> None:
        self.data = value
        self.waiting = sends

    def turn_round(self, sends: bool) -> None:
        """A byte that was cut off while CNT was low raises the flag when the port next sends."""
        if sends and self.was_cut_off:
            self.flag_delay |= 1
        if not sends:
            about_to_fall = self.low_history & 0b110 == 0b010 and self.edges_left > 1
            self.was_cut_off = self.low_history & 0b11000 != 0 or about_to_fall
        self.edges_left = self.low_history = 0
        self.waiting = False
