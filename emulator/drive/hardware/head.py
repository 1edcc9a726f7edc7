"""The electronics between the 1541's head and its second VIA: the bit clock, the shift registers and the sync detector.

Reading. The bit clock runs at one of four densities, and each flux reversal starts it afresh. Half a period later a
one is shifted in, and then a zero in each period that brings no reversal, though never more than three in a row. Ten
ones are a sync mark, which holds the count of bits at zero. Each eighth bit makes a byte ready.

Writing. The bit clock runs freely, and each eighth bit takes the next byte from the VIA.
"""

from knockbridge.emulator.drive.hardware.mechanism import TICK_BITS, TICKS_PER_CYCLE, Mechanism
from knockbridge.emulator.timing import NEVER

SYNC = 0x3FF
SLOWEST_DIVISOR = 16  # of the 16 MHz clock, at density 0. A bit takes four of the pulses that result.
DIVISOR_TICKS = TICKS_PER_CYCLE // 4
QUIET_CELLS = 4  # after so many without a reversal, the amplifier begins to take noise for one
LONGEST_WAIT = 1 << 40  # ticks


class Head:
    STATE = (
        *(("bit_due", LONGEST_WAIT), ("cell_due", LONGEST_WAIT), ("bits", SYNC), ("bit_count", 7), ("zeros", 3)),
        *(("blank_cells", QUIET_CELLS), ("noise", 0xFFFF), ("byte", 255), ("outgoing", 255)),
        *(("density", 3), ("is_writing", True), ("has_new_byte", True)),
    )

    def __init__(self, mechanism: Mechanism) -> None:
        self.mechanism = mechanism
        self.time = 0  # in cycles
        self.bit_due = self.cell_due = 0  # in ticks from then
        self.density = 0
        self.is_writing = False
        self.bits = self.bit_count = 0
        self.zeros = 0  # periods since the last one, by a counter that wraps at four
        self.blank_cells = 0
        self.noise = 1
        self.byte = 0  # the last that was read
        self.has_new_byte = False  # until the board takes note
        self.to_write = self.outgoing = 0

    def sees_sync(self) -> bool:
        return self.bits == SYNC and self.mechanism.is_turning and not self.is_writing

    def next_event(self) -> int:
        """The first cycle in which a byte may be ready. Two bits are never less than half a period apart."""
        if not self.mechanism.is_turning:
            return NEVER
        soonest = min(self.bit_due, self.cell_due) + (7 - self.bit_count) * self._bit_ticks() // 2
        return self.time + (soonest >> TICK_BITS)

    def _bit_ticks(self) -> int:
        return (SLOWEST_DIVISOR - self.density) * DIVISOR_TICKS

    def run_to(self, time: int) -> None:
        if self.time < self.mechanism.swap_ends < time:
            self.run_to(self.mechanism.swap_ends)
        if time > self.time and self.mechanism.is_turning:
            ticks = (time - self.time) << TICK_BITS
            if self.is_writing:
                self._write(ticks, self.mechanism.holds_disk(self.time))
            else:
                self._read(ticks, self.mechanism.holds_disk(self.time))
        self.time = max(time, self.time)

    def _read(self, ticks: int, has_disk: bool) -> None:
        period = self._bit_ticks()
        while self.cell_due <= ticks or self.bit_due <= ticks:
            if self.cell_due <= self.bit_due:
                if self._is_reversal(self.mechanism.next_cell() if has_disk else 0):
                    self.bit_due, self.zeros = self.cell_due + period // 2, 0
                self.cell_due += self.mechanism.cell_ticks
            else:
                self._shift_in(self.zeros == 0)
                self.zeros = (self.zeros + 1) & 3
                self.bit_due += period
        self.cell_due -= ticks
        self.bit_due -= ticks

    def _is_reversal(self, recorded: int) -> bool:
        """Where nothing is recorded, each reading differs. Copy protections test for that."""
        if not recorded and self.blank_cells == QUIET_CELLS:
            self.noise = (self.noise * 25173 + 13849) & 0xFFFF
            recorded = self.noise >> 15
        self.blank_cells = 0 if recorded else min(self.blank_cells + 1, QUIET_CELLS)
        return recorded != 0

    def _shift_in(self, bit: int) -> None:
        self.bits = (self.bits << 1 | bit) & SYNC
        if self.bits == SYNC:
            self.bit_count = 0
        elif self._completes_a_byte():
            self.byte = self.bits & 255

    def _completes_a_byte(self) -> bool:
        self.bit_count = (self.bit_count + 1) & 7
        self.has_new_byte |= self.bit_count == 0
        return self.bit_count == 0

    def _write(self, ticks: int, has_disk: bool) -> None:
        """Each bit takes one cell, so that none is lost where the track's cells are a little off the period."""
        if has_disk:
            self.mechanism.fit_cells_to(self._bit_ticks())
        while self.bit_due <= ticks:
            if has_disk:
                self.mechanism.record(self.outgoing >> 7)
            self.outgoing = self.outgoing << 1 & 255
            if self._completes_a_byte():
                self.outgoing = self.to_write
            self.bit_due += self._bit_ticks()
        self.bit_due -= ticks
        self.cell_due, self.bits = self.bit_due, 0
