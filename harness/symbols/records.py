"""What every format is read into. An address above $FFFF holds its bank from bit 16 on."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

BANK_SIZE = 0x10000


class Meaning(Enum):
    """What a name stands for. Where several share an address, the earliest kind names it."""

    ROUTINE = auto()
    LABEL = auto()
    UNKNOWN = auto()  # the format does not tell labels from constants
    CONSTANT = auto()


class Symbol(NamedTuple):
    name: str  # with its scopes, joined by dots
    value: int
    meaning: Meaning = Meaning.UNKNOWN
    size: int = 0  # 0 if the format does not say
    bank: int | None = None  # where the format gives one apart from the value
    module: str = ""  # tells apart the private names of two source files
    drive: int = 0  # the drive in whose memory it lies; 0 is the computer


class Content(Enum):
    """What a source line put into memory."""

    INSTRUCTION = auto()  # exactly one
    CODE = auto()  # any number of instructions, as from a line of C
    DATA = auto()
    UNKNOWN = auto()  # such as the call of a macro


class Span(NamedTuple):
    """The bytes from `start` up to `end` that one source line made, at the address where they run."""

    start: int
    end: int
    file: str
    line: int
    content: Content = Content.UNKNOWN
    segment: str = ""  # spans of two segments may share addresses, as overlays do
    bank: int | None = None
    in_macro: bool = False  # it is in a macro's body, and another span has the line that calls the macro
    in_library: bool = False

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass
class Contents:
    """All that one file says."""

    symbols: list[Symbol] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)
    known_bytes: dict[int, int] = field(default_factory=dict)  # by the address to which they are loaded
    output_sizes: dict[str, int] = field(default_factory=dict)  # by the name of each file that the linker wrote
    warnings: list[str] = field(default_factory=list)


class BadLine(Exception):
    """A line of a symbol file cannot be understood."""

    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"{number}: {cause}")
