"""The eight sprites' shift registers, over one recorded line.

A sprite that is armed starts to shift when the beam reaches its X. Around its DMA slot it is held for twelve pixels, in
which it repeats its last pixel, stops, and takes its next three bytes. What a sprite shows in a span of pixels is kept
as two *planes*, a high and a low bit for each pixel from its `origin` on. High alone is the sprite's own colour.
"""

from knockbridge.emulator.blocks import copy_block, zeros_below
from knockbridge.emulator.chips.vic.layout import (
    ARMED,
    PIXEL_OF_X_0,
    SHIFTERS,
    SHIFTING,
    SPRITE_DATA,
    SPRITE_MULTICOLOR,
    SPRITE_WIDE,
    SPRITE_X,
    SPRITE_X_HIGH,
)
from knockbridge.emulator.chips.vic.pixels.graphics import MASK_TOP
from knockbridge.emulator.chips.vic.sprite_dma import POINTER_OFFSET
from knockbridge.emulator.timing import Timing

WIDTH = 24
PAIR_SLACK = 4  # by which switching to multicolour on the way can lengthen a sprite
HELD_FROM = 3  # pixels after the slot begins
HELD_FOR = 12
RELOAD_AFTER = 7
X_POSITIONS = 512
REPEATED_X = 0x180  # a line of 520 pixels passes these eight positions twice
NOWHERE = -1
ALL_PIXELS = (2 << MASK_TOP) - 1

# Groups of so many bits, with as many between them.
EVERY_16 = 0xFFFF0000FFFF
EVERY_8 = 0x00FF00FF00FF
EVERY_4 = 0x0F0F0F0F0F0F
EVERY_2 = 0x333333333333
EVERY_1 = 0x555555555555

# The bits of a sprite's `state`.
PIXEL = 0x03
SHOWING = 0x04
SHIFTS_NEXT = 0x08  # a wide sprite shifts at every other pixel
TAKES_PAIR = 0x10  # and a multicolour sprite takes its pixel at every other shift


class Shifters:
    def __init__(self, timing: Timing, registers: bytearray) -> None:
        self._line_width = 8 * timing.cycles_per_line
        self._registers = self._record = registers
        slots = [8 * (timing.sprite_dma_cycle + POINTER_OFFSET + 2 * number) for number in range(8)]
        self._held_from = [(slot + HELD_FROM) % self._line_width for slot in slots]
        self._reload_at = [(slot + HELD_FROM + RELOAD_AFTER) % self._line_width for slot in slots]
        self.armed = 0
        self._bits = [0] * 8
        self._state = [0] * 8
        # What `_follow_places` found. A sprite is fresh if it shows what was fetched in the same line.
        self._known_sizes = self._known_lows = self.overlapping = self.shown_fresh = self.absent = 0
        self._are_whole = True
        self.starts = [0] * 8
        self._ends = [0] * 8
        self.neighbors = [0] * 8  # for each sprite, those that it overlaps
        self.origin = [0] * 8
        self.high = [0] * 8
        self.low = [0] * 8

    def begin_line(self, record: bytearray) -> None:
        self._record = record
        self.armed = record[ARMED]
        for number in range(8):
            self._bits[number] = self._three_bytes(SHIFTERS + 4 * number)
            self._state[number] = record[SHIFTERS + 4 * number + 3]

    def hand_over(self, record: bytearray) -> None:
        """To the next line's record."""
        for number in range(8):
            is_showing = self._state[number] & SHOWING != 0 and self._bits[number] | self._state[number] & PIXEL != 0
            if is_showing or self.armed >> number & 1:
                for index in range(3):
                    record[SHIFTERS + 4 * number + index] = self._bits[number] >> 16 - 8 * index & 255
            if is_showing:
                record[SHIFTERS + 4 * number + 3] = self._state[number]
                record[SHIFTING] = True

    def are_whole(self, record: bytearray) -> bool:
        """Where no sprite moves: whether each shows in one piece, away from its slot and the line's end."""
        self._follow_places(record)
        return self._are_whole

    def within(self, sprites: int, first: int, last: int) -> int:
        """Those of them that reach into that span of such a line."""
        left, found = sprites & ~self.absent, 0
        while left:
            number = zeros_below(left)
            found |= (self.starts[number] < last and first < self._ends[number]) << number
            left &= left - 1
        return found

    def show_whole(self, record: bytearray, sprites: int, first: int, last: int) -> int:
        """What `shift_out` would give for sprites that are `within` that span, though each keeps its origin."""
        self._record, shown = record, 0
        while sprites:
            number = zeros_below(sprites)
            is_fresh = self.shown_fresh >> number & 1
            self._bits[number] = self._three_bytes(SPRITE_DATA + 3 * number if is_fresh else SHIFTERS + 4 * number)
            if self._bits[number]:
                self._show_whole(number, self.starts[number])
                self._keep_span(number, first, last)
                shown |= 1 << number
            sprites &= sprites - 1
        return shown

    def _keep_span(self, number: int, first: int, last: int) -> None:
        from_first = ALL_PIXELS >> max(first - self.origin[number], 0)
        from_last = ALL_PIXELS >> min(last - self.origin[number], MASK_TOP + 1)
        self.high[number] &= from_first & ~from_last
        self.low[number] &= from_first & ~from_last

    def first_start(self, record: bytearray, pixel: int) -> int:
        """In a line in which no sprite moves: where the first begins, of those that may reach that pixel."""
        first, are_whole = self._line_width, self.are_whole(record)
        for number in range(8):
            end = self._ends[number] if are_whole else self.starts[number] + MASK_TOP
            if (record[ARMED] & ~self.absent) >> number & 1 and end >= pixel:
                first = min(first, self.starts[number])
        return first

    def hand_over_whole(self, record: bytearray, following: bytearray) -> None:
        """What `hand_over` would give after such a line."""
        loaded = record[ARMED] & ~self.shown_fresh
        while loaded:
            number = zeros_below(loaded)
            copy_block(following, SHIFTERS + 4 * number, record, SPRITE_DATA + 3 * number, 3)
            loaded &= loaded - 1

    def _follow_places(self, record: bytearray) -> None:
        """Most lines have their sprites where the line before had them."""
        sizes, lows = record[ARMED] << 16 | record[SPRITE_X_HIGH] << 8 | record[SPRITE_WIDE], 0
        for number in range(7):
            lows = lows << 8 | record[SPRITE_X + 2 * number]
        sizes = sizes << 8 | record[SPRITE_X + 14]
        if sizes == self._known_sizes and lows == self._known_lows:
            return
        self._known_sizes, self._known_lows = sizes, lows
        self._are_whole, self.overlapping, self.shown_fresh, self.absent = True, 0, 0, 0
        for number in range(8):
            if record[ARMED] >> number & 1:
                self._place(number, record)

    def _place(self, number: int, record: bytearray) -> None:
        start = self.starts[number] = self.start_of(number, record, 0)
        if start == NOWHERE:
            self.absent |= 1 << number
            return
        end = self._ends[number] = start + (WIDTH << (record[SPRITE_WIDE] >> number & 1)) + PAIR_SLACK
        meets_slot = self._is_held(number, start) or start < self._held_from[number] <= end
        if meets_slot or end >= self._line_width or start != self.start_of(number, record, self._line_width):
            self._are_whole = False
        if start > self._reload_at[number]:
            self.shown_fresh |= 1 << number
        self.neighbors[number] = 0
        for other in range(number):
            if (record[ARMED] & ~self.absent) >> other & 1 and self.starts[other] < end and start < self._ends[other]:
                self.overlapping |= 1 << number | 1 << other
                self.neighbors[number] |= 1 << other
                self.neighbors[other] |= 1 << number

    def is_any_showing(self) -> bool:
        states = 0
        for number in range(8):
            states |= self._state[number]
        return states & SHOWING != 0

    def lose_pairs(self, sprites: int) -> None:
        """Switching multicolour on or off resets their flip-flop."""
        for number in range(8):
            if sprites >> number & 1:
                self._state[number] &= ~TAKES_PAIR

    def shift_out(self, first: int, last: int) -> int:
        """Returns the sprites that have pixels in the span, in which none may show twice."""
        shown = 0
        for number in range(8):
            reload = self._reload_at[number]
            self.origin[number] = NOWHERE
            if first <= reload < last:
                self._run(number, first, reload)
                self._state[number] = 0
                self._bits[number] = self._three_bytes(SPRITE_DATA + 3 * number)
                self._run(number, reload, last)
            else:
                self._run(number, first, last)
            if self.origin[number] != NOWHERE:
                shown |= 1 << number
        return shown

    def start_of(self, number: int, registers: bytearray, first: int) -> int:
        """The pixel at which the beam reaches its X; after `first` if it does so twice."""
        x = registers[SPRITE_X + 2 * number] | (registers[SPRITE_X_HIGH] >> number & 1) << 8
        if x >= self._line_width:
            return NOWHERE
        pixel = x + PIXEL_OF_X_0
        if self._line_width > X_POSITIONS and (x >= REPEATED_X + 8 or (x >= REPEATED_X and pixel < first)):
            pixel += 8
        return pixel - self._line_width if pixel >= self._line_width else pixel

    def _three_bytes(self, at: int) -> int:
        return self._record[at] << 16 | self._record[at + 1] << 8 | self._record[at + 2]

    def _is_held(self, number: int, pixel: int) -> bool:
        since = pixel - self._held_from[number]
        return 0 <= since < HELD_FOR or since + self._line_width < HELD_FOR

    def _run(self, number: int, first: int, last: int) -> None:
        if not self._state[number] & SHOWING:
            if not (self._bits[number] and self.armed >> number & 1):
                return
            start = self.start_of(number, self._registers, first)
            if self._is_held(number, start):
                start = self.start_of(number, self._registers, max(first, start + 1))
            if not first <= start < last or self._is_held(number, start):
                return
            end = start + (WIDTH << (self._registers[SPRITE_WIDE] >> number & 1))
            if end < last and not start < self._held_from[number] <= end:
                self._show_whole(number, start)
                return
            first, self._state[number] = start, SHOWING | SHIFTS_NEXT | TAKES_PAIR
        self.origin[number], self.high[number], self.low[number] = first, 0, 0
        pixel, last = first, min(last, first + MASK_TOP + 1)
        while pixel < last:
            if not (self._bits[number] or self._state[number] & PIXEL):
                self._state[number] = 0
                return
            if not self._is_held(number, pixel):
                if count := self._shift_pairs(number, pixel, last):
                    pixel += count
                    continue
                self._shift(number)
            value = self._state[number] & PIXEL
            self.high[number] |= (value >> 1) << MASK_TOP - (pixel - first)
            self.low[number] |= (value & 1) << MASK_TOP - (pixel - first)
            pixel += 1

    def _shift(self, number: int) -> None:
        state, bits = self._state[number], self._bits[number]
        if state & SHIFTS_NEXT:
            if not self._registers[SPRITE_MULTICOLOR] >> number & 1:
                state = state & ~PIXEL | bits >> 22 & 2
            elif state & TAKES_PAIR:
                state = state & ~(PIXEL | TAKES_PAIR) | bits >> 22
            else:
                state |= TAKES_PAIR
            self._bits[number] = bits << 1 & 0xFFFFFF
        is_wide = self._registers[SPRITE_WIDE] >> number & 1
        self._state[number] = state ^ SHIFTS_NEXT if is_wide else state | SHIFTS_NEXT

    def _shift_pairs(self, number: int, pixel: int, last: int) -> int:
        """What `_shift` would give for as many pairs of bits as it can, if one begins here. Returns the pixels."""
        bits, state, wide = self._bits[number], self._state[number], self._registers[SPRITE_WIDE] >> number & 1
        in_step = SHIFTS_NEXT | (TAKES_PAIR if self._registers[SPRITE_MULTICOLOR] >> number & 1 else 0)
        if not bits or state & in_step != in_step:
            return 0
        room = (min(last, self._held_from[number]) if pixel < self._held_from[number] else last) - pixel
        shifts = min(room >> wide, WIDTH - zeros_below(bits)) & ~1
        if shifts:
            self._add_to_planes(number, bits >> WIDTH - shifts << WIDTH - shifts, pixel)
            last_bit = MASK_TOP + 1 - (pixel + (shifts << wide) - self.origin[number])
            value = (self.high[number] >> last_bit & 1) << 1 | self.low[number] >> last_bit & 1
            self._bits[number], self._state[number] = (bits & 0xFFFFFF >> shifts) << shifts, state & ~PIXEL | value
        return shifts << wide

    def _show_whole(self, number: int, start: int) -> None:
        """What `_shift` would give when nothing changes on the way."""
        self.origin[number], self.high[number], self.low[number] = start, 0, 0
        self._add_to_planes(number, self._bits[number], start)
        self._bits[number] = 0

    def _add_to_planes(self, number: int, bits: int, pixel: int) -> None:
        high, low, width = bits, 0, WIDTH
        if self._registers[SPRITE_MULTICOLOR] >> number & 1:
            high, low = (high >> 1 & 0x555555) * 3, (high & 0x555555) * 3
        if self._registers[SPRITE_WIDE] >> number & 1:
            high, low, width = self.doubled(high), self.doubled(low), 2 * WIDTH
        self.high[number] |= high << MASK_TOP + 1 - width >> pixel - self.origin[number]
        self.low[number] |= low << MASK_TOP + 1 - width >> pixel - self.origin[number]

    def doubled(self, plane: int) -> int:
        """Each bit twice."""
        plane = (plane | plane << 16) & EVERY_16
        plane = (plane | plane << 8) & EVERY_8
        plane = (plane | plane << 4) & EVERY_4
        plane = (plane | plane << 2) & EVERY_2
        return ((plane | plane << 1) & EVERY_1) * 3
