"""The serial bus as the computer's second CIA sees it. Here no real drive is on it, so it only echoes.

A set of lines is a number with a bit for each line that is pulled low, placed as on that CIA's port.
"""

ATTENTION = 0x08
CLOCK = 0x10
DATA = 0x20
ALL_LINES = ATTENTION | CLOCK | DATA


class SerialLines:
    def __init__(self) -> None:
        self.pulled = 0  # by the computer
        # A program that calls a drive by itself, and not through the KERNAL, needs a real one to hear it.
        self.notes_calls = self.has_unheard_call = False

    def pull(self, lines: int, clock: int) -> None:
        self.pulled = lines
        self.has_unheard_call |= self.notes_calls and lines == ATTENTION | CLOCK

    def tell_drives(self, clock: int) -> None:
        """Of the lines as they are now."""

    def sense(self, clock: int) -> int:
        """The lines that anyone pulls."""
        return self.pulled

    def steady_until(self, clock: int, limit: int) -> int:
        """Until when `sense` is sure to give the same. The computer must not change a line before then."""
        return limit
