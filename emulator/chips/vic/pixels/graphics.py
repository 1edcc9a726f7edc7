"""The VIC's graphics sequencer, over one recorded line: text and bitmaps, in all eight modes.

Every eight pixels, at the fine scroll's offset, it loads a column. The column's pixels are kept as two *planes*, a high
and a low bit for each, with the first pixel on top. The high bit is the foreground, which sprites collide with.
"""

from knockbridge.emulator.chips.vic.layout import (
    BACKGROUND_COLORS,
    BITMAP,
    CODE_BEFORE,
    CODES,
    COLOR_BEFORE,
    COLORS,
    COLUMNS,
    EXTENDED_COLOR,
    FINE_SCROLL,
    FIRST_TEXT_PIXEL,
    HORIZONTAL_CONTROL,
    MULTICOLOR,
    SHAPES,
    VERTICAL_CONTROL,
)

MASK_TOP = 59  # in a mask of pixels, the bit of the first
BLACK = 0
FOREGROUND = 0x10  # beside a pixel's colour
IN_PAIRS = 8  # the bit of colour RAM that makes a character multicolour


class Graphics:
    def __init__(self, registers: bytearray) -> None:
        self._registers = self._record = registers
        self.scroll = 0
        self._shifts_pairs = False  # multicolour, as the shift register has it: the colours follow sooner
        self._loaded_at = self._shape = self._code = self._color = self._planes = 0
        self._ninth = 0  # pairs that are out of step reach one pixel further, which shows if the next load is late

    def begin_line(self, record: bytearray) -> None:
        self._record = record
        self.scroll = record[HORIZONTAL_CONTROL] & FINE_SCROLL
        self._shifts_pairs = record[HORIZONTAL_CONTROL] & MULTICOLOR != 0
        self._load(0)

    def skip(self, first: int, last: int) -> None:
        """Goes over those pixels without painting them."""
        latest = self._next_load(last - 8)
        if latest >= first:
            self._load(latest)

    def foreground(self, first: int, origin: int, count: int) -> int:
        """A mask of the pixels from `origin` on. The sequencer itself stands at `first`, and stays there."""
        load = self._next_load(first)
        kept = min(load - self._loaded_at, 8)
        mask = self._at_offset(self._planes >> 8 & (0xFF00 >> kept), self._loaded_at - origin)
        if self._ninth & 2 and load > self._loaded_at + 8:
            mask |= self._at_offset(0x80, self._loaded_at + 8 - origin)
        load = self._next_load(max(load, origin - 7, FIRST_TEXT_PIXEL))
        while load < min(origin + count, FIRST_TEXT_PIXEL + 8 * COLUMNS):
            column = (load - FIRST_TEXT_PIXEL) >> 3
            if self._record[SHAPES + column]:
                planes = self._planes_of(self._record[SHAPES + column], self._record[COLORS + column])
                mask |= self._at_offset(planes >> 8, load - origin)
            load += 8
        return mask

    def paint(self, pixels: bytearray, first: int, last: int) -> None:
        for pixel in range(first, last):
            if pixel & 7 == self.scroll:
                self._load(pixel)
            value = self._value_at(pixel)
            pixels[pixel] = self._color_of(value) & 15 | (FOREGROUND if value & 2 else 0)

    def follow_mode(self, pixel: int) -> None:
        """Bitmap mode has come or gone, and with it perhaps the pairs. Those stay in step with the column."""
        held, done = self._value_at(pixel - 1), pixel - self._loaded_at
        if not self._shifts_pairs or self._color & IN_PAIRS:
            return
        self._planes, self._ninth = self._planes_of(self._shape, self._color), 0
        if done & 1 and done < 8 and self._has_pairs(self._color):
            self._hold(done, 3 if held else 0)  # a plain character's pixel has both bits set

    def shift_pairs(self, on: bool, pixel: int) -> None:
        """When pairs begin within a column, the pixel before is repeated once, and the pairs count from there."""
        held, done = self._value_at(pixel - 1), pixel - self._loaded_at
        if on == self._shifts_pairs:
            return
        self._shifts_pairs = on
        self._planes, self._ninth = self._planes_of(self._shape, self._color), 0
        if on and done <= 8 and self._has_pairs(self._color):
            planes = self._planes_of(self._shape << done + 1 & 255, self._color)
            self._planes = planes >> 8 >> done + 1 << 8 | (planes & 255) >> done + 1
            self._ninth = held if done == 8 else (planes >> 8 + done & 1) << 1 | planes >> done & 1
            if done < 8:
                self._hold(done, held)

    def _hold(self, index: int, value: int) -> None:
        bit = 7 - index
        self._planes = self._planes & ~(0x101 << bit) | (value >> 1 << 8 | value & 1) << bit

    def _next_load(self, pixel: int) -> int:
        return pixel + ((self.scroll - pixel) & 7)

    def _load(self, pixel: int) -> None:
        column = min((pixel - FIRST_TEXT_PIXEL) >> 3, COLUMNS)
        self._loaded_at = pixel
        self._shape = self._record[SHAPES + column] if 0 <= column < COLUMNS else 0
        self._code = self._record[CODE_BEFORE if column < 0 else CODES + min(column, COLUMNS - 1)]
        self._color = self._record[COLOR_BEFORE if column < 0 else COLORS + min(column, COLUMNS - 1)]
        self._planes, self._ninth = self._planes_of(self._shape, self._color), 0

    def _has_pairs(self, color: int) -> bool:
        return self._registers[VERTICAL_CONTROL] & BITMAP != 0 or color & IN_PAIRS != 0

    def _planes_of(self, shape: int, color: int) -> int:
        if not (self._shifts_pairs and self._has_pairs(color)):
            return shape << 8
        high, low = shape & 0xAA, shape & 0x55
        return (high | high >> 1) << 8 | low | low << 1

    def _at_offset(self, plane: int, offset: int) -> int:
        if not -8 < offset <= MASK_TOP:
            return 0
        if offset < 0:
            return (plane << -offset & 255) << MASK_TOP - 7
        return plane << MASK_TOP - 7 >> offset

    def _value_at(self, pixel: int) -> int:
        bit = 7 - (pixel - self._loaded_at)
        if 0 <= bit < 8:
            return (self._planes >> 8 + bit & 1) << 1 | self._planes >> bit & 1
        return self._ninth if bit == -1 else 0

    def _color_of(self, value: int) -> int:
        control, is_multicolor = self._registers[VERTICAL_CONTROL], self._registers[HORIZONTAL_CONTROL] & MULTICOLOR
        if control & EXTENDED_COLOR:
            if control & BITMAP or is_multicolor:
                return BLACK
            return self._color if value & 2 else self._registers[BACKGROUND_COLORS + (self._code >> 6)]
        if control & BITMAP:
            if not is_multicolor:
                return self._code >> 4 if value & 2 else self._code
            if value in (1, 2):
                return self._code >> 4 if value == 1 else self._code
            return self._color if value else self._registers[BACKGROUND_COLORS]
        if is_multicolor and self._color & IN_PAIRS:
            return self._color & 7 if value == 3 else self._registers[BACKGROUND_COLORS + value]
        return self._color if value & 2 else self._registers[BACKGROUND_COLORS]
