"""Playing in a colour terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from knockbridge.harness.play.front_end import FrontEnd, NoFrontEnd


@contextmanager
def open_terminal(asked_for: bool) -> Iterator[FrontEnd]:
    if not (os.isatty(0) and os.isatty(1)):
        raise NoFrontEnd(f"standard {'output' if os.isatty(0) else 'input'} is not a terminal")
    if os.environ.get("TERM") == "dumb" and not asked_for:
        raise NoFrontEnd("TERM is `dumb`, and --terminal tries it all the same")
    if sys.platform == "win32":
        from prompt_toolkit.output.windows10 import is_win_vt100_enabled

        if not is_win_vt100_enabled():
            raise NoFrontEnd("this console knows no escape sequences, as those before Windows 10")
    from knockbridge.harness.play.terminal.tty import Terminal

    with Terminal() as terminal:
        yield terminal
