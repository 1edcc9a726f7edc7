"""Finds the Unicode character that looks most like eight by eight pixels. A shape is 64 bits, line after line."""

from functools import cache, lru_cache

from knockbridge.disk.petscii import screen_character
from knockbridge.emulator.roms import find_roms

_EDGE = 0xFF81_8181_8181_81FF
# Few terminal fonts have Unicode's symbols for legacy computing.
_COMMON = str.maketrans("🭷🭶🭺🭻🭱🭴🭰🭵🭼🭽🭾🭿🮌🮏🮇🮈🮂🮃🮖🮘🮙", "─▔─▁││▏▕└┌┐┘▒▒▕▐▔▀▒▒▒")
# Each dot of a Braille character stands for two lines of four pixels. Unicode's order is by these rows and columns.
_TOP_LEFT_DOT = 0xF0F0 << 48
_BRAILLE_ORDER = ((0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 0), (3, 1))
_BRAILLE_DOTS = [_TOP_LEFT_DOT >> (16 * row + 4 * column) for row, column in _BRAILLE_ORDER]
_LETTER_CODES = (*range(1, 27), *range(65, 91))

# In pixels that differ.
_SAME = 2
_RESTYLED_TEXT = 30
_HEAD_START = 6


def is_text(character: str) -> bool:
    return character != " " and (character.isascii() or character in "♠♥♦♣●○£π↑←")


@cache
def _font(lower_case: bool) -> list[tuple[str, int]]:
    """Our own, whatever ROMs run: each screen code's character and shape."""
    patterns = find_roms("c64", "ours").image("chargen")[0x800 * lower_case :]
    return [(screen_character(code, lower_case).translate(_COMMON), _shape(patterns, code)) for code in range(128)]


def _shape(patterns: bytes, code: int) -> int:
    return int.from_bytes(patterns[code * 8 : code * 8 + 8])


@lru_cache(maxsize=8)
def has_lower_case(patterns: bytes) -> bool:
    """Whether a character set, which may be a program's own, is laid out like the second one in ROM."""

    def distance(lower_case: bool) -> int:
        return sum((_shape(patterns, code) ^ _font(lower_case)[code][1]).bit_count() for code in _LETTER_CODES)

    return distance(True) < distance(False)


def likeness(shape: int, code: int | None = None, lower_case: bool = False) -> tuple[str, bool]:
    """The character, and whether it is in reverse. A cell's screen code is believed if its shape is at all alike."""
    distance, character, reverse = min(
        _compare(shape, glyph) for glyph in (*_font(False), *_font(True)) if _may_stand_for(shape, glyph)
    )
    if code is None:
        return (_dots(shape), False) if character == " " else (character, reverse)
    own_distance, own, own_reverse = _compare(shape, _font(lower_case)[code & 0x7F])
    if own_distance <= distance + _HEAD_START:
        return own, own_reverse
    if is_text(own) and distance > _SAME and own_distance <= _RESTYLED_TEXT:
        return own, (shape & _EDGE).bit_count() > _EDGE.bit_count() // 2
    return character, reverse


def _dots(shape: int) -> str:
    """Braille, for a bitmap's thin lines, which are like no glyph."""
    return chr(0x2800 + sum(1 << dot for dot, mask in enumerate(_BRAILLE_DOTS) if shape & mask))


def _may_stand_for(shape: int, glyph: tuple[str, int]) -> bool:
    """A drawing made of letters that are only somewhat alike would read as noise."""
    return not is_text(glyph[0]) or _compare(shape, glyph)[0] <= _SAME


def _compare(shape: int, glyph: tuple[str, int]) -> tuple[int, str, bool]:
    distance = (shape ^ glyph[1]).bit_count()
    return min(distance, 64 - distance), glyph[0], distance > 32
