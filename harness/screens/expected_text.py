"""Reads the text that a test looks for as a listing is read, and refuses what no screen could show.

A check for the absence of such a text could never fail.
"""

import re
from functools import cache, lru_cache

from knockbridge.disk.basic.numbered.spelling import plain_typography
from knockbridge.disk.control_codes import codes_of, name_of
from knockbridge.disk.errors import InputError
from knockbridge.disk.petscii import encode, screen_character, to_screen_code
from knockbridge.harness.screens.region import Region, cells_by_row

_RETURN = 13
_FIRST_CONTROL_CODES = (0x00, 0x80)  # of 32 each
_CHARACTER_OR_NAME = re.compile(r"\{[^{}]*\}|.", re.DOTALL)


@lru_cache(maxsize=256)
def as_shown(text: str, lower_case: bool, own: str = "") -> str:
    """The text in the characters of `Screen.rows`, with `\\n` for a row's end. `own` are those of a charmap."""
    if not text.isascii():
        from unicodedata import normalize

        text = normalize("NFC", plain_typography(text))
    pieces = _CHARACTER_OR_NAME.findall(re.sub(r"\r\n|\n", "\r", text))
    try:
        known = _characters().union(own)
        shown = "".join(piece if piece in known else _printed(encode(piece), lower_case) for piece in pieces)
    except InputError as error:
        raise InputError(f"{text!r:.60} cannot be on a screen: {error}") from None
    if not shown:
        raise InputError("the text to look for is empty")
    return re.sub(r" +\n", "\n", plain_typography(shown))


def check_fits(text: str, region: Region, height: int, width: int, own: str = "") -> None:
    rows, lines = cells_by_row(region, height, width), as_shown(text, False, own).split("\n")
    runs_on = len(lines) == 1 and len(rows[0]) == width
    room = len(rows[0]) * (len(rows) if runs_on else 1)
    if max(map(len, lines)) > room or len(lines) - (lines[-1] == "") > len(rows):
        raise InputError(f"{text!r:.60} cannot be found, as it does not fit into {region}")


def as_searched(pattern: re.Pattern[str], own: str = "") -> re.Pattern[str]:
    """A pattern keeps its own syntax, so its braces name no codes."""
    source = plain_typography(pattern.pattern)
    visible = re.sub(r"(?<!\\)#.*", "", source) if pattern.flags & re.VERBOSE else source
    names = [f"{{{name}}}" for name in re.findall(r"(?<!\\N)\{([A-Za-z$][^{}\\]*)\\?\}", visible) if codes_of(name)]
    foreign = [each for each in visible if not each.isascii() and each not in _characters().union(own)]
    if strays := names + foreign:
        raise InputError(f"the pattern {source!r:.60} holds {strays[0]!r}, which cannot be on a screen")
    return re.compile(source, pattern.flags | re.IGNORECASE | re.MULTILINE)


def _printed(codes: bytes, lower_case: bool) -> str:
    for code in codes:
        if code != _RETURN and code & 0xE0 in _FIRST_CONTROL_CODES:
            advice = "give a colour, reverse or a region beside the text"
            raise InputError(f"{{{name_of(code)}}} is a control code, which leaves no character: {advice}")
    return "".join("\n" if code == _RETURN else screen_character(to_screen_code(code), lower_case) for code in codes)


@cache
def _characters() -> frozenset[str]:
    return frozenset(screen_character(code, lower_case) for code in range(128) for lower_case in (False, True))
