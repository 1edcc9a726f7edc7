"""The VIC-II on its way through a frame: raster counter, bad lines, borders, and the cycles that it takes from the CPU.

`_run_cycles` states the chip's rules for any stretch of one line in which no register changes, so a `tick` is a stretch
of one cycle. The rules are those of Christian Bauer's article, as the bench's programs have refined them.

It paints nothing. It keeps a record of each of the last frame's lines, as `layout` describes, and hands a line to the
painter only to find the collisions of sprites.
"""

from knockbridge.emulator.blocks import copy_block, fill_block, zeros_below
from knockbridge.emulator.chips.vic.fetcher import (
    AFTER_CODES,
    AFTER_SHAPES,
    FIRST_SHAPE_CYCLE,
    ROW_END_CYCLE,
    ROW_START_CYCLE,
    Fetcher,
)
from knockbridge.emulator.chips.vic.layout import (
    ARMED,
    ARMED_LATER,
    BACKGROUND_FLAG,
    BORDER,
    BORDER_WAS_ON,
    CLOSES_FOR_38,
    CLOSES_FOR_40,
    CODE_BEFORE,
    CODES,
    COLOR_BEFORE,
    COLORS,
    COLUMNS,
    DISPLAY_ON,
    FINE_SCROLL,
    FULL_SIZE,
    HORIZONTAL_CONTROL,
    INTERRUPTS_ENABLED,
    OPENS_FOR_38,
    OPENS_FOR_40,
    PEN_FLAG,
    RASTER,
    RASTER_FLAG,
    REGISTER_COUNT,
    SHAPES,
    SHIFTING,
    SPRITE_DATA,
    SPRITE_ENABLED,
    SPRITE_FLAG,
    VERTICAL_CONTROL,
    WRITES,
)
from knockbridge.emulator.chips.vic.light_pen import LightPen
from knockbridge.emulator.chips.vic.pixels.collisions import Collisions
from knockbridge.emulator.chips.vic.records import RecordRing
from knockbridge.emulator.chips.vic.sprite_dma import LAST_OFFSET, SpriteDma
from knockbridge.emulator.timing import NEVER, Timing

FIRST_BAD_LINE = 0x30
LAST_BAD_LINE = 0xF7
FIRST_REFRESH_CYCLE = 10
BAD_LINE_CYCLE = 11  # in which a bad line asks for the bus
BUS_DELAY = 3
NOT_BAD = -1
OPENING_CYCLE = 16  # with 40 columns; with 38 the border opens a cycle later, and closes a cycle sooner
CLOSING_CYCLE = 56
COLUMNS_UNDER_WAY = 3  # fetched, and perhaps not yet shown


class Beam:
    STATE = (
        *(
            ("registers", None),
            ("records", None),
            ("fetcher", None),
            ("sprites", None),
            ("collisions", None),
            ("pen", None),
        ),
        *(("flags", 15), ("irq_since", NEVER), ("was_matched", True), ("is_unsettled", True)),
        *(("allows_bad_lines", True), ("is_bad", True), ("bus_from", 70)),
        *(("in_border", True), ("in_vertical_border", True), ("below_display", True)),
    )

    def __init__(self, timing: Timing, memory: bytearray, pen_lag: int) -> None:
        self.line_length = timing.cycles_per_line
        self.lines = timing.lines
        self.registers = bytearray(64)
        self._registers = self.registers
        self.fetcher = Fetcher(memory, self.registers)
        self.sprites = SpriteDma(timing, self.fetcher, self.registers)
        self.collisions = Collisions(timing)
        self.pen = LightPen(timing, pen_lag)
        self._ring = RecordRing(timing.lines)

        self.is_watched = True  # without this, the records hold only what collisions need
        self.stolen_cycles = 0  # a running count of those in which it has asked for the bus

        self.flags = 0
        self.irq_since = NEVER
        self.was_matched = False  # the raster compare, whose edge raises the flag
        self.is_unsettled = False  # the next cycle is the first to feel a write, and must run by itself
        self.allows_bad_lines = self.is_bad = False
        self.bus_from = 0
        self.in_border = self.in_vertical_border = self.below_display = True
        self.set_time(0)

    def set_time(self, time: int) -> None:
        """Puts the beam where it is after so many cycles."""
        whole_lines = max(time - 1, 0) // self.line_length
        self.time = time
        self.cycle = time - whole_lines * self.line_length  # how many of the line's cycles have run
        self.line = whole_lines % self.lines
        self._record = self._ring.go_to(whole_lines)
        self._is_stirred = True  # by a write or the pen, since the last cycle
        self.sprites.resume()

    @property
    def records(self) -> bytearray:
        """The columns that it has yet to fetch are cleared, so that the way here leaves no trace."""
        fetched = self.columns_fetched()
        for start in (SHAPES, CODES, COLORS):
            fill_block(self._record, start + fetched, 0, COLUMNS - fetched)
        return self._ring.everything()

    def columns_fetched(self) -> int:
        return min(max(self.cycle - FIRST_SHAPE_CYCLE, 0), COLUMNS)

    def record_of(self, line: int) -> bytes:
        """Of the last time that the beam passed the whole of that raster line. It ends with its last write."""
        age = (self.line - line + self.lines) % self.lines
        if age == 0 and self.cycle < self.line_length:
            age = self.lines
        return self._ring.record(age)

    # Time

    def tick(self) -> None:
        if self.cycle == self.line_length:
            self._next_line()
        self._run_stretch(self.time + 1)

    def _run_stretch(self, time: int) -> None:
        """The longest that it can, short of that time."""
        count = 1 if self.is_unsettled else min(time - self.time, self.line_length - self.cycle)
        awaits_collision = self.awaits_collision()
        self._run_cycles(self.cycle, self.cycle + count)
        self.time += count
        self.cycle += count
        if awaits_collision and self.collisions.has_work(self._record):
            self._time_collisions(count)

    def has_sprites(self) -> bool:
        """In this line, or perhaps in one to come."""
        if self._registers[SPRITE_ENABLED] | self.sprites.fetching | self.sprites.armed:
            return True
        return self.collisions.has_sprites(self._record)

    def _next_line(self) -> None:
        ended = self._record
        self._watch_display_on()
        self._begin_line(self.line + 1, 1)
        if self.collisions.has_work(ended):
            self._raise(self.collisions.end_line(ended, self._record), self.time)
        self.collisions.found_until = 0

    def _begin_line(self, line: int, lines_on: int) -> None:
        """That line, which is so many after the line of the last record."""
        self._begin_record(lines_on)
        self.line = 0 if line == self.lines else line
        self.cycle = self.sprites.fetched = 0
        self.is_bad = False

    def _begin_record(self, lines: int) -> bytearray:
        ended = self._record
        self._record = record = self._ring.advance(lines)
        copy_block(record, 0, self._registers, 0, REGISTER_COUNT + 1)
        fill_block(record, CODE_BEFORE, 0, WRITES - CODE_BEFORE)
        record[CODE_BEFORE] = ended[CODES + COLUMNS - 1]
        record[COLOR_BEFORE] = ended[COLORS + COLUMNS - 1]
        record[BORDER] = BORDER_WAS_ON if self.in_border else 0
        record[ARMED] = record[ARMED_LATER] = self.sprites.armed
        if not ended[ARMED] | ended[ARMED_LATER] | ended[SHIFTING]:
            fill_block(ended, SPRITE_DATA, 0, 24)  # no sprite has shown what lay on the bus
        return record

    def _run_cycles(self, first: int, last: int) -> None:
        was_stirred = self._is_stirred
        if first <= 1 or was_stirred:
            self._compare_with_line(first, last)
        if first <= CLOSING_CYCLE and last > OPENING_CYCLE:
            self._run_side_border(first, last)
        if (first <= ROW_END_CYCLE and last > ROW_START_CYCLE) or was_stirred or self.is_bad:
            bus_from, self.fetcher.kept_columns = self.bus_from if self.is_bad else NOT_BAD, self._wanted_columns()
            self.fetcher.run(self._record, first, last, bus_from, self.in_vertical_border)
        if self.is_bad:
            self.stolen_cycles += max(min(last, AFTER_CODES) - max(first, BAD_LINE_CYCLE), 0)
        if self._registers[SPRITE_ENABLED] or self.sprites.fetching or self.sprites.armed:
            self.stolen_cycles += self.sprites.run(self._record, self.line, first, last)

    def _compare_with_line(self, first: int, last: int) -> None:
        """The chip does all this in every cycle, but only a new line, a write or the pen can change the outcome."""
        self.is_unsettled = self._is_stirred = False
        self._compare_raster(self._raster_after(first + 1), self.time)
        if self.pen.fell and self.pen.answer_fall(self._raster_after(first + 1), first):
            self._raise(PEN_FLAG, self.time)
        if self.line == 0 and first <= 1 < last:
            self._begin_frame(self.time + 1 - first)
        control = self._registers[VERTICAL_CONTROL]
        self._watch_display_on()
        is_bad = self.allows_bad_lines and self.line & 7 == control & FINE_SCROLL
        if is_bad and not self.is_bad:
            self.bus_from = max(first, BAD_LINE_CYCLE) + BUS_DELAY
        self.is_bad = is_bad
        if self.line == (51 if control & FULL_SIZE else 55) and control & DISPLAY_ON:
            self.in_vertical_border = self.below_display = False
        elif self.line == (251 if control & FULL_SIZE else 247):
            self.below_display = True
        if first == 0:
            self.in_vertical_border = self.below_display

    def _wanted_columns(self) -> int:
        """Of how many of a stretch's last columns the shapes may be asked for."""
        if self.is_watched or self.in_vertical_border:  # the border hands its colours on from column to column
            return COLUMNS
        if not self._record[ARMED]:
            return 1  # by a read of the open bus
        if self.collisions.cleared or self._record[ARMED] & ~self.collisions.with_background:
            return COLUMNS
        return COLUMNS_UNDER_WAY  # by the collisions after a read of their register

    def _watch_display_on(self) -> None:
        if self.line == FIRST_BAD_LINE and self._registers[VERTICAL_CONTROL] & DISPLAY_ON:
            self.allows_bad_lines = True
        elif self.line > LAST_BAD_LINE:
            self.allows_bad_lines = False

    def _begin_frame(self, time: int) -> None:
        """The raster counter is reset a cycle late."""
        self._compare_raster(0, time)
        self.fetcher.row_start = self.fetcher.cell = 0
        self.allows_bad_lines = False
        if self.pen.begin_frame():
            self._raise(PEN_FLAG, time)

    def _raster_after(self, cycles: int) -> int:
        return self.lines - 1 if self.line == 0 and cycles <= 1 else self.line

    def _compared_line(self) -> int:
        return self._registers[RASTER] | (self._registers[VERTICAL_CONTROL] & 0x80) << 1

    def _compare_raster(self, raster: int, time: int) -> None:
        is_matched = raster == self._compared_line()
        if is_matched and not self.was_matched:
            self._raise(RASTER_FLAG, time)
        self.was_matched = is_matched

    def _raise(self, flag: int, time: int) -> None:
        self.flags |= flag
        if flag & self._registers[INTERRUPTS_ENABLED]:
            self.irq_since = min(self.irq_since, time)

    def _run_side_border(self, first: int, last: int) -> None:
        narrow = 0 if self._registers[HORIZONTAL_CONTROL] & FULL_SIZE else 1
        if first <= OPENING_CYCLE + narrow < last:
            self.in_vertical_border = self.below_display
            if not self.in_vertical_border:
                self.in_border = False
                self._record[BORDER] |= OPENS_FOR_38 if narrow else OPENS_FOR_40
        if first <= CLOSING_CYCLE - narrow < last:
            self.in_border = True
            self._record[BORDER] |= CLOSES_FOR_38 if narrow else CLOSES_FOR_40

    def start_of(self, line: int) -> int:
        """The next time that the line begins."""
        ahead = line - self.line if line > self.line else line - self.line + self.lines
        return self.time - self.cycle + ahead * self.line_length

    # The bus

    def next_window(self) -> int:
        """The next time that it first looks for sprites that begin."""
        lines_on = self.line_of_next_window() - self.line
        return self.time - self.cycle + lines_on * self.line_length + self.sprites.first_cycle

    def line_of_next_window(self) -> int:
        return self.line + 1 if self.cycle > self.sprites.first_cycle else self.line

    def next_sprite_start(self) -> int:
        """A cycle no later than the first in which a sprite begins."""
        lines = self.sprites.lines_until_start(self.line_of_next_window(), self.lines)
        return self.next_window() + lines * self.line_length

    def busy_cycles(self) -> int:
        """For how long at least it wants the bus, counting the last cycle that has run."""
        cycle = self.cycle - 1
        if self.is_bad and BAD_LINE_CYCLE <= cycle < AFTER_CODES:
            return AFTER_CODES - cycle
        if not self.sprites.fetching:
            return 0
        offset = self.sprites.offset(cycle)
        wanted = self.sprites.wanted_offsets(self.sprites.fetching)
        return zeros_below(~(wanted >> offset)) if 0 <= offset <= LAST_OFFSET else 0

    def open_bus(self) -> int:
        """What it read in the first half of the last cycle, which is still on the data lines."""
        cycle = self.cycle - 1
        if FIRST_SHAPE_CYCLE <= cycle < AFTER_SHAPES:
            return self.fetcher.last_shape
        if FIRST_REFRESH_CYCLE <= cycle < FIRST_SHAPE_CYCLE:
            refreshes = 5 * self.line + cycle - FIRST_REFRESH_CYCLE
            return self.fetcher.byte(0x3F00 | ~refreshes & 255)
        return self.sprites.first_phase_byte(cycle)

    # Collisions

    def awaits_collision(self) -> bool:
        enabled = self._registers[INTERRUPTS_ENABLED] & (SPRITE_FLAG | BACKGROUND_FLAG)
        return enabled != 0 and enabled & self.collisions.could_raise() != 0

    def _time_collisions(self, cycles: int) -> None:
        """One that interrupts must have its own cycle, among so many that have just run."""
        if cycles > 1 and self.collisions.may_raise(self._record, 8 * (self.cycle - 1)):
            for ago in range(cycles, 1, -1):
                self._raise(self.collisions.find(self._record, 8 * (self.cycle - ago)), self.time - ago)
        self.find_collisions()

    def find_collisions(self) -> None:
        """A cycle's pixels leave the chip during the next."""
        self._raise(self.collisions.find(self._record, 8 * (self.cycle - 1)), self.time - 1)
