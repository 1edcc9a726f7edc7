"""Takes the terminal over, and gives it back as it was."""

import codecs
import os
import select
import signal
import sys
import termios
import tty
from contextlib import suppress
from typing import Self

from knockbridge.emulator.video.frame import Frame
from knockbridge.emulator.video.vdc_frame import VdcFrame
from knockbridge.harness.play.front_end import QUIT, Event, Help, Motion
from knockbridge.harness.play.terminal.cells import Picture, picture_of
from knockbridge.harness.play.terminal.escapes import is_cut_short, keys_in
from knockbridge.harness.play.terminal.layout import Layout

_INPUT, _OUTPUT = 0, 1
# The alternate screen, no cursor and no wrapping; and the way back.
_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
_CLEAR = "\x1b[0m\x1b[2J"
_REST_OF_A_SEQUENCE = 0.05  # seconds; after that, an ESC was the key itself
_USUAL_SIZE = (80, 24)


class Terminal:
    def __init__(self) -> None:
        self._settings = termios.tcgetattr(_INPUT)
        self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("ignore")
        self._layout = Layout(sys.stdout.encoding)
        self._showing: tuple[Picture, Help] | None = None
        self._size = (0, 0)
        self._lines: list[str] = []

    def __enter__(self) -> Self:
        tty.setraw(_INPUT, termios.TCSANOW)
        self._write(_ENTER)
        self._size = (0, 0)
        return self

    def __exit__(self, *_: object) -> None:
        self._write(_LEAVE)
        with suppress(termios.error):  # it has hung up
            termios.tcflush(_INPUT, termios.TCIFLUSH)  # keys meant for the game must not reach the shell
            termios.tcsetattr(_INPUT, termios.TCSANOW, self._settings)

    def show(self, frame: Frame | VdcFrame, help_line: Help) -> None:
        self._showing = (picture_of(frame), help_line)
        self._draw()

    def wait(self, seconds: float) -> list[Event]:
        if self._size != _size():
            self._draw()
        try:
            text = self._read(seconds)
            while is_cut_short(text) and (rest := self._read(_REST_OF_A_SEQUENCE)):
                text += rest
        except (OSError, EOFError):
            return [Event(QUIT)]
        keys = keys_in(text)
        if "ctrl+z" in keys:
            self._suspend()
            return []
        # What comes all at once was pasted, or typed while the host was busy, and none of it may be dropped.
        return [Event(key, Motion.REPEAT if len(keys) == 1 else Motion.TAP) for key in keys]

    def _read(self, seconds: float) -> str:
        if not select.select([_INPUT], [], [], seconds)[0]:
            return ""
        if not (data := os.read(_INPUT, 65536)):
            raise EOFError
        return self._decoder.decode(data)

    def _suspend(self) -> None:
        self.__exit__()
        signal.raise_signal(signal.SIGTSTP)
        self.__enter__()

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
        data = text.encode(sys.stdout.encoding, "replace")
        with suppress(OSError):  # a terminal that has hung up ends the game at the next read
            while data:
                select.select([], [_OUTPUT], [])
                data = data[os.write(_OUTPUT, data) :]


def _size() -> tuple[int, int]:
    with suppress(OSError):
        if all(size := os.get_terminal_size(_OUTPUT)):
            return size.columns, size.lines
    return _USUAL_SIZE
