"""The beam's short ways: it passes by arithmetic over lines in which only its counters change.

Those are lines with no write, no raster match and no sprite that begins or ends. Where nobody watches, it also passes
over whole rows of text, and over lines whose sprites are sure to add no collision. Tests hold each way to `tick`.
"""

from knockbridge.emulator.chips.vic.beam import BAD_LINE_CYCLE, FIRST_BAD_LINE, LAST_BAD_LINE, Beam
from knockbridge.emulator.chips.vic.fetcher import AFTER_CODES, AFTER_SHAPES
from knockbridge.emulator.chips.vic.layout import (
    BORDER,
    CLOSES_FOR_38,
    CLOSES_FOR_40,
    FINE_SCROLL,
    FULL_SIZE,
    HORIZONTAL_CONTROL,
    OPENS_FOR_38,
    OPENS_FOR_40,
    SPRITE_ENABLED,
    VERTICAL_CONTROL,
    WRITE_COUNT,
)
from knockbridge.emulator.chips.vic.pixels.forecast import FARTHEST_FORECAST, CollisionForecast
from knockbridge.emulator.chips.vic.sprite_dma import ROW_CYCLE
from knockbridge.emulator.timing import Timing

MOST_LINES = 312
# Those in which the frame begins, bad lines are allowed or forbidden, or the border may switch.
SPECIAL_LINES = (0, 1, FIRST_BAD_LINE, FIRST_BAD_LINE + 1, LAST_BAD_LINE + 1, 51, 55, 247, 251)


class QuickBeam(Beam):
    def __init__(self, timing: Timing, memory: bytearray, pen_lag: int) -> None:
        Beam.__init__(self, timing, memory, pen_lag)
        self._forecast = CollisionForecast(self.collisions, self.sprites, self.fetcher)
        self._until_special = [0] * (MOST_LINES + 1)  # for each line, how many there are before a special one
        for line in range(timing.lines - 1, -1, -1):
            self._until_special[line] = 0 if line in SPECIAL_LINES else self._until_special[line + 1] + 1

    def run_to(self, time: int) -> None:
        while self.time < time:
            if self.is_bad and time - self.time >= 8 * self.line_length and self._pass_rows(time):
                continue
            if self.cycle == self.line_length:
                self._pass_to_a_line(time)
            self._run_stretch(time)

    def reach_line(self, time: int) -> None:
        """Runs only as far as the line of the cycle before that time. It is enough for what `is_passive`."""
        if time - self.time > self.line_length - self.cycle:
            self.run_to(time)

    def _pass_to_a_line(self, time: int) -> None:
        """From the end of a line to the start of the next that must be run, or that has that time."""
        if time - self.time > self.line_length and self._is_at_rest():
            self._pass_plain_lines(time)
        self._next_line()
        if self.sprites.fetching and not self.is_watched and time - self.time > self.line_length:
            self._pass_sprite_lines(time)

    def _is_at_rest(self) -> bool:
        """Nothing has happened in this line that reaches into the next."""
        if self.is_unsettled or self.pen.fell or self.sprites.fetching:
            return False
        return not (self.collisions.has_work(self._record) or self._record[WRITE_COUNT])

    def _pass_rows(self, time: int) -> bool:
        """From the rest of a bad line to the same cycle of a later one, if only plain rows of text lie between."""
        if self.is_watched or self.cycle < AFTER_SHAPES or self.in_vertical_border or not self._is_at_rest():
            return False
        lines = min(self._until_special[self.line + 1], self._lines_until_trigger(self.line) - 1) & ~7
        if time - self.time < lines * self.line_length:
            lines = 8 if time - self.time < 16 * self.line_length else (time - self.time) // self.line_length & ~7
        if lines <= 0:
            return False
        self._move_on(lines)
        self.stolen_cycles += (lines >> 3) * (AFTER_CODES - BAD_LINE_CYCLE)
        self.fetcher.pass_rows(self._begin_record(lines), lines >> 3, self.cycle)
        if self._registers[SPRITE_ENABLED]:
            self.sprites.run(self._record, self.line, 0, ROW_CYCLE)
        return True

    def _pass_plain_lines(self, time: int) -> None:
        """From the end of a line, over whole lines in which it only fetches shapes and counts rows."""
        count = self._count_plain_lines(self.line + 1, time)
        if not count:
            return
        record = self._begin_record(count)
        if not self.in_vertical_border:
            record[BORDER] |= OPENS_FOR_40 if self._registers[HORIZONTAL_CONTROL] & FULL_SIZE else OPENS_FOR_38
        record[BORDER] |= CLOSES_FOR_40 if self._registers[HORIZONTAL_CONTROL] & FULL_SIZE else CLOSES_FOR_38
        if self.is_watched and self.fetcher.displaying and not self.in_vertical_border:
            self.fetcher.fetch_glyphs(self._ring.glyphs_from(self.fetcher.row_line))
        self.fetcher.pass_lines(record, count, self.in_vertical_border)
        self._move_on(count)

    def _pass_sprite_lines(self, time: int) -> None:
        """From the start of a line to the start of a later one, if the same sprites show in all and hit nothing new."""
        if self._is_stirred or self.is_unsettled or self.pen.fell or self.sprites.armed != self.sprites.fetching:
            return
        record, count = self._record, min(self._count_plain_lines(self.line, time), FARTHEST_FORECAST)
        count = min(count, self.sprites.lines_until_end()) if count else 0
        count = self._forecast.quiet_lines(record, count, self.in_vertical_border) if count else 0
        if not count:
            return
        self.fetcher.pass_lines(record, count, self.in_vertical_border)
        self.stolen_cycles += self.sprites.pass_lines(record, self.line, count)
        self._move_on(count)
        self._begin_line(self.line, count)
        self.collisions.pass_quiet_line(record, self._record)

    def _move_on(self, lines: int) -> None:
        self.time += lines * self.line_length
        self.line += lines
        self.was_matched = False

    def _count_plain_lines(self, first: int, time: int) -> int:
        """From that line on, which begins now, and short of the line of that time."""
        if not self.in_border or self.in_vertical_border != self.below_display:
            return 0
        count = self._until_special[first]
        if self.allows_bad_lines:
            count = min(count, (self._registers[VERTICAL_CONTROL] - first) & FINE_SCROLL)
        if self.fetcher.displaying:
            count = min(count, 8 - self.fetcher.row_line)
        count = min(count, self._lines_until_trigger(first)) if count else 0
        return (time - self.time - 1) // self.line_length if count * self.line_length >= time - self.time else count

    def _lines_until_trigger(self, line: int) -> int:
        """From that line to the first in which the raster compare matches or a sprite begins, or to the frame's end."""
        lines = self.sprites.lines_until_start(line, self.lines)
        return min(lines, self._compared_line() - line) if self._compared_line() >= line else lines
