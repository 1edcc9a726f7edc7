"""The electronics between the 1541's head and its second VIA: the bit clock, the shift registers and the sync detector.

Reading. The bit clock runs at one of four densities, and each flux reversal starts it afresh. Half a period later a
one is shifted in, and then a zero in each period that brings no reversal, though never more than three in a row. Ten
ones are a sync mark, which holds the count of bits at zero. Each eighth bit makes a byte ready.

Writing. The bit clock runs freely, and each eighth bit takes the next byte from the VIA.

`_step` says what one cell or one bit does. Where the rest of a byte is plain GCR of the right density, each cell gives
just its own bit. Then the head makes a *plan*, and stays behind until it can take that byte at once.
"""

from knockbridge.emulator.drive.hardware.mechanism import TICK_BITS, TICKS_PER_CYCLE, Mechanism
from knockbridge.emulator.timing import NEVER

SYNC = 0x3FF
SLOWEST_DIVISOR = 16  # of the 16 MHz clock, at density 0. A bit takes four of the pulses that result.
DIVISOR_TICKS = TICKS_PER_CYCLE // 4
QUIET_CELLS = 4  # after so many without a reversal, the amplifier begins to take noise for one
NO_PLAN = -1
MORE_CELLS = 32  # that a plan takes besides, when the head is far behind
ALL_ONES = (1 << 62) - 1
LONGEST_WAIT = 1 << 40  # ticks


class Head:
    STATE = (
        *(("bit_due", LONGEST_WAIT), ("cell_due", LONGEST_WAIT), ("bits", SYNC), ("bit_count", 7), ("zeros", 3)),
        *(("blank_cells", QUIET_CELLS), ("noise", 0xFFFF), ("byte", 255), ("outgoing", 255)),
        ("density", 3),
        ("is_writing", True),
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
        self.byte_ready_at = 0  # the cycle
        self.to_write = self.outgoing = 0
        self.makes_plans = True
        self._planned = NO_PLAN  # the bits that complete a byte
        self._plan_due = self._planned_count = 0

    def sees_sync(self) -> bool:
        return self.bits == SYNC and self.mechanism.is_turning and not self.is_writing

    def next_event(self) -> int:
        """The first cycle in which a byte may be ready, or the sync detector may change."""
        if not self.mechanism.is_turning:
            return NEVER
        if self._planned != NO_PLAN:
            ticks = self._plan_due
        elif self.is_writing:
            ticks = self.bit_due + (7 - self.bit_count) * self._bit_ticks()
        else:
            ticks = min(self.bit_due, self.cell_due + self._bit_ticks() // 2)
        return self._cycle_of(ticks)

    def settle(self) -> None:
        """Gives up its plan, and comes to the present. Call it before anything about it or the disk is changed."""
        if self._planned != NO_PLAN:
            self._planned = NO_PLAN
            while min(self.cell_due, self.bit_due) <= 0:
                self._step(True)

    def resume(self) -> None:
        """After its state was set from outside."""
        self._planned, self.has_new_byte = NO_PLAN, False

    def _bit_ticks(self) -> int:
        return (SLOWEST_DIVISOR - self.density) * DIVISOR_TICKS

    def run_to(self, time: int) -> None:
        if self.time < self.mechanism.swap_ends < time:
            self.run_to(self.mechanism.swap_ends)
        if time <= self.time:
            return
        ticks, has_disk = (time - self.time) << TICK_BITS, self.mechanism.holds_disk(self.time)
        self.time = time
        if self.mechanism.is_turning:
            self.cell_due -= ticks
            self.bit_due -= ticks
            self._plan_due -= ticks
            if self.is_writing:
                self._write(has_disk)
            else:
                self._read(has_disk)

    def _read(self, has_disk: bool) -> None:
        while True:
            if self._planned == NO_PLAN and has_disk and self.makes_plans:
                self._make_plan()
            if self._planned != NO_PLAN:
                if self._plan_due > 0:
                    return
                self._follow_plan()
            elif min(self.cell_due, self.bit_due) <= 0:
                self._step(has_disk)
            else:
                return

    def _step(self, has_disk: bool) -> None:
        if self.cell_due <= self.bit_due:
            if self._is_reversal(self.mechanism.next_cell() if has_disk else 0):
                self.bit_due, self.zeros = self.cell_due + self._bit_ticks() // 2, 0
            self.cell_due += self.mechanism.cell_ticks
        else:
            self._shift_in(self.zeros == 0)
            self.zeros = (self.zeros + 1) & 3
            self.bit_due += self._bit_ticks()

    def _make_plan(self) -> None:
        """When it is far behind, it plans for several bytes."""
        period, cell, count = self._bit_ticks(), self.mechanism.cell_ticks, 8 - self.bit_count
        # In step, the next bit is shifted in near the middle of the next cell, and each blank cell has given one zero.
        is_in_step = period < 4 * (self.bit_due - self.cell_due) < 3 * period and self.zeros == self.blank_cells + 1
        has_other_density = 10 * abs(cell - period) > period
        if not is_in_step or has_other_density or count < 3 or self.blank_cells > 2:
            return
        count += MORE_CELLS if self.cell_due + (MORE_CELLS + 16) * cell < 0 else 0
        cells = self.mechanism.cells_ahead(count)
        if cells < 0 or self._has_sync(self.bits << count | cells):
            return
        # A bit for each blank cell, with those just passed. GCR never has three in a row.
        blank = cells ^ ALL_ONES >> (62 - count - self.blank_cells)
        if blank & blank >> 1 & blank >> 2:
            return
        zeros = self._last_zeros(cells)
        self._planned, self._planned_count = cells, count
        # The last reversal starts the bit clock afresh, and each zero after it takes one period.
        self._plan_due = self.cell_due + (count - 1 - zeros) * cell + period // 2 + zeros * period

    def _has_sync(self, bits: int) -> bool:
        """Each step doubles the length of the runs of ones that are left, but the last, which makes eight ten."""
        bits &= bits >> 1
        bits &= bits >> 2
        bits &= bits >> 4
        return bits & bits >> 2 != 0

    def _last_zeros(self, cells: int) -> int:
        """There are no more than two."""
        return (cells & 1 == 0) + (cells & 3 == 0)

    def _follow_plan(self) -> None:
        self.mechanism.cell += self._planned_count
        self.cell_due += self._planned_count * self.mechanism.cell_ticks
        self.bit_due = self._plan_due + self._bit_ticks()
        self.blank_cells = self._last_zeros(self._planned)
        self.zeros = self.blank_cells + 1
        self.bits = (self.bits << min(self._planned_count, 10) | self._planned) & SYNC
        self.byte, self.bit_count = self.bits & 255, 0
        self._signal_byte(self._plan_due)
        self._planned = NO_PLAN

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
        if self.bit_count == 0:
            self._signal_byte(self.bit_due)
        return self.bit_count == 0

    def _signal_byte(self, ticks: int) -> None:
        self.has_new_byte, self.byte_ready_at = True, self._cycle_of(ticks)

    def _cycle_of(self, ticks: int) -> int:
        return self.time + ((ticks + TICKS_PER_CYCLE - 1) >> TICK_BITS)

    def _write(self, has_disk: bool) -> None:
        """Each bit takes one cell, so that none is lost where the track's cells are a little off the period."""
        if has_disk:
            self.mechanism.fit_cells_to(self._bit_ticks())
        while self.bit_due <= 0:
            if has_disk:
                self.mechanism.record(self.outgoing >> 7)
            self.outgoing = self.outgoing << 1 & 255
            if self._completes_a_byte():
                self.outgoing = self.to_write
            self.bit_due += self._bit_ticks()
        self.cell_due, self.bits = self.bit_due, 0
