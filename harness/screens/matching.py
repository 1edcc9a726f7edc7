"""Finds text or a pattern on a screen."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from knockbridge.disk.errors import InputError
from knockbridge.harness.screens.expected_text import as_searched, as_shown, check_fits
from knockbridge.harness.screens.geometry import BLANK
from knockbridge.harness.screens.region import Region, cells_by_row

if TYPE_CHECKING:
    from knockbridge.harness.screens.screen import Screen

COLORS = (
    *("black", "white", "red", "cyan", "purple", "green", "blue", "yellow"),
    *("orange", "brown", "light red", "dark grey", "grey", "light green", "light blue", "light grey"),
)
_REVERSAL = {True: "in reverse", False: "not in reverse"}
_NO_CELL = -1
_SHIFTED_SPACE = "\u00a0"

Text = str | re.Pattern[str]


def color_number(color: int | str) -> int:
    name = re.sub("[-_]", " ", color.lower()).replace("gray", "grey") if isinstance(color, str) else color
    if name in COLORS:
        return COLORS.index(name)
    if isinstance(color, int) and 0 <= color < len(COLORS):
        return color
    raise InputError(f"{color!r:.40} is not a colour: use 0 to 15, or {', '.join(COLORS)}")


class TextQuery:
    """Text in a place and a style. Case never counts, as it depends on the character set."""

    def __init__(
        self,
        text: Text,
        region: Region,
        color: int | str | None,
        reverse: bool | None,
        charmap: Iterable[tuple[int, str]] = (),
    ) -> None:
        self._text, self._region, self._reverse = text, region, reverse
        self._color = None if color is None else color_number(color)
        self._own = "".join(each.lower() + each.upper() for _, each in charmap)
        if not isinstance(text, str):
            self._text = as_searched(text, self._own)

    def check_fits(self, rows: int, columns: int) -> None:
        """Raises `InputError` if no screen of that size could show it."""
        self._region.check_is_within(rows, columns)
        if isinstance(self._text, str):
            check_fits(self._text, self._region, rows, columns, self._own)

    def __str__(self) -> str:
        text = f'"{self._text}"' if isinstance(self._text, str) else f"/{self._text.pattern}/"
        words = ["".join(character if character.isprintable() else repr(character)[1:-1] for character in text)]
        words += [] if self._color is None else [f"in {COLORS[self._color]}"]
        words += [] if self._reverse is None else [_REVERSAL[bool(self._reverse)]]
        words += [] if self._region == Region() else [f"in {self._region}"]
        return " ".join(words)

    def is_on(self, screen: "Screen") -> bool:
        return any(self._has_style(screen, cells) for cells in self._matches(screen))

    def nearest(self, screen: "Screen") -> str:
        """The best that the screen has to offer, in words."""
        matches = sorted(self._matches(screen), key=lambda cells: not self._has_style(screen, cells))
        if matches and matches[0]:
            return _quote_row(screen, matches[0][0] // screen.columns) + self._style_of(screen, matches[0])
        if matches:
            return "it is there"
        from difflib import SequenceMatcher

        wanted = (self._text if isinstance(self._text, str) else self._text.pattern).lower()
        rows = [row.strip().lower() for row in screen.rows]
        likeness = [SequenceMatcher(None, wanted, row).find_longest_match().size for row in rows]
        allowed = [row.start // screen.columns for row in cells_by_row(self._region, *screen.size)]
        best = max(range(len(rows)), key=lambda row: (likeness[row], row in allowed, row))
        if likeness[best] >= min(3, len(wanted)):
            return _quote_row(screen, best)
        return _quote_row(screen, allowed[0]) if len(allowed) == 1 else "nothing like it"

    def _has_style(self, screen: "Screen", cells: list[int]) -> bool:
        return all(
            self._reverse in (None, screen.is_reversed(cell))
            and (screen.codes[cell] == BLANK or self._color in (None, screen.colors[cell]))
            for cell in cells
        )

    def _style_of(self, screen: "Screen", cells: list[int]) -> str:
        colors = sorted({COLORS[screen.colors[cell]] for cell in cells if screen.codes[cell] != BLANK})
        reversals = {screen.is_reversed(cell) for cell in cells}
        reversal = "partly in reverse" if len(reversals) > 1 else _REVERSAL[any(reversals)]
        color_words = "" if self._color is None else f", in {' and '.join(colors)}"
        return color_words if self._reverse is None else f"{color_words}, {reversal}"

    def _matches(self, screen: "Screen") -> Iterator[list[int]]:
        """The cells of each match."""
        characters = "".join(screen.rows).replace(_SHIFTED_SPACE, " ")
        rows = cells_by_row(self._region, *screen.size)
        lines = [row[: len(characters[row.start : row.stop].rstrip())] for row in rows]
        readings = [[(line, "\n") for line in lines]]
        if isinstance(self._text, str):
            # Plain text may end in a space, or run on into the next row.
            readings.append([(row, "" if len(row) == screen.columns else "\n") for row in rows])
        for reading in readings:
            cells: list[int] = []
            shown = "".join(characters[row.start : row.stop] + end for row, end in reading)
            for start, stop in self._spans(shown, screen.lower_case):
                cells = cells or [cell for row, end in reading for cell in (*row, *[_NO_CELL] * len(end))]
                yield [cell for cell in cells[start:stop] if cell != _NO_CELL]

    def _spans(self, shown: str, lower_case: bool) -> Iterator[tuple[int, int]]:
        if not isinstance(self._text, str):
            return (found.span() for found in self._text.finditer(shown))
        # Of two matches that overlap, only the second may have the style.
        overlapping = f"(?=({re.escape(as_shown(self._text, lower_case, self._own))}))"
        return (found.span(1) for found in re.finditer(overlapping, shown, re.IGNORECASE))


def _quote_row(screen: "Screen", row: int) -> str:
    return f'"{screen.rows[row].strip()}" in row {row}'
