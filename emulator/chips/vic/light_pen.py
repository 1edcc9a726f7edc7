"""The VIC's light pen: it latches the beam's place when its line falls, once in a frame."""

from knockbridge.emulator.chips.vic.layout import PIXEL_OF_X_0
from knockbridge.emulator.chips.vic.pixels.shifters import REPEATED_X, X_POSITIONS
from knockbridge.emulator.timing import Timing


class LightPen:
    STATE = (("is_down", True), ("fell", True), ("is_spent", True), ("x", 255), ("y", 255))

    def __init__(self, timing: Timing, lag: int) -> None:
        self._line_width = 8 * timing.cycles_per_line
        self._last_line = timing.lines - 1
        self._lag = lag
        self.is_down = self.fell = self.is_spent = False
        self.x = self.y = 0

    def begin_frame(self) -> bool:
        """True if it has latched, as it does when it is still down."""
        self.is_spent = self.is_down
        if self.is_down:
            self.x, self.y = 0xD5 if self._line_width > X_POSITIONS else 0xD1, 0
        return self.is_down

    def answer_fall(self, raster: int, cycle: int) -> bool:
        """True if it raises its flag. The last line does not latch, and the old NTSC chip latches in silence."""
        was_spent = self.is_spent
        self.fell, self.is_spent = False, True
        if was_spent or (raster == self._last_line and cycle > 0):
            return False
        x = 8 * cycle - PIXEL_OF_X_0
        if x < 0:
            x += min(self._line_width, X_POSITIONS)
        elif self._line_width > X_POSITIONS and x > REPEATED_X:
            x -= 8
        self.x, self.y = (x >> 1) + self._lag, raster & 255
        return self._line_width != X_POSITIONS
