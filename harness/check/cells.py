"""An expected screen: building it from runs of text, and finding where a real one differs."""

from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter
from typing import Protocol, Self

from knockbridge.disk.petscii import code_of, screen_character, to_screen_code

COLUMNS, ROWS = 40, 25
BLANK = 0x20
_REVERSE = 0x80


class Dump(Protocol):
    """Screen codes and colours, 1,000 of each."""

    @property
    def codes(self) -> bytes: ...
    @property
    def colors(self) -> bytes: ...


# Never changed, but a frozen dataclass takes three times as long to make.
@dataclass(slots=True, unsafe_hash=True)
class Run:
    """Cells side by side."""

    codes: bytes = b""
    colors: bytes = b""

    def __add__(self, other: "Run") -> "Run":
        return Run(self.codes + other.codes, self.colors + other.colors)

    def __len__(self) -> int:
        return len(self.codes)


Block = tuple[Run, ...]
_CODES, _COLORS = attrgetter("codes"), attrgetter("colors")


@lru_cache(maxsize=4096)
def text(characters: str, color: int, reverse: bool = False) -> Run:
    """Cells in the upper-case character set. Graphics are written as their Unicode look-alikes."""
    codes = bytes(to_screen_code(code_of(character)) | _REVERSE * reverse for character in characters.lower())
    return Run(codes, bytes([color]) * len(codes))


def side_by_side(*blocks: Block) -> Block:
    return tuple(Run(b"".join(map(_CODES, runs)), b"".join(map(_COLORS, runs))) for runs in zip(*blocks, strict=True))


@dataclass(slots=True)
class Cells:
    codes: bytearray
    colors: bytearray

    @classmethod
    def filled(cls, code: int, color: int) -> Self:
        return cls(bytearray([code]) * (ROWS * COLUMNS), bytearray([color]) * (ROWS * COLUMNS))

    def copy(self) -> "Cells":
        return Cells(self.codes.copy(), self.colors.copy())

    def paste(self, row: int, column: int, lines: Block) -> None:
        start = row * COLUMNS + column
        codes, colors = memoryview(self.codes), memoryview(self.colors)  # which take bytes without a copy
        for line in lines:
            end = start + len(line.codes)
            codes[start:end] = line.codes
            colors[start:end] = line.colors
            start += COLUMNS


@dataclass(frozen=True, slots=True)
class Difference:
    """What differs, as in "row 21", and how it reads on each side."""

    subject: str
    expected: str
    actual: str
    others: tuple["Difference", ...] = ()


_INKED = bytes(0 if code == BLANK else 0x0F for code in range(256))


def agree(expected: Cells, actual: Dump) -> bool:
    """A blank cell shows no colour, so its colour is not compared."""
    if expected.codes != actual.codes:
        return False
    if expected.colors == actual.colors:
        return True
    inked = int.from_bytes(actual.codes.translate(_INKED))
    return not (int.from_bytes(expected.colors) ^ int.from_bytes(actual.colors)) & inked


def difference(expected: Cells, actual: Dump) -> Difference | None:
    """The rows that differ in their text, or else in reverse, or else in colour."""
    if agree(expected, actual):
        return None
    codes, colors = actual.codes, actual.colors
    for subject, show in _ASPECTS:
        rows = []
        for row in range(ROWS):
            wanted = show(_row(expected.codes, row), _row(expected.colors, row))
            found = show(_row(codes, row), _row(colors, row))
            if wanted != found:
                rows.append(Difference(subject.format(row), wanted, found))
        if rows:
            return replace(rows[0], others=tuple(rows[1:]))
    return Difference("the screen codes differ", expected.codes.hex(), codes.hex())


def _row(cells: bytes | bytearray, row: int) -> bytes:
    return bytes(cells[row * COLUMNS : (row + 1) * COLUMNS])


def _characters(codes: bytes, _: bytes) -> str:
    return "".join(screen_character(code, False) for code in codes)


def _reverses(codes: bytes, _: bytes) -> str:
    return "".join("#" if code & _REVERSE else "." for code in codes)


def _colors(codes: bytes, colors: bytes) -> str:
    return "".join(" " if code == BLANK else f"{color & 0x0F:x}" for code, color in zip(codes, colors, strict=True))


_ASPECTS = (
    ("row {} differs", _characters),
    ("the reverse cells of row {} differ", _reverses),
    ("the colours of row {} differ", _colors),
)
