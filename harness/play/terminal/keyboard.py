"""The terminal's keyboard, read by prompt_toolkit, with the keys named as `Event` names them."""

import select
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

_REST_OF_A_SEQUENCE = 0.05  # seconds; after that, an ESC was the key itself
_CONTROLS = {"c-m": "return", "c-j": "return", "c-i": "tab", "c-h": "backspace"}
_CONTROLS |= {"\r": "return", "\n": "return", "\t": "tab"}  # as they come in pasted text
_SHIFTED_FUNCTION_KEYS = {f"f{number + 12}": f"shift+f{number}" for number in range(1, 13)}


class Keyboard:
    def __init__(self, source: Input) -> None:
        self._source = source
        self._flush_at: float | None = None

    @contextmanager
    def raw_mode(self) -> Iterator[None]:
        with self._source.raw_mode():
            try:
                yield
            finally:  # keys meant for the game must not reach the shell
                while self._has_input(0) and self._source.read_keys():
                    pass

    def read(self, seconds: float) -> list[str]:
        """Waits for keys, for that long at most. Raises EOFError once the terminal has hung up."""
        if self._flush_at is not None:
            seconds = min(seconds, max(0, self._flush_at - time.monotonic()))
        presses = []
        if self._has_input(seconds):
            presses, self._flush_at = self._source.read_keys(), time.monotonic() + _REST_OF_A_SEQUENCE
        elif self._flush_at is not None and time.monotonic() >= self._flush_at:
            presses, self._flush_at = self._source.flush_keys(), None
        if self._source.closed:
            raise EOFError
        return _names(presses)

    def _has_input(self, seconds: float) -> bool:
        if sys.platform == "win32":
            from prompt_toolkit.eventloop.win32 import wait_for_handles

            return wait_for_handles([self._source.handle], round(seconds * 1000)) is not None
        return bool(select.select([self._source.fileno()], [], [], seconds)[0])


def _names(presses: Iterable[KeyPress]) -> list[str]:
    names: list[str] = []
    previous = ""
    keys = _keys(presses)
    for key in keys:
        if previous == "escape" and key == "[":  # a sequence that prompt_toolkit does not know, up to its letter
            names.pop()
            next((each for each in keys if each >= "@"), None)
        elif previous == "escape" and len(key) == 1 and "!" <= key <= "~":
            names[-1] = f"alt+{key}"
        elif (previous, key) not in (("c-m", "c-j"), ("\r", "\n")):
            names.append(_name(key))
        previous = key
    return names


def _keys(presses: Iterable[KeyPress]) -> Iterator[str]:
    """prompt_toolkit's names, and pasted text letter by letter."""
    for press in presses:
        if press.key == Keys.BracketedPaste:
            yield from press.data
        else:
            yield press.key.value if isinstance(press.key, Keys) else press.key


def _name(key: str) -> str:
    if name := _CONTROLS.get(key) or _SHIFTED_FUNCTION_KEYS.get(key):
        return name
    if key.startswith("c-") and len(key) == 3:
        return f"ctrl+{key[2]}"
    key = key.removeprefix("c-")  # CTRL does nothing to the cursor keys and their like
    return f"shift+{key[2:]}" if key.startswith("s-") else key
