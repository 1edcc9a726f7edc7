"""Fits the picture and the help into a terminal of any size, as lines with colour codes."""

import os
from functools import cache
from itertools import groupby

from knockbridge.emulator.video.palette import COLORS, RGBI_COLORS
from knockbridge.harness.play.front_end import Help
from knockbridge.harness.play.terminal.cells import Cell, Picture
from knockbridge.harness.play.terminal.glyphs import is_text
from knockbridge.harness.screens.geometry import COLUMNS, ROWS

_PLAIN, _BOLD = "\x1b[0m", "\x1b[1m"
_FEWEST_ROWS = 12
_BORDER_COLUMNS = 2
_PANEL_WIDTH = 20
_MOST_HELP_LINES = 3
# The VIC's colours among the sixteen of ANSI, and among xterm's 256. Hue counts most: hearts must be red.
_ANSI = (0, 15, 1, 14, 5, 2, 4, 11, 3, 3, 9, 8, 8, 10, 12, 7)
_OF_256 = (16, 231, 124, 116, 97, 71, 19, 227, 130, 58, 174, 239, 244, 157, 63, 249)
_RGBI_IN_ANSI = (0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15)
_ANSI_INKS, _INK_TO_PAPER = (*range(30, 38), *range(90, 98)), 10
_ASCII = dict(zip("♠♥♦♣─▔▁│▏▕╱╲╳●○↑←£◤", "shdc---|||/\\XOo^<L/", strict=True)) | dict.fromkeys("┌┐└┘├┤┬┴┼╭╮╰╯", "+")


class Layout:
    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._is_rgbi, self._colors = False, _color_codes(is_rgbi=False)
        self._rows, self._columns = ROWS, COLUMNS
        self._hidden: set[int] = set()
        self._painted: dict[tuple[Cell, ...], str] = {}

    def lines(self, picture: Picture, help_line: Help, width: int, height: int) -> list[str]:
        """One for each of the terminal's rows, and as wide as it."""
        self._rows, self._columns = len(picture.rows), len(picture.rows[0])
        if picture.is_rgbi != self._is_rgbi:
            self._is_rgbi, self._colors, self._painted = picture.is_rgbi, _color_codes(picture.is_rgbi), {}
        if width < self._columns or height < _FEWEST_ROWS:
            notice = ["Too small: enlarge", f"to {self._columns} by {self._rows + 1}.", "Ctrl+C quits."]
            return [_PLAIN + line[:width].ljust(width) for line in (notice + [""] * height)[:height]]
        beside = height <= self._rows and width >= self._columns + 2 * _BORDER_COLUMNS + _PANEL_WIDTH
        help_lines = [] if beside else _wrapped(help_line, width)[: min(max(height - self._rows, 1), _MOST_HELP_LINES)]
        room = height - len(help_lines)
        side = min((width - self._columns) // 2, _BORDER_COLUMNS)
        rows = self._framed(picture, room, side)
        left = 0 if beside else (width - self._columns) // 2 - side
        right = width - left - self._columns - 2 * side
        panel = _panel(help_line, self._rows - room, right) if beside else []
        panel += [" " * right] * len(rows)
        lines = [_PLAIN + " " * left + row + _PLAIN + note for row, note in zip(rows, panel, strict=False)] + help_lines
        return lines + [_PLAIN + " " * width] * (height - len(lines))

    def _framed(self, picture: Picture, room: int, side: int) -> list[str]:
        border = Cell(" ", picture.border, picture.border)
        rows = self._that_fit(picture.rows, room)
        edge = [(border,) * self._columns] * (room >= self._rows + 2)
        framed = [(border,) * side + row + (border,) * side for row in (*edge, *rows, *edge)]
        self._painted = {row: self._painted.get(row) or self._paint(row) for row in framed}
        return [self._painted[row] for row in framed]

    def _that_fit(self, rows: list[tuple[Cell, ...]], room: int) -> list[tuple[Cell, ...]]:
        """A low terminal goes without the rows that say least. Those that are hidden stay so if they can."""

        def worth(number: int) -> tuple[int, bool, int, int]:
            row = rows[number]
            says = sum(is_text(cell.character) + self._columns * cell.has_sprite for cell in row)
            return says, number not in self._hidden, len(set(row)), -number

        self._hidden = set(sorted(range(self._rows), key=worth)[: self._rows - room]) if room < self._rows else set()
        return [row for number, row in enumerate(rows) if number not in self._hidden]

    def _paint(self, row: tuple[Cell, ...]) -> str:
        parts = []
        for (ink, paper), cells in groupby(row, lambda cell: (cell.ink, cell.paper)):
            parts.append(f"\x1b[{self._colors[ink][0]};{self._colors[paper][1]}m")
            parts += [_printable(cell.character, self._encoding) for cell in cells]
        return "".join(parts)


def _wrapped(help_line: Help, width: int) -> list[str]:
    lines: list[list[tuple[str, str]]] = [[]]
    for item in help_line:
        if _length([*lines[-1], item]) > width:
            lines.append([])
        lines[-1].append(item)
    return [_help_text(items, (width - _length(items)) // 2, width) for items in lines]


def _panel(help_line: Help, hidden_rows: int, width: int) -> list[str]:
    lines: list[list[tuple[str, str]]] = [[], *([item] for item in help_line)]
    if hidden_rows:
        lines += [[], [("", f"{hidden_rows} row{'s' * (hidden_rows > 1)} hidden:")], [("", "enlarge to see all")]]
    return [_help_text(items, 1, width) for items in lines]


def _help_text(items: list[tuple[str, str]], indent: int, width: int) -> str:
    text = "  ".join(f"{_BOLD}{key}{_PLAIN} {does}" if key else does for key, does in items)
    return _PLAIN + " " * indent + text + " " * (width - indent - _length(items))


def _length(items: list[tuple[str, str]]) -> int:
    return len("  ".join(f"{key} {does}".strip() for key, does in items))


@cache
def _printable(character: str, encoding: str) -> str:
    return character if character.encode(encoding, "ignore") else _ASCII.get(character, "#")


def _color_codes(is_rgbi: bool) -> list[tuple[str, str]]:
    """For each of the VIC's or the VDC's colours, how to ask for it as ink and as paper."""
    if os.environ.get("COLORTERM") in ("truecolor", "24bit"):
        codes = [f"2;{red};{green};{blue}" for red, green, blue in (RGBI_COLORS if is_rgbi else COLORS)]
    elif os.environ.get("TERM") in ("linux", "ansi", "vt100", "vt220"):
        inks = [_ANSI_INKS[number] for number in (_RGBI_IN_ANSI if is_rgbi else _ANSI)]
        return [(str(ink), str(ink + _INK_TO_PAPER)) for ink in inks]
    else:
        codes = [f"5;{number}" for number in (_RGBI_IN_ANSI if is_rgbi else _OF_256)]
    return [(f"38;{code}", f"48;{code}") for code in codes]
