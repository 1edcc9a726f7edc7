"""A rectangle of the screen."""

import re
from dataclasses import dataclass

from knockbridge.disk.errors import InputError
from knockbridge.harness.screens.geometry import COLUMNS, ROWS, WIDE_COLUMNS

# These very objects mean "all that the screen has", which may be more. An equal range that is given means itself.
_ALL_ROWS, _ALL_COLUMNS = range(ROWS), range(COLUMNS)


@dataclass(frozen=True)
class Region:
    """Rows and columns count from 0. Each is a number or a range: `Region(24)`, `Region(0, range(30, 40))`."""

    rows: int | range = _ALL_ROWS
    columns: int | range = _ALL_COLUMNS

    def __post_init__(self) -> None:
        self.check_is_within(ROWS, WIDE_COLUMNS)

    def check_is_within(self, rows: int, columns: int) -> None:
        for given, limit, name in ((self.rows, rows, "rows"), (self.columns, columns, "columns")):
            span = _span(given, limit)
            if not span or span.step != 1 or span.start < 0 or span.stop > limit:
                raise InputError(f"the screen's {name} are 0 to {limit - 1}, not {_words(span)}")

    def __str__(self) -> str:
        named = ((self.rows, "row"), (self.columns, "column"))
        spans = [(_span(given, 0), name) for given, name in named if not _is_all(given)]
        return ", ".join(f"{name}{'s' * (len(span) > 1)} {_words(span)}" for span, name in spans) or "the whole screen"


def cells_by_row(region: Region, rows: int = ROWS, columns: int = COLUMNS) -> list[range]:
    """On a screen of that size. What lies beyond its edges is left out."""
    across = _span(region.columns, columns)
    starts = [row * columns for row in _span(region.rows, rows) if row < rows]
    return [range(start, start + columns)[across.start : across.stop] for start in starts]


def parse_region(word: str) -> Region:
    """As scripts write it: `24`, `3-5`, or with columns `0:30-39`."""
    found = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?(?::([0-9]{1,3})(?:-([0-9]{1,3}))?)?", word)
    if not found:
        raise InputError(f"{word!r} is not a region such as 24, 3-5 or 0:30-39")
    top, bottom, left, right = found.groups()
    columns = range(int(left), int(right or left) + 1) if left else _ALL_COLUMNS
    return Region(range(int(top), int(bottom or top) + 1), columns)


def _is_all(value: int | range) -> bool:
    return value is _ALL_ROWS or value is _ALL_COLUMNS


def _span(value: int | range, whole: int) -> range:
    if _is_all(value):
        return range(whole)
    return value if isinstance(value, range) else range(value, value + 1)


def _words(span: range) -> str:
    return str(span.start) if len(span) == 1 else f"{span.start} to {span.stop - 1}"
