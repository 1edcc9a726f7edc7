"""The VIC's view of memory, and its fetches of text and bitmaps.

Its `cell`, `row_start`, `row_line` and `column` are VC, VCBASE, RC and VMLI in Bauer's article.
On a bad line it reads 40 screen codes and colours into its row buffer. On every line it reads 40 shapes: through that
buffer while it is `displaying`, and otherwise from the last byte of its memory.
"""

from knockbridge.emulator.blocks import block_at, copy_block, fill_block, gather_block, gather_glyphs
from knockbridge.emulator.chips.vic.layout import (
    BITMAP,
    CODE_BEFORE,
    CODES,
    COLOR_BEFORE,
    COLORS,
    COLUMNS,
    EXTENDED_COLOR,
    MEMORY_POINTERS,
    SHAPES,
    VERTICAL_CONTROL,
)

ROW_START_CYCLE = 13
FIRST_CODE_CYCLE = 14
FIRST_SHAPE_CYCLE = 15
AFTER_CODES = 54
AFTER_SHAPES = 55
ROW_END_CYCLE = 57

LAST_ADDRESS = 0x3FFF
WITH_EXTENDED_COLOR = 0x39FF  # that mode holds two address lines low
CELLS = 0x3FF
BUFFER = 63


class Fetcher:
    STATE = (
        *(("cell", CELLS), ("row_start", CELLS), ("row_line", 7), ("column", BUFFER), ("displaying", True)),
        *(("codes", None), ("colors", None), ("last_shape", 255), ("was_bitmap", True)),
    )

    def __init__(self, memory: bytearray, registers: bytearray) -> None:
        self._kept = memory, registers
        self._memory = memory
        self._registers = registers
        self.quarters = [0, 0x1000, 0x2000, 0x3000]  # the place in memory of each 4 KiB that it sees
        self.color_ram = 0
        self.cell = self.row_start = self.column = 0
        self.row_line = 7
        self.displaying = False
        self.codes = bytearray(BUFFER + 1)
        self.colors = bytearray(BUFFER + 1)
        self._codes = self.codes
        self._colors = self.colors
        self.last_shape = 0
        self.was_bitmap = False  # a cycle ago: the chip leaves bitmap mode late
        self.kept_columns = COLUMNS  # it passes over all but so many of the last in a stretch
        self.floating = 0  # what the CPU has on the data bus

    def place(self, address: int) -> int:
        return self.quarters[address >> 12 & 3] + (address & 0xFFF)

    def byte(self, address: int) -> int:
        return self._memory[self.place(address)]

    def screen(self) -> int:
        return (self._registers[MEMORY_POINTERS] & 0xF0) << 6

    def shapes(self) -> int:
        """Where the bitmap or the font starts."""
        return (self._registers[MEMORY_POINTERS] & (8 if self._registers[VERTICAL_CONTROL] & BITMAP else 14)) << 10

    def run(self, record: bytearray, first: int, last: int, bus_from: int, is_hidden: bool) -> None:
        """Those cycles of a line. It has the bus from `bus_from` on if the line is bad; otherwise that is negative."""
        is_bad = bus_from >= 0
        is_late = is_bad and not self.displaying and first >= FIRST_SHAPE_CYCLE  # a shape is fetched before it knows
        self.displaying |= is_bad and not is_late
        if first <= ROW_START_CYCLE < last:
            self.cell, self.column = self.row_start, 0
            if is_bad:
                self.row_line = 0
        if is_bad and first < AFTER_CODES and last > FIRST_CODE_CYCLE:
            ahead = 1 if first >= FIRST_SHAPE_CYCLE and not is_late else 0
            self._fetch_codes(max(first, FIRST_CODE_CYCLE), min(last, AFTER_CODES), ahead, bus_from)
        if first < AFTER_SHAPES and last > FIRST_SHAPE_CYCLE:
            start, end = max(first, FIRST_SHAPE_CYCLE) - FIRST_SHAPE_CYCLE, min(last, AFTER_SHAPES) - FIRST_SHAPE_CYCLE
            # With a length that it knows, a C compiler copies without a call.
            if end - start == COLUMNS == self.kept_columns:
                self._fetch_columns(record, 0, COLUMNS, is_hidden)
            elif end - start == 1 or self.kept_columns < COLUMNS:
                kept = min(self.kept_columns, end - start)
                self._pass_columns(end - start - kept)
                for column in range(end - kept, end):
                    self._fetch_columns(record, column, 1, is_hidden)
            else:
                self._fetch_columns(record, start, end - start, is_hidden)
        self.displaying |= is_bad
        if last > AFTER_SHAPES:
            self.last_shape = 0
        self.was_bitmap = self._registers[VERTICAL_CONTROL] & BITMAP != 0
        if first <= ROW_END_CYCLE < last:
            self._end_row_line(is_bad)

    def foresee_shapes(self, record: bytearray, start: int, is_hidden: bool) -> None:
        """Records what it will fetch from that column on, if nothing changes. It needs no more codes."""
        cell, column, last_shape = self.cell, self.column, self.last_shape
        self._fetch_columns(record, start, COLUMNS - start, is_hidden)
        self.cell, self.column, self.last_shape = cell, column, last_shape

    def fetch_glyphs(self, glyphs: bytearray) -> None:
        """For whole lines of a row, after its bad line: all eight shapes of each column."""
        control = self._registers[VERTICAL_CONTROL]
        if control & BITMAP:
            for column in range(COLUMNS):
                copy_block(glyphs, 8 * column, self._memory, self.place_of_glyph(column), 8)
        else:
            font = block_at(self._memory, self.place(self.shapes()))
            gather_glyphs(glyphs, font, self._codes, 63 if control & EXTENDED_COLOR else 255, COLUMNS)

    def place_of_glyph(self, column: int) -> int:
        """For such lines: of that column's eight shapes."""
        control = self._registers[VERTICAL_CONTROL]
        glyph = (self.row_start + column) & CELLS if control & BITMAP else self._codes[column]
        lines = WITH_EXTENDED_COLOR if control & EXTENDED_COLOR else LAST_ADDRESS
        return self.place((self.shapes() | glyph << 3) & lines)

    def pass_lines(self, record: bytearray, count: int, is_hidden: bool) -> None:
        """Whole lines, none of them bad, and no further than the row's end. It records all but the glyphs."""
        if is_hidden:
            self._hide(record, 0, COLUMNS)
        elif self.displaying:
            copy_block(record, CODES, self._codes, 0, COLUMNS)
            copy_block(record, COLORS, self._colors, 0, COLUMNS)
        else:
            self._fill(record, 0, COLUMNS, self.idle_shape(), 0, 0)
        self.cell, self.column = self.row_start, 0
        self._pass_columns(COLUMNS)
        if self.displaying:
            self.row_line += count - 1
        self._end_row_line(False)

    def pass_rows(self, record: bytearray, count: int, cycle: int) -> None:
        """From that cycle of a bad line, after its shapes, to the same so many rows on. It records one column."""
        row_line, self.row_line = self.row_line, 0
        self.cell = self.row_start = (self.row_start + count * COLUMNS) & CELLS
        self.column = 0
        self._fetch_codes(FIRST_CODE_CYCLE, AFTER_CODES, 0, FIRST_CODE_CYCLE)
        self._pass_columns(COLUMNS - 1)
        self._fetch_shapes(record, COLUMNS - 1, 1)
        self.row_line = row_line
        if cycle > AFTER_SHAPES:
            self.last_shape = 0

    def _pass_columns(self, count: int) -> None:
        if self.displaying:
            self.cell = (self.cell + count) & CELLS
            self.column = (self.column + count) & BUFFER

    def _end_row_line(self, is_bad: bool) -> None:
        if self.row_line == 7:
            self.displaying, self.row_start = is_bad, self.cell
        if self.displaying:
            self.row_line = (self.row_line + 1) & 7

    def _fetch_codes(self, first: int, last: int, ahead: int, bus_from: int) -> None:
        """In the three cycles before it has the bus, it reads $FF, and takes the colour from the CPU's data lines."""
        screen, count = self.place(self.screen()), last - first
        cell, column = (self.cell + ahead) & CELLS, min(self.column + ahead, BUFFER + 1 - count)
        before_wrap = min(count, CELLS + 1 - cell)
        if before_wrap == COLUMNS:
            self._copy_codes(column, screen, cell, COLUMNS)
        else:
            self._copy_codes(column, screen, cell, before_wrap)
            self._copy_codes(column + before_wrap, screen, 0, count - before_wrap)
        for index in range(min(last, bus_from) - first):
            self._codes[column + index], self._colors[column + index] = 0xFF, self.floating

    def _copy_codes(self, column: int, screen: int, cell: int, count: int) -> None:
        copy_block(self._codes, column, self._memory, screen + cell, count)
        copy_block(self._colors, column, self._memory, self.color_ram + cell, count)

    def _fetch_columns(self, record: bytearray, start: int, count: int, is_hidden: bool) -> None:
        if self.displaying:
            self._fetch_shapes(record, start, count)
        else:
            self._fetch_idly(record, start, start + count, is_hidden)
        if is_hidden:
            self._hide(record, start, start + count)

    def _fetch_shapes(self, record: bytearray, start: int, count: int) -> None:
        memory, codes, colors = self._memory, self._codes, self._colors
        control, column = self._registers[VERTICAL_CONTROL], min(self.column, BUFFER + 1 - count)
        copy_block(record, CODES + start, codes, column, count)
        copy_block(record, COLORS + start, colors, column, count)
        if control & BITMAP or self.was_bitmap:
            bitmap = (self._registers[MEMORY_POINTERS] & 8) << 10 | self.row_line
            lines = WITH_EXTENDED_COLOR if control & EXTENDED_COLOR else LAST_ADDRESS
            self._fetch_bitmap(block_at(record, SHAPES + start), bitmap, lines, count)
        else:
            font, characters = self.place(self.shapes()) + self.row_line, 63 if control & EXTENDED_COLOR else 255
            shapes = block_at(record, SHAPES + start)
            gather_block(shapes, block_at(memory, font), block_at(codes, column), characters, count)
        self.last_shape = record[SHAPES + start + count - 1]
        self._pass_columns(count)

    def _fetch_bitmap(self, shapes: bytearray, bitmap: int, lines: int, count: int) -> None:
        memory, cell = self._memory, self.cell
        lower, upper = self.place(bitmap & 0x2000), self.place(bitmap & 0x2000 | 0x1000)
        first = bitmap & 0x1FFF | cell << 3
        if lines == LAST_ADDRESS and (first ^ (first + 8 * count)) < 0x1000:  # all in one 4 KiB
            row = block_at(memory, (upper if first & 0x1000 else lower) + (first & 0xFFF))
            for index in range(count):
                shapes[index] = row[8 * index]
            return
        for index in range(count):
            address = (bitmap | ((cell + index) & CELLS) << 3) & lines
            shapes[index] = memory[(upper if address & 0x1000 else lower) + (address & 0xFFF)]

    def _fetch_idly(self, record: bytearray, start: int, end: int, is_hidden: bool) -> None:
        self.last_shape = self.idle_shape()
        if not is_hidden:
            self._fill(record, start, end, self.last_shape, 0, 0)

    def idle_shape(self) -> int:
        return self.byte(WITH_EXTENDED_COLOR if self._registers[VERTICAL_CONTROL] & EXTENDED_COLOR else LAST_ADDRESS)

    def _hide(self, record: bytearray, start: int, end: int) -> None:
        """Behind the top and bottom border no pixels are shifted out, and the colours stay as they were."""
        code = record[CODES + start - 1] if start else record[CODE_BEFORE]
        color = record[COLORS + start - 1] if start else record[COLOR_BEFORE]
        self._fill(record, start, end, 0, code, color)

    def _fill(self, record: bytearray, start: int, end: int, shape: int, code: int, color: int) -> None:
        fill_block(record, SHAPES + start, shape, end - start)
        fill_block(record, CODES + start, code, end - start)
        fill_block(record, COLORS + start, color, end - start)
