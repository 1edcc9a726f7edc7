"""The kinds of word that follow a verb. Each type carries the function that checks and converts it."""

import re
import warnings
from typing import Annotated

from knockbridge.disk.errors import InputError
from knockbridge.harness.backends.debuggers.records import FLAGS
from knockbridge.harness.driver.input.controls import joystick_lines
from knockbridge.harness.driver.input.keys import codes_for, for_name
from knockbridge.harness.driver.launching import DRIVES
from knockbridge.harness.screens.difference import Mask, parse_mask
from knockbridge.harness.screens.expected_text import as_searched, check_fits
from knockbridge.harness.screens.geometry import ROWS, WIDE_COLUMNS
from knockbridge.harness.screens.matching import color_number
from knockbridge.harness.screens.region import Region, parse_region
from knockbridge.harness.screens.store import screen_name

_MOST_SECONDS = 86_400


def _number(word: str, most: int) -> int:
    if found := re.fullmatch(r"([0-9]{1,9})|(?:\$|0x)([0-9a-f]{1,4})", word.lower()):
        number = int(found[1]) if found[1] else int(found[2], 16)
        if number <= most:
            return number
    raise InputError(f"{word!r:.40} is not a whole number from 0 to {most}")


def _address(word: str) -> int | str:
    """A name is looked up when its step runs, as only then are the symbols known."""
    word = word.removesuffix(",")
    return word if re.match(r"[A-Za-z_.@]", word) else _number(word, 0xFFFF)


def _register(word: str) -> tuple[str, int]:
    name, equals, value = word.lower().partition("=")
    if not equals or name not in ("a", "x", "y", *FLAGS):
        raise InputError(f"{word!r:.40} is not a register or a flag with its value, such as a=$17 or carry=1")
    return name, _number(value, 1 if name in FLAGS else 0xFF)


def _seconds(word: str) -> float:
    if re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", word) and float(word) <= _MOST_SECONDS:
        return float(word)
    raise InputError(f"{word!r:.40} is not a number of seconds from 0 to {_MOST_SECONDS}, such as 2 or 0.5")


def _drive(word: str) -> int:
    if word not in map(str, DRIVES):
        raise InputError(f"there is no drive {word!r:.40}, only 8 and 9 (a name with spaces needs quotes)")
    return int(word)


def _text(word: str) -> str:
    if not word:
        raise InputError("there is nothing between the quotes")
    return word


def _typed(word: str) -> str:
    codes_for(word)
    return word


def _shown(word: str) -> str:
    check_fits(_text(word), Region(), ROWS, WIDE_COLUMNS)
    return word


def _key(word: str) -> str:
    for_name(word, "c128")  # it has all the C64's keys
    return word


def _push(word: str) -> str:
    joystick_lines(word)
    return word


def _pattern(word: str) -> re.Pattern[str]:
    try:
        with warnings.catch_warnings(action="error"):
            return as_searched(re.compile(word))
    except InputError:
        raise
    except (re.error, Warning, ValueError, OverflowError, RecursionError) as error:
        raise InputError(f"{word!r:.40} is not a regular expression: {error!s:.80}") from None


def _detail(word: str) -> Region | str:
    if word[:1].isdigit():
        return parse_region(word)
    if word.lower() != "reverse":
        try:
            color_number(word)
        except InputError:
            raise InputError(
                f"{word!r:.40} is no region, colour or `reverse` (text with spaces needs quotes)"
            ) from None
    return word.lower()


def _masked(word: str) -> Mask | None:
    return None if word.lower() == "mask" else parse_mask(word)


def _note(word: str) -> str:
    from knockbridge.harness.sound.notes import note_name

    return note_name(word)


def _view(word: str) -> int | None:
    if word.lower() not in ("40", "80", "auto"):
        raise InputError(f"{word!r:.40} is not a screen: write 40, 80 or auto")
    return int(word) if word.isdigit() else None


def _errors(word: str) -> str:
    if word.lower() != "errors":
        raise InputError("only `allow errors` is known")
    return word


Register = Annotated[tuple[str, int], _register]
Address = Annotated[int | str, _address]
Byte = Annotated[int, lambda word: _number(word, 0xFF)]
Frames = Annotated[int, lambda word: _number(word, 60 * _MOST_SECONDS)]
Seconds = Annotated[float, _seconds]
Drive = Annotated[int, _drive]
Text = Annotated[str, _text]
Typed = Annotated[str, _typed]
Shown = Annotated[str, _shown]
Key = Annotated[str, _key]
Push = Annotated[str, _push]
Pattern = Annotated[re.Pattern[str], _pattern]
Detail = Annotated[Region | str, _detail]
ScreenName = Annotated[str, screen_name]
Masked = Annotated[Mask | None, _masked]
Note = Annotated[str, _note]
View = Annotated[int | None, _view]
Errors = Annotated[str, _errors]
