"""Turns the record of a raster line into its collisions, or into its pixels.

A write to a register reaches the pixels some way down the VIC's pipeline, and each kind of register at its own point.
The painter sorts those changes, and takes the spans between them one at a time. The delays are the 6569's and the
6567's, as measured with the test bench and on x64sc.
"""

from knockbridge.emulator.blocks import copy_block
from knockbridge.emulator.chips.vic.layout import (
    ARMED,
    ARMED_LATER,
    BITMAP,
    BORDER,
    BORDER_COLOR,
    BORDER_WAS_ON,
    CLOSES_FOR_38,
    CLOSES_FOR_40,
    COLUMNS,
    FINE_SCROLL,
    FIRST_PICTURE_PIXEL,
    FIRST_TEXT_PIXEL,
    HORIZONTAL_CONTROL,
    MOST_WRITES,
    MULTICOLOR,
    OPENS_FOR_38,
    OPENS_FOR_40,
    RECORD_SIZE,
    REGISTER_COUNT,
    SHAPES,
    SHIFTING,
    SPRITE_BEHIND,
    SPRITE_COLORS,
    SPRITE_MULTICOLOR,
    SPRITE_SHARED_COLORS,
    SPRITE_WIDE,
    SPRITE_X_HIGH,
    VERTICAL_CONTROL,
    WRITE_COUNT,
    WRITES,
)
from knockbridge.emulator.chips.vic.pixels.graphics import FOREGROUND, MASK_TOP, Graphics
from knockbridge.emulator.chips.vic.pixels.shifters import Shifters
from knockbridge.emulator.timing import PICTURE_WIDTH, Timing

# From the first pixel of a write's cycle to the first that it changes.
COLOR_DELAY = 1
MODE_DELAY = 4
MODE_OFF_DELAY = 6
SPRITE_MODE_DELAY = 6
PAIRS_DELAY = 7
POSITION_DELAY = 8
ARMING_DELAY = 4
LAST_SCROLL_CYCLE = 53  # a later fine scroll waits for the next line

# Changes that are not simply a register's.
MODE_ON = 0x30
SCROLL = 0x31
PAIRS = 0x32
ARMING = 0x33
BORDER_SWITCH = 0x34
COUNTING = 0x35

MOVES_SPRITES = 1
CHANGES_PIXELS = 2

AFTER_TEXT = FIRST_TEXT_PIXEL + 320
WIDEST_LINE = 520
QUEUE_SIZE = 3 * MOST_WRITES + 8


class Painter:
    def __init__(self, timing: Timing) -> None:
        self._line_width = 8 * timing.cycles_per_line
        self._arming_pixel = 8 * timing.sprite_display_cycle + ARMING_DELAY
        self._kept = bytearray(64), bytearray(WIDEST_LINE), bytearray(WIDEST_LINE)
        self._registers = self._kept[0]  # as the pixels feel them
        self._beneath = self._kept[1]  # the graphics
        self._pixels = self._kept[2]
        self._graphics = Graphics(self._kept[0])
        self.shifters = Shifters(timing, self._kept[0])
        self._queue = [0] * QUEUE_SIZE
        self._queued = 0
        self._paints = self._counts = self._in_border = self._took_short_way = False
        self._painted_sprites = 0
        self.with_sprites = self.with_background = 0

    def paint(self, record: bytes, sprites: int) -> bytes:
        """The line's row of a picture, in colour numbers, with only those sprites."""
        whole = bytearray(record.ljust(RECORD_SIZE, b"\0"))
        self._paints, self._painted_sprites = True, sprites
        self._run(whole, self._line_width, self._line_width)
        return bytes(self._kept[2][FIRST_PICTURE_PIXEL : FIRST_PICTURE_PIXEL + PICTURE_WIDTH])

    def collide(self, record: bytearray, first: int, last: int) -> None:
        """Adds the collisions among those pixels to `with_sprites` and `with_background`."""
        self._paints = False
        self._took_short_way = self._collide_whole(record, first, last)
        if not self._took_short_way:
            self._run(record, first, last)

    def hand_over(self, record: bytearray, following: bytearray) -> None:
        """After `collide` has reached the line's end: leaves the sprites' state in the next line's record."""
        if self._took_short_way:
            self.shifters.hand_over_whole(record, following)
        else:
            self.shifters.hand_over(following)

    def _collide_whole(self, record: bytearray, first: int, last: int) -> bool:
        """For a line whose sprites show whole, it looks only at those that could add a collision. False for others."""
        changes = self._changes(record)
        if not self._shows_whole(record, changes):
            return False
        sprites = self.shifters.overlapping if self.shifters.overlapping & ~self.with_sprites else 0
        if record[ARMED] & ~self.with_background and self._has_shapes(record):
            sprites |= record[ARMED] & ~self.with_background
        sprites = self.shifters.within(sprites, first, last)
        if not sprites:
            return True
        if changes:
            return False
        copy_block(self._registers, 0, record, 0, REGISTER_COUNT + 1)
        if shown := self.shifters.show_whole(record, sprites, first, last):
            self._graphics.begin_line(record)
            self._collide(shown, 0, last)
        return True

    def _shows_whole(self, record: bytearray, changes: int) -> bool:
        if record[SHIFTING] or record[ARMED_LATER] != record[ARMED] or changes & MOVES_SPRITES:
            return False
        return self.shifters.are_whole(record)

    def _changes(self, record: bytearray) -> int:
        """What the line's writes do that bears on collisions."""
        changes = 0
        for index in range(min(record[WRITE_COUNT], MOST_WRITES)):
            register = record[WRITES + 3 * index + 1]
            if register in (SPRITE_X_HIGH, SPRITE_WIDE) or (register < SPRITE_X_HIGH and not register & 1):
                changes |= MOVES_SPRITES
            elif register in (VERTICAL_CONTROL, HORIZONTAL_CONTROL, SPRITE_MULTICOLOR):
                changes |= CHANGES_PIXELS
        return changes

    def _has_shapes(self, record: bytearray) -> bool:
        shapes = 0
        for column in range(COLUMNS):
            shapes |= record[SHAPES + column]
        return shapes != 0

    def _run(self, record: bytearray, counted_from: int, last: int) -> None:
        copy_block(self._registers, 0, record, 0, REGISTER_COUNT + 1)
        self._graphics.begin_line(record)
        self.shifters.begin_line(record)
        self._queue_changes(record, counted_from)
        pixel = 0
        for index in range(self._queued):
            change = self._queue[index]
            if change >> 16 >= last:
                break
            self._span(pixel, change >> 16)
            pixel = change >> 16
            self._apply(change >> 8 & 255, change & 255, pixel)
        self._span(pixel, last)

    def _queue_changes(self, record: bytearray, counted_from: int) -> None:
        self._queued = 0
        self._counts = counted_from == 0
        if counted_from:
            self._enqueue(counted_from, COUNTING, True)
        for index in range(min(record[WRITE_COUNT], MOST_WRITES)):
            at = WRITES + 3 * index
            self._queue_write(record[at], record[at + 1], record[at + 2])
        if record[ARMED_LATER] != record[ARMED]:
            self._enqueue(self._arming_pixel, ARMING, record[ARMED_LATER])
        if self._paints:
            self._queue_border(record[BORDER])

    def _queue_write(self, cycle: int, register: int, value: int) -> None:
        pixel = 8 * cycle
        if register <= SPRITE_X_HIGH:
            if register == SPRITE_X_HIGH or not register & 1:
                self._enqueue(pixel + POSITION_DELAY, register, value)
        elif register == VERTICAL_CONTROL:
            self._enqueue(pixel + MODE_DELAY, MODE_ON, value)
            self._enqueue(pixel + MODE_OFF_DELAY, register, value)
        elif register == HORIZONTAL_CONTROL:
            self._enqueue(pixel + MODE_DELAY, register, value)
            self._enqueue(pixel + PAIRS_DELAY, PAIRS, value & MULTICOLOR)
            if cycle <= LAST_SCROLL_CYCLE:
                self._enqueue(pixel + POSITION_DELAY, SCROLL, value & FINE_SCROLL)
        elif register in (SPRITE_BEHIND, SPRITE_WIDE):
            self._enqueue(pixel + SPRITE_MODE_DELAY, register, value)
        elif register == SPRITE_MULTICOLOR:
            self._enqueue(pixel + PAIRS_DELAY, register, value)
        elif self._paints and BORDER_COLOR <= register < REGISTER_COUNT:
            self._enqueue(pixel + COLOR_DELAY, register, value)

    def _queue_border(self, switches: int) -> None:
        self._in_border = switches & BORDER_WAS_ON != 0
        if switches & OPENS_FOR_40:
            self._enqueue(FIRST_TEXT_PIXEL, BORDER_SWITCH, False)
        if switches & OPENS_FOR_38:
            self._enqueue(FIRST_TEXT_PIXEL + 7, BORDER_SWITCH, False)
        if switches & CLOSES_FOR_38:
            self._enqueue(AFTER_TEXT - 9, BORDER_SWITCH, True)
        if switches & CLOSES_FOR_40:
            self._enqueue(AFTER_TEXT, BORDER_SWITCH, True)

    def _enqueue(self, pixel: int, what: int, value: int) -> None:
        index = self._queued
        while index and self._queue[index - 1] >> 16 > pixel:
            self._queue[index] = self._queue[index - 1]
            index -= 1
        self._queue[index] = pixel << 16 | what << 8 | value
        self._queued += 1

    def _apply(self, what: int, value: int, pixel: int) -> None:
        if what in (MODE_ON, VERTICAL_CONTROL):
            control = self._registers[VERTICAL_CONTROL]
            self._registers[VERTICAL_CONTROL] = control | value if what == MODE_ON else value
            if (self._registers[VERTICAL_CONTROL] ^ control) & BITMAP:
                self._graphics.follow_mode(pixel)
        elif what == SCROLL:
            self._graphics.scroll = value
        elif what == PAIRS:
            self._graphics.shift_pairs(value != 0, pixel)
        elif what == ARMING:
            self.shifters.armed = value
        elif what == BORDER_SWITCH:
            self._in_border = value != 0
        elif what == COUNTING:
            self._counts = True
        else:
            if what == SPRITE_MULTICOLOR:
                self.shifters.lose_pairs(self._registers[what] ^ value)
            self._registers[what] = value

    def _span(self, first: int, last: int) -> None:
        if last - first > MASK_TOP + 1 and self.shifters.is_any_showing():
            # That sprite may show again in this line.
            self._piece(first, first + MASK_TOP + 1)
            first += MASK_TOP + 1
        if first < last:
            self._piece(first, last)

    def _piece(self, first: int, last: int) -> None:
        shown = self.shifters.shift_out(first, last)
        if self._paints:
            self._paint(shown & self._painted_sprites, first, last)
            return
        if shown and self._counts:
            self._collide(shown, first, last)
        self._graphics.skip(first, last)

    def _collide(self, shown: int, first: int, last: int) -> None:
        for number in range(8):
            if not shown >> number & 1 or not shown & ~(self.with_sprites & self.with_background):
                continue
            origin, opaque = self.shifters.origin[number], self.shifters.high[number] | self.shifters.low[number]
            if not self.with_background >> number & 1:
                width = min(last - origin, MASK_TOP + 1)
                if opaque & self._graphics.foreground(first, origin, width):
                    self.with_background |= 1 << number
            if shown & ~self.with_sprites:
                self._collide_with_others(number, shown, origin, opaque)

    def _collide_with_others(self, number: int, shown: int, origin: int, opaque: int) -> None:
        for other in range(number):
            distance = self.shifters.origin[other] - origin
            if shown >> other & 1 and -MASK_TOP <= distance <= MASK_TOP:
                theirs = self.shifters.high[other] | self.shifters.low[other]
                if opaque & theirs >> distance if distance >= 0 else theirs & opaque >> -distance:
                    self.with_sprites |= 1 << number | 1 << other

    def _paint(self, shown: int, first: int, last: int) -> None:
        self._graphics.paint(self._beneath, first, last)
        for pixel in range(first, last):
            self._pixels[pixel] = (self._registers[BORDER_COLOR] if self._in_border else self._beneath[pixel]) & 15
        for number in range(7, -1, -1):
            if shown >> number & 1 and not self._in_border:
                self._paint_sprite(number, last)

    def _paint_sprite(self, number: int, last: int) -> None:
        """One that is behind the foreground also lets it cover lower sprites, even those meant to be in front."""
        origin, is_behind = self.shifters.origin[number], self._registers[SPRITE_BEHIND] >> number & 1
        for pixel in range(origin, min(last, origin + MASK_TOP + 1)):
            bit = MASK_TOP - (pixel - origin)
            high, low = self.shifters.high[number] >> bit & 1, self.shifters.low[number] >> bit & 1
            if is_behind and (high or low) and self._beneath[pixel] & FOREGROUND:
                self._pixels[pixel] = self._beneath[pixel] & 15
            elif low:
                self._pixels[pixel] = self._registers[SPRITE_SHARED_COLORS + high] & 15
            elif high:
                self._pixels[pixel] = self._registers[SPRITE_COLORS + number] & 15
