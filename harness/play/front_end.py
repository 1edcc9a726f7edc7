"""What play needs of a window or a terminal."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from knockbridge.emulator.video.frame import Frame
from knockbridge.emulator.video.vdc_frame import VdcFrame

QUIT = "ctrl+c"
PAD = "pad "  # before a direction or "fire"


class Motion(Enum):
    DOWN = auto()
    UP = auto()
    TAP = auto()  # a terminal does not tell when a key comes up
    REPEAT = auto()  # a tap that may come from a key held down


class Event(NamedTuple):
    """`key` is as printed on the user's keyboard: "a", "A", "£", "return", "f9", "shift+home", "alt+s"."""

    key: str
    motion: Motion = Motion.TAP


Help = tuple[tuple[str, str], ...]  # keys and what they do, the most needed first


class FrontEnd(Protocol):
    def show(self, frame: Frame | VdcFrame, help_line: Help) -> None:
        """Called only when one of the two has changed."""

    def wait(self, seconds: float) -> list[Event]:
        """Sleeps until there are events, for that long at most."""


class NoFrontEnd(Exception):
    """It cannot be opened here. The message says why."""
