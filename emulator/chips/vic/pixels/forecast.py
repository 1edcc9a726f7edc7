"""Looks ahead over plain lines, to tell in how many of them the sprites add nothing to the collision registers.

A sprite that has collided is soon noted, so most of the time that is all of them, and the beam can pass them over. The
line of a new collision is left to the painter. Pixels are kept as masks here, with a sprite's first at FIRST_BIT.
"""

from knockbridge.emulator.blocks import block_at, is_blank_glyph, zeros_below
from knockbridge.emulator.chips.vic.fetcher import Fetcher
from knockbridge.emulator.chips.vic.layout import (
    ARMED,
    BITMAP,
    COLUMNS,
    FINE_SCROLL,
    FIRST_TEXT_PIXEL,
    HORIZONTAL_CONTROL,
    MULTICOLOR,
    SHIFTERS,
    SHIFTING,
    SPRITE_MULTICOLOR,
    SPRITE_WIDE,
    VERTICAL_CONTROL,
)
from knockbridge.emulator.chips.vic.pixels.collisions import Collisions
from knockbridge.emulator.chips.vic.pixels.graphics import IN_PAIRS
from knockbridge.emulator.chips.vic.pixels.shifters import WIDTH
from knockbridge.emulator.chips.vic.sprite_dma import SpriteDma

FARTHEST_FORECAST = 24  # lines
FIRST_BIT = 54  # which leaves room for a column that begins before the sprite


class CollisionForecast:
    def __init__(self, collisions: Collisions, sprites: SpriteDma, fetcher: Fetcher) -> None:
        self._collisions = collisions
        self._shifters = self._collisions.painter.shifters
        self._sprites = sprites
        self._fetcher = fetcher
        self._record = self._fetcher._registers
        self._traced = 0  # the sprites whose `_outlines` are known
        self._outlines = [0] * (8 * FARTHEST_FORECAST)
        self._foreground = [0] * 8

    def quiet_lines(self, record: bytearray, count: int, is_hidden: bool) -> int:
        """Of so many, from the one that begins with that record. None, unless all sprites show whole."""
        if record[SHIFTING] or not self._shifters.are_whole(record):
            return 0
        self._record, self._traced = record, 0
        if self._shifters.overlapping & ~self._collisions.with_sprites:
            count = self._lines_apart(self._shifters.overlapping, count)
        suspects = record[ARMED] & ~self._shifters.absent & ~self._collisions.with_background
        if is_hidden or not suspects:
            return count
        if not self._fetcher.displaying:
            return 0 if self._fetcher.idle_shape() else count
        while suspects:
            count = self._lines_off_foreground(zeros_below(suspects), count)
            suspects &= suspects - 1
        return count

    def _lines_apart(self, sprites: int, count: int) -> int:
        unnoted = sprites & ~self._collisions.with_sprites
        while unnoted:
            number = zeros_below(unnoted)
            unnoted &= unnoted - 1
            sprites &= ~(1 << number)
            others = sprites & self._shifters.neighbors[number]
            while others:
                count = self._lines_of_pair_apart(number, zeros_below(others), count)
                others &= others - 1
        return count

    def _lines_of_pair_apart(self, left: int, right: int, count: int) -> int:
        if self._shifters.starts[left] > self._shifters.starts[right]:
            left, right = right, left
        distance = self._shifters.starts[right] - self._shifters.starts[left]
        lefts, rights = self._trace(left, count), self._trace(right, count)
        for line in range(count):
            if self._outlines[lefts + line] & self._outlines[rights + line] >> distance:
                return line
        return count

    def _lines_off_foreground(self, number: int, count: int) -> int:
        if not self._find_foreground(number, count):
            return count
        outlines = self._trace(number, count)
        for line in range(count):
            if self._outlines[outlines + line] & self._foreground[line]:
                return line
        return count

    def _find_foreground(self, number: int, count: int) -> bool:
        """Behind that sprite, for each line. False if there is none."""
        record, fetcher, is_found = self._record, self._fetcher, False
        left = self._shifters.starts[number] - FIRST_TEXT_PIXEL - (record[HORIZONTAL_CONTROL] & FINE_SCROLL)
        right = left + (WIDTH << (record[SPRITE_WIDE] >> number & 1))
        for column in range(max(left >> 3, 0), min((right + 7) >> 3, COLUMNS)):
            glyph = block_at(fetcher._memory, fetcher.place_of_glyph(column))
            if is_blank_glyph(glyph):
                continue
            if not is_found:
                for line in range(8):
                    self._foreground[line] = 0
            is_found, has_pairs = True, self._has_pairs(column)
            for line in range(count):
                pixels = glyph[fetcher.row_line + line]
                pixels = (pixels >> 1 & 0x55) * 3 if has_pairs else pixels
                self._foreground[line] |= pixels << FIRST_BIT - 7 - (8 * column - left)
        return is_found

    def _has_pairs(self, column: int) -> bool:
        if not self._record[HORIZONTAL_CONTROL] & MULTICOLOR:
            return False
        return self._record[VERTICAL_CONTROL] & BITMAP != 0 or self._fetcher._colors[column] & IN_PAIRS != 0

    def _trace(self, number: int, count: int) -> int:
        """Finds the pixels that the sprite covers in each line. Returns where in `_outlines` they begin."""
        outlines, record = number * FARTHEST_FORECAST, self._record
        if self._traced >> number & 1:
            return outlines
        self._traced |= 1 << number
        shape = block_at(self._fetcher._memory, self._sprites.place_of_shape(number))
        delay = 0 if self._shifters.shown_fresh >> number & 1 else 1
        for line in range(count):
            if line < delay:
                row = block_at(record, SHIFTERS + 4 * number)
            else:
                row = block_at(shape, self._sprites.position_in(number, line - delay))
            self._outlines[outlines + line] = self._outline(number, row[0] << 16 | row[1] << 8 | row[2])
        return outlines

    def _outline(self, number: int, bits: int) -> int:
        if self._record[SPRITE_MULTICOLOR] >> number & 1:
            bits = ((bits | bits >> 1) & 0x555555) * 3
        if self._record[SPRITE_WIDE] >> number & 1:
            return self._shifters.doubled(bits) << FIRST_BIT + 1 - 2 * WIDTH
        return bits << FIRST_BIT + 1 - WIDTH
