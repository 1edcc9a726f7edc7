"""Which keys of the matrix to hold for a character, or for a key's name."""

import re
from functools import cache, lru_cache
from itertools import zip_longest
from typing import NamedTuple

from knockbridge.disk.errors import InputError
from knockbridge.disk.petscii import encode
from knockbridge.harness.backends.backend import MatrixKey

# A row for each select line. The last three are the C128's.
_MATRIX = """
    del     return  right   f7      f1      f3      f5      down
    3       w       a       4       z       s       e       shift
    5       r       d       6       c       f       t       x
    7       y       g       8       b       h       u       v
    9       i       j       0       m       k       o       n
    +       p       l       -       .       :       @       ,
    £       *       ;       home    rshift  =       ↑       /
    1       ←       ctrl    2       space   cbm     q       stop
    help    pad8    pad5    tab     pad2    pad4    pad7    pad1
    esc     pad+    pad-    linefeed padenter pad6    pad9    pad3
    alt     pad0    pad.    padup   paddown padleft padright noscroll
"""
_POSITIONS = {name: divmod(number, 8) for number, name in enumerate(_MATRIX.split())}
_MODIFIERS = {_POSITIONS[name] for name in ("shift", "rshift", "ctrl", "cbm", "alt")}

_LONGEST_CHORD = 8
_OTHER_NAMES = {"plus": "+", "enter": "return", "commodore": "cbm", "c=": "cbm", "control": "ctrl", "run/stop": "stop"}
_OTHER_NAMES |= {"backspace": "del", "delete": "del", "escape": "esc", "up": "shift down", "left": "shift right"}

_CODES = {"del": 20, "return": 13, "right": 29, "down": 17, "home": 19, "space": 32, "stop": 3}
_CODES |= {"f1": 133, "f3": 134, "f5": 135, "f7": 136}
_C128_CODES = {"tab": 9, "esc": 27, "linefeed": 10}
_SHIFTED_PUNCTUATION = {":": 91, ";": 93, ",": 60, ".": 62, "/": 63, "+": 219, "-": 221, "*": 192, "@": 186}
_SHIFTED_PUNCTUATION |= {"£": 169, "↑": 222}
_CTRL_DIGITS = dict(zip("1234567890", (144, 5, 28, 159, 156, 30, 31, 158, 18, 146), strict=True))
_CBM_DIGITS = dict(zip("12345678", (129, 149, 150, 151, 152, 153, 154, 155), strict=True))


class Keystroke(NamedTuple):
    code: int | None  # the PETSCII that it gives, if any
    keys: frozenset[MatrixKey]  # empty for a code that no key gives
    restore: bool = False  # RESTORE is not in the matrix: it pulls NMI


def codes_for(text: str) -> bytes:
    """What typing the text gives. Each kind of line end is RETURN."""
    return encode(text.replace("\r\n", "\r").replace("\n", "\r"))


def for_text(text: str, machine: str) -> list[Keystroke]:
    """As `codes_for`, with {restore} and chords such as {stop+restore}, which have no code."""
    pieces = re.split(r"\{((?:[^{}]*\+)?restore)\}", text, flags=re.IGNORECASE)
    keystrokes = []
    for plain, name in zip_longest(pieces[::2], pieces[1::2]):
        keystrokes += [for_code(code, machine) for code in codes_for(plain)]
        keystrokes += [for_name(name, machine)] if name else []
    return keystrokes


def for_code(code: int, machine: str) -> Keystroke:
    return Keystroke(code, _keys(_chords(machine).get(code, ())))


@lru_cache
def for_name(name: str, machine: str) -> Keystroke:
    """A character, a control code's name such as `up` or `clr`, or keys held together, such as `cbm+a`."""
    names = re.split(r"\+(?=.)", name.lower(), maxsplit=_LONGEST_CHORD) if len(name) > 1 else [name]
    if names[-1] == "restore":
        return Keystroke(None, for_name("+".join(names[:-1]), machine).keys if names[1:] else frozenset(), restore=True)
    chord = tuple(part for key in names for part in _OTHER_NAMES.get(key, key).split(" "))
    if all(key in _POSITIONS for key in chord):
        if machine != "c128" and any(_POSITIONS[key][0] >= 8 for key in chord):
            raise InputError(f"only the C128 has the key {name!r}")
        return Keystroke(_codes(machine).get(chord), _keys(chord))
    try:
        (code,) = encode(name if len(name) == 1 else f"{{{name}}}")
    except (InputError, ValueError):
        raise InputError(f"there is no key {name[:40]!r}") from None
    return for_code(code, machine)


def scan_number(keys: frozenset[MatrixKey]) -> int | None:
    """The number under which the KERNAL's scan reports these keys. None if they are only such as SHIFT."""
    return max((select * 8 + sense for select, sense in keys - _MODIFIERS), default=None)


def _keys(chord: tuple[str, ...]) -> frozenset[MatrixKey]:
    return frozenset(_POSITIONS[key] for key in chord)


@cache
def _codes(machine: str) -> dict[tuple[str, ...], int]:
    plain = {name: encode(name)[0] for name in _POSITIONS if len(name) == 1} | _CODES
    shifted = {name: code + (4 if name[0] == "f" else 128) for name, code in _CODES.items()} | _SHIFTED_PUNCTUATION
    shifted |= {name: code + 128 for name, code in plain.items() if 65 <= code <= 90}
    shifted |= {name: code - 16 for name, code in plain.items() if 49 <= code <= 57}
    with_cbm = _CBM_DIGITS | {name: encode(f"{{cbm-{name}}}")[0] for name in "abcdefghijklmnopqrstuvwxyz+-@*£"}
    if machine == "c128":
        plain |= _C128_CODES
    codes: dict[tuple[str, ...], int] = {(name,): code for name, code in plain.items()}
    for modifier, table in (("shift", shifted), ("ctrl", _CTRL_DIGITS), ("cbm", with_cbm)):
        codes |= {(modifier, name): code for name, code in table.items()}
    return codes | {("ctrl", name): code - 64 for name, code in plain.items() if 65 <= code <= 90}


@cache
def _chords(machine: str) -> dict[int, tuple[str, ...]]:
    """The simplest chord for each code. CTRL with a letter is left out, as some of those act on the C128's editor."""
    return {
        code: chord for chord, code in reversed(_codes(machine).items()) if chord[0] != "ctrl" or chord[1].isdigit()
    }
