"""The 1541's mechanism: the disk, which turns five times a second, the head's stepper, and the write-protect sensor.

A track is a ring of equal *cells*, each with or without a flux reversal, and `surface` holds them as bits. Time here is
in *ticks*, which are fine enough to divide a revolution among any number of cells.
"""

from knockbridge.emulator.timing import NEVER

TICK_BITS = 16
TICKS_PER_CYCLE = 1 << TICK_BITS
REVOLUTION = 200_000 * TICKS_PER_CYCLE

FIRST_HALF_TRACK = 2  # track 1, where the head meets its stop
LAST_HALF_TRACK = 84
DIRECTORY_HALF_TRACK = 36
LONGEST_TRACK = 1 << 14  # bytes
BLANK_TRACK = 6250
WINDOW = 6  # bytes that hold any forty cells

# A swap has three steps of this many cycles: the old disk passes the sensor, there is none, the new one passes.
SWAP_STEP = 600_000
SWAP_CYCLES = 3 * SWAP_STEP


class Mechanism:
    STATE = (
        *(("half_track", LAST_HALF_TRACK), ("cell", 8 * LONGEST_TRACK - 1), ("is_turning", True)),
        *(("has_disk", True), ("swap_ends", NEVER)),
    )

    def __init__(self) -> None:
        self.surface = bytearray(LONGEST_TRACK * (LAST_HALF_TRACK + 1))
        self._surface = self.surface
        self._lengths = [BLANK_TRACK] * (LAST_HALF_TRACK + 1)
        self.written = bytearray(LAST_HALF_TRACK + 1)  # a mark for each half track, for the host
        self._written = self.written
        self.half_track = DIRECTORY_HALF_TRACK
        self.cell = 0  # the one under the head
        self.is_turning = self.has_disk = False
        self.swap_ends = 0
        self._start = self._cells = self.cell_ticks = 0
        self.resume()

    def track(self, half_track: int) -> bytes:
        return bytes(self.surface[half_track * LONGEST_TRACK :][: self._lengths[half_track]])

    def set_track(self, half_track: int, data: bytes) -> None:
        """Call `resume` after the last."""
        data, start = data[:LONGEST_TRACK] or bytes(BLANK_TRACK), half_track * LONGEST_TRACK
        memoryview(self.surface)[start : start + len(data)] = data
        self._lengths[half_track] = len(data)

    def resume(self) -> None:
        """After its tracks or its state were set from outside."""
        self.half_track = max(self.half_track, FIRST_HALF_TRACK)
        self._start = self.half_track * LONGEST_TRACK
        self._cells = 8 * self._lengths[self.half_track]
        self.cell %= self._cells
        self.cell_ticks = REVOLUTION // self._cells

    def next_cell(self) -> int:
        """Turns the disk by one cell. Returns 1 if that has a flux reversal."""
        self.cell = self.cell + 1 if self.cell + 1 < self._cells else 0
        return self._surface[self._start + (self.cell >> 3)] >> (7 - (self.cell & 7)) & 1

    def cells_ahead(self, count: int) -> int:
        """Up to forty, as bits, the nearest first. -1 near the track's end."""
        first, cells = self.cell + 1, 0
        if first + 8 * WINDOW > self._cells:
            return -1
        for place in range(WINDOW):
            cells = cells << 8 | self._surface[self._start + (first >> 3) + place]
        ahead = 8 * WINDOW - (first & 7)  # the window's other cells have passed the head
        passed = cells >> ahead << ahead
        return (cells ^ passed) >> (ahead - count)

    def record(self, bit: int) -> None:
        """Turns the disk by one cell, and writes it."""
        self.next_cell()
        place, mask = self._start + (self.cell >> 3), 0x80 >> (self.cell & 7)
        self._surface[place] = self._surface[place] | mask if bit else self._surface[place] & ~mask
        self._written[self.half_track] = 1

    def fit_cells_to(self, bit_ticks: int) -> None:
        """A track has one size of cell. To be written at another density, it is divided anew."""
        length = REVOLUTION // bit_ticks // 8
        if abs(length - self._lengths[self.half_track]) > length // 30:
            for place in range(self._start + self._lengths[self.half_track], self._start + length):
                self._surface[place] = 0
            self._lengths[self.half_track] = length
            self._move_to(self.half_track)

    def energize(self, phase: int) -> None:
        """The stepper has four coils, half a track apart, and the one next to the head pulls it over."""
        distance = (phase - (self.half_track - FIRST_HALF_TRACK)) & 3
        if distance == 1 and self.half_track < LAST_HALF_TRACK:
            self._move_to(self.half_track + 1)
        elif distance == 3 and self.half_track > FIRST_HALF_TRACK:
            self._move_to(self.half_track - 1)

    def _move_to(self, half_track: int) -> None:
        """The disk keeps its angle."""
        self.cell = self.cell * self.cell_ticks * 8 * self._lengths[half_track] // REVOLUTION
        self.half_track = half_track
        self.resume()

    def holds_disk(self, clock: int) -> bool:
        return self.has_disk and clock >= self.swap_ends

    def sensor_is_dark(self, clock: int) -> bool:
        """That is what a write-protected disk looks like, and what tells a program of a swap."""
        if clock >= self.swap_ends:
            return False
        steps_to_come = (self.swap_ends - clock - 1) // SWAP_STEP
        return steps_to_come != 1  # in the middle step there is no disk to shade it
