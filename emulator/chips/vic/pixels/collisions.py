"""The VIC's two collision registers. The painter finds the collisions, in a line's record and as late as possible.

Only the first collision since a register was read raises its interrupt flag. A read keeps its register clear to the end
of the next cycle's pixels.
"""

from knockbridge.emulator.chips.vic.layout import ARMED, ARMED_LATER, BACKGROUND_FLAG, SHIFTING, SPRITE_FLAG
from knockbridge.emulator.chips.vic.pixels.painter import WIDEST_LINE, Painter
from knockbridge.emulator.timing import Timing


class Collisions:
    STATE = (
        *(("with_sprites", 255), ("with_background", 255), ("found_until", WIDEST_LINE)),
        *(("cleared", SPRITE_FLAG | BACKGROUND_FLAG), ("cleared_until", WIDEST_LINE)),
    )

    def __init__(self, timing: Timing) -> None:
        self._line_width = 8 * timing.cycles_per_line
        self.painter = Painter(timing)
        self.with_sprites = self.with_background = 0
        self.found_until = 0  # a pixel of the line under way
        self.cleared = self.cleared_until = 0  # the flags of the registers that were just read

    def could_raise(self) -> int:
        """The flags that the next collision would raise."""
        return (
            self.cleared | (0 if self.with_sprites else SPRITE_FLAG) | (0 if self.with_background else BACKGROUND_FLAG)
        )

    def clear(self, flag: int, pixel: int) -> None:
        self.cleared |= flag
        self.cleared_until = pixel

    def has_sprites(self, record: bytearray) -> bool:
        return record[ARMED] | record[ARMED_LATER] | record[SHIFTING] != 0

    def has_work(self, record: bytearray) -> bool:
        return self.has_sprites(record) or self.cleared != 0

    def next_sprite_pixel(self, record: bytearray, pixel: int) -> int:
        """In a line with no writes: the first from there on that is still to be looked at and may show a sprite."""
        return max(self.painter.shifters.first_start(record, max(pixel, self.found_until)), pixel)

    def may_raise(self, record: bytearray, pixel: int) -> bool:
        """Whether `find` might raise a flag. It changes nothing."""
        if self.cleared:
            return True
        with_sprites, with_background, found_until = self.with_sprites, self.with_background, self.found_until
        flags = self._find(record, pixel)
        self.with_sprites, self.with_background, self.found_until = with_sprites, with_background, found_until
        return flags != 0

    def find(self, record: bytearray, pixel: int) -> int:
        """Up to that pixel. Returns the flags to raise."""
        flags = 0
        if self.cleared and pixel >= self.cleared_until:
            flags = self._find(record, self.cleared_until)
            if self.cleared & SPRITE_FLAG:
                self.with_sprites = 0
            if self.cleared & BACKGROUND_FLAG:
                self.with_background = 0
            self.cleared = self.cleared_until = 0
        return flags | self._find(record, pixel)

    def end_line(self, record: bytearray, following: bytearray) -> int:
        """Finds the rest, and leaves the sprites' state in the next line's record. Returns the flags to raise."""
        flags = self.find(record, self._line_width)
        if self.has_sprites(record):
            self.painter.hand_over(record, following)
        return flags

    def pass_quiet_line(self, record: bytearray, following: bytearray) -> None:
        """`end_line` for one that the forecast has cleared."""
        self.painter.shifters.hand_over_whole(record, following)

    def _find(self, record: bytearray, pixel: int) -> int:
        first, self.found_until = self.found_until, max(self.found_until, pixel)
        if pixel <= first or not self.has_sprites(record):
            return 0
        painter, were_clear = self.painter, self.could_raise() & ~self.cleared
        painter.with_sprites, painter.with_background = self.with_sprites, self.with_background
        painter.collide(record, first, min(pixel, self._line_width))
        self.with_sprites, self.with_background = painter.with_sprites, painter.with_background
        return were_clear & ~self.could_raise()
