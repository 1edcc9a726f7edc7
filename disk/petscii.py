"""PETSCII: to and from text, and to screen codes.

In text, lower case is unshifted and upper case is shifted, a control character is its own code, and any code can be
named in braces.
"""

import re

from knockbridge.disk.control_codes import codes_of, name_of
from knockbridge.disk.errors import InputError

PI = 0xFF

# What each screen code shows.
_UPPER_CASE_SET = (
    "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑← !\"#$%&'()*+,-./0123456789:;<=>?"
    "─♠│─🭷🭶🭺🭱🭴╮╰╯🭼╲╱🭽🭾●🭻♥🭰╭╳○♣🭵♦┼🮌│π◥ ▌▄▔▁▏▒▕🮏◤🮇├▗└┐▂┌┴┬┤▎▍🮈🮂🮃▃🭿▖▝┘▘▚"
)
_LOWER_CASE_SET = (
    _UPPER_CASE_SET[:0x41].lower()
    + _UPPER_CASE_SET[1:27]
    + _UPPER_CASE_SET[0x5B:].translate(str.maketrans("π◥◤🭿", "🮖🮘🮙✓"))
)
# Added to a PETSCII code, by its top three bits. Control codes show in reverse, as they do between quotes.
_SCREEN_CODE_OFFSETS = (0x80, 0, -0x40, -0x20, 0x40, -0x40, -0x80, -0x80)


def to_screen_code(code: int) -> int:
    """The screen code that a PETSCII code prints as."""
    return 0x5E if code == PI else code + _SCREEN_CODE_OFFSETS[code >> 5]


def screen_character(code: int, lower_case_set: bool) -> str:
    """The one Unicode character that a screen code shows. Reverse is ignored."""
    return (_LOWER_CASE_SET if lower_case_set else _UPPER_CASE_SET)[code & 0x7F]


_CODES: dict[str, int] = {
    screen_character(to_screen_code(code), lower_case_set): code
    for lower_case_set in (False, True)
    for code in (*range(0xA0, 0xE0), 0xC0, *range(0x20, 0x60))
}
_CODES |= {chr(code): code for code in (*range(0x20), *range(0x80, 0xA1))}
_CODES |= {"\\": 0x5C, "^": 0x5E, "_": 0x5F, "|": 0xDD, "~": PI, "π": PI, "🭲": 0xC2, "🭸": 0xC3, "•": 0xD1, "◆": 0xDA}

_CHARACTERS = {code: screen_character(to_screen_code(code), True) for code in (*range(0x20, 0x5E), *range(0xC1, 0xDB))}
_CHARACTERS |= {0x5E: "^", 0x5F: "_", PI: "π"}


def code_of(character: str) -> int:
    """The PETSCII code of one character."""
    if character in _CODES:
        return _CODES[character]
    # The C64 Pro fonts, which C64 Studio writes, keep PETSCII in these private-use pages.
    if ord(character) >> 8 in (0xE0, 0xE1):
        return ord(character) & 0xFF
    if ord(character) >> 8 in (0xEE, 0xEF):
        return _from_screen_code(ord(character) & 0xFF)
    raise InputError(f"PETSCII has no character {character!r} (U+{ord(character):04X})")


def _from_screen_code(screen_code: int) -> int:
    for code in range(0xE0):
        if to_screen_code(code) == screen_code and not 0x60 <= code < 0x80:
            return code
    raise InputError(f"PETSCII has no code for the reverse character with screen code {screen_code}")


def named_codes(name: str) -> bytes:
    """The codes for the text between a pair of braces."""
    codes = codes_of(name)
    if codes is None:
        raise InputError(f"unknown control code {'{' + name[:40] + '}'!r}")
    return codes


def encode(text: str) -> bytes:
    """PETSCII for `text`, with names such as {down}, {3 down} and {return}."""
    if "{" not in text and "}" not in text:
        return bytes(map(code_of, text))
    codes = bytearray()
    for piece in re.finditer(r"\{([^{}]*)\}|.", text, re.DOTALL):
        if piece[1] is not None:
            codes += named_codes(piece[1])
        elif piece[0] in "{}":
            raise InputError(f"a {piece[0]} without its partner: control codes are written as in {{down}}")
        else:
            codes.append(code_of(piece[0]))
    return bytes(codes)


def decode(codes: bytes) -> str:
    """Printable text that `encode` turns back into exactly these codes."""
    return "".join(_CHARACTERS.get(code) or f"{{{name_of(code)}}}" for code in codes)
