"""Takes the terminal over, and gives it back as it was."""

import os
import signal
import sys
from contextlib import ExitStack, suppress
from typing import Self

from prompt_toolkit.input import create_input
from prompt_toolkit.output import create_output

from knockbridge.emulator.video.frame import Frame
from knockbridge.emulator.video.vdc_frame import VdcFrame
from knockbridge.harness.play.front_end import QUIT, Event, Help, Motion
from knockbridge.harness.play.terminal.cells import Picture, picture_of
from knockbridge.harness.play.terminal.keyboard import Keyboard
from knockbridge.harness.play.terminal.layout import Layout

# The alternate screen, no cursor and no wrapping; and the way back.
_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
_CLEAR = "\x1b[0m\x1b[2J"
_USUAL_SIZE = (80, 24)


class Terminal:
    def __init__(self) -> None:
        self._keyboard = Keyboard(create_input())
        self._output = create_output()
        self._giving_back = ExitStack()
        self._layout = Layout(sys.stdout.encoding)
        self._showing: tuple[Picture, Help] | None = None
        self._size = (0, 0)
        self._lines: list[str] = []

    def __enter__(self) -> Self:
        self._giving_back.enter_context(self._keyboard.raw_mode())
        self._giving_back.callback(self._write, _LEAVE)
        self._write(_ENTER)
        self._size = (0, 0)
        return self

    def __exit__(self, *_: object) -> None:
        self._giving_back.close()

    def show(self, frame: Frame | VdcFrame, help_line: Help) -> None:
        self._showing = (picture_of(frame), help_line)
        self._draw()

    def wait(self, seconds: float) -> list[Event]:
        if self._size != _size():
            self._draw()
        try:
            keys = self._keyboard.read(seconds)
        except (OSError, EOFError):
            return [Event(QUIT)]
        if "ctrl+z" in keys and sys.platform != "win32":
            self.__exit__()
            signal.raise_signal(signal.SIGTSTP)
            self.__enter__()
            return []
        # What comes all at once was pasted, or typed while the host was busy, and none of it may be dropped.
        return [Event(key, Motion.REPEAT if len(keys) == 1 else Motion.TAP) for key in keys]

    def _draw(self) -> None:
        if not self._showing:
            return
        output = ""
        if self._size != (size := _size()):
            self._size, self._lines, output = size, [], _CLEAR
        before, self._lines = self._lines, self._layout.lines(*self._showing, *size)
        for row, line in enumerate(self._lines):
            if [line] != before[row : row + 1]:
                output += f"\x1b[{row + 1}H{line}"
        self._write(output)

    def _write(self, text: str) -> None:
        with suppress(OSError):  # a terminal that has hung up ends the game at the next read
            self._output.write_raw(text)
            self._output.flush()


def _size() -> tuple[int, int]:
    with suppress(OSError):
        if all(size := os.get_terminal_size()):
            return size.columns, size.lines
    return _USUAL_SIZE
