"""Keeps the screens that a program scrolls away before it next waits."""

from collections import deque

from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.programs.memory import read_word
from knockbridge.harness.screens.geometry import COLUMNS
from knockbridge.harness.screens.screen import Screen, read_screen

_OUTPUT_VECTOR = 0x0326
_SCROLLS = (1, 2)  # in rows: a long line leaves the top in one piece
_CHANGED_ROWS = 3  # any scroll moves the others up unchanged
_MOST_SCREENS = 100_000


class Scrollback:
    """Looks whenever a row is about to be printed. That is the same moment on any firmware, however fast it is."""

    def __init__(self, backend: Backend) -> None:
        self.screens: deque[Screen] = deque()
        self._backend = backend
        self._last = read_screen(backend)
        backend.on_jump(read_word(backend, _OUTPUT_VECTOR), self._before_character)

    def _before_character(self, _: int) -> None:
        backend = self._backend
        if backend.read_ram(backend.model.cursor.column)[0] % COLUMNS or len(self.screens) == _MOST_SCREENS:
            return
        before, now = self._last, read_screen(backend)
        kept = now.codes[: -_CHANGED_ROWS * now.columns]
        if now.codes != before.codes and any(before.codes.startswith(kept, by * now.columns) for by in _SCROLLS):
            self.screens.append(before)
        self._last = now
