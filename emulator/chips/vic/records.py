"""The records of a frame's raster lines and of the line under way, in a ring.

Most lines are like the line before, but for the row of pixels that they take from the same 40 glyphs. A stretch of such
lines gets one record, in the slot of its last, and its glyphs are kept whole. `complete` writes the others out.
"""

from knockbridge.emulator.blocks import block_at, copy_block, fill_block
from knockbridge.emulator.chips.vic.layout import (
    CODE_BEFORE,
    CODES,
    COLOR_BEFORE,
    COLORS,
    COLUMNS,
    MOST_WRITES,
    RECORD_SIZE,
    SHAPES,
    WRITE_COUNT,
    WRITES,
)

GLYPHS_SIZE = 8 * COLUMNS
NO_GLYPHS = 0xFF


class RecordRing:
    def __init__(self, lines: int) -> None:
        self.slots = lines + 1
        self._kept = [bytearray(size * self.slots) for size in (RECORD_SIZE, GLYPHS_SIZE, 1, 1)]
        self._records = self._kept[0]
        self._glyphs = self._kept[1]
        self._earlier_lines = self._kept[2]  # for each slot: for how many lines before it its record stands too
        self._first_rows = self._kept[3]  # and which row of the glyphs the first of those shows
        self._slot = 0
        self._is_complete = True

    def go_to(self, whole_lines: int) -> bytearray:
        """The record of the line that comes after so many."""
        self.complete()
        self._slot = whole_lines % self.slots
        return block_at(self._records, self._slot * RECORD_SIZE)

    def advance(self, lines: int) -> bytearray:
        """A new record for the next lines."""
        self._slot += lines if self._slot + lines < self.slots else lines - self.slots
        self._earlier_lines[self._slot], self._first_rows[self._slot] = lines - 1, NO_GLYPHS
        self._is_complete = False
        return block_at(self._records, self._slot * RECORD_SIZE)

    def glyphs_from(self, row: int) -> bytearray:
        """Room for the newest record's glyphs. Its first line shows that row of them."""
        self._first_rows[self._slot] = row
        return block_at(self._glyphs, self._slot * GLYPHS_SIZE)

    def everything(self) -> bytearray:
        self.complete()
        return self._kept[0]

    def record(self, age: int) -> bytes:
        """Of so many lines before the newest. It ends with its last write."""
        records, start = self.everything(), self._slot_at(age) * RECORD_SIZE
        return bytes(records[start : start + WRITES + 3 * min(records[start + WRITE_COUNT], MOST_WRITES)])

    def complete(self) -> None:
        """Gives each line a record of its own."""
        if self._is_complete:
            return
        age = 0
        while age < self.slots:
            lines = self._earlier_lines[self._slot_at(age)] + 1
            self._write_out(age, lines)
            age += lines
        fill_block(self._earlier_lines, 0, 0, self.slots)
        fill_block(self._first_rows, 0, NO_GLYPHS, self.slots)
        self._is_complete = True

    def _write_out(self, age: int, lines: int) -> None:
        """The newest of them comes last, as its record is the model for all."""
        last = self._slot_at(age)
        model, glyphs = block_at(self._records, last * RECORD_SIZE), block_at(self._glyphs, last * GLYPHS_SIZE)
        for index in range(max(age + lines - self.slots, 0), lines):
            record = block_at(self._records, self._slot_at(age + lines - 1 - index) * RECORD_SIZE)
            if index < lines - 1:
                copy_block(record, 0, model, 0, WRITES)
            if index:
                record[CODE_BEFORE], record[COLOR_BEFORE] = model[CODES + COLUMNS - 1], model[COLORS + COLUMNS - 1]
            if self._first_rows[last] != NO_GLYPHS:
                for column in range(COLUMNS):
                    record[SHAPES + column] = glyphs[8 * column + self._first_rows[last] + index]

    def _slot_at(self, age: int) -> int:
        return (self._slot - age + self.slots) % self.slots
