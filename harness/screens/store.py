"""A screen as a text file: the picture in characters for a reviewer, then its codes, colours and sprites."""

import os
import re
from collections.abc import Callable, Collection
from pathlib import Path

from knockbridge.disk.basic.text import decode_source
from knockbridge.disk.errors import InputError
from knockbridge.disk.files import is_stream, read_file, write_file
from knockbridge.emulator.video.sprites import Sprite
from knockbridge.harness.screens.difference import Mask, character_set, difference, report, sprite_lines
from knockbridge.harness.screens.screen import Screen

VERSION = 1
_VDC_VERSION = "vdc 1"  # it has any size, and attributes
_HEADER = "knockbridge screen"
_SUFFIXES = {"screen": ".screen", "picture": ".png"}
_MOST_BYTES = 100_000
_LONGEST_LINE = 512
_FORMAT = (
    rf"{_HEADER} {VERSION}\n.*\n(?P<picture>(?:.*│.*│\n){{25}}).*\n"
    r"charset (?P<charset>upper|lower)\nborder (?P<border>[0-9]|1[0-5])\nbackground (?P<background>[0-9]|1[0-5])\n"
    r"codes\n(?P<codes>(?:[0-9a-f]{80}\n){25})colors\n(?P<colors>(?:[0-9a-f]{40}\n){25})"
    r"(?P<sprites>(?:sprite [0-7] at [0-9]{1,3} [0-9]{1,3} color [0-9]{1,2}\n)*)"
)
_VDC_FORMAT = (
    rf"{_HEADER} {_VDC_VERSION}\n.*\n(?P<picture>(?:[ 0-9]+│.*│\n)+) *└.*\n"
    r"charset (?P<charset>upper|lower)\nborder (?P<border>[0-9]|1[0-5])\nbackground (?P<background>[0-9]|1[0-5])\n"
    r"codes\n(?P<codes>(?:[0-9a-f]+\n)+)colors\n(?P<colors>(?:[0-9a-f]+\n)+)"
    r"attributes\n(?P<attributes>(?:[0-9a-f]+\n)+)(?P<sprites>)"
)


class ScreenStore:
    """A folder of stored screens and pictures."""

    def __init__(self, folder: Path, update: bool, how_to_update: str) -> None:
        self._folder = folder
        self._update = update
        self._how_to_update = how_to_update
        self._compared: set[str] = set()  # kept only while updating
        self.stored = 0

    def compare(self, name: str, actual: Screen, mask: Collection[Mask] = ()) -> str | None:
        """What differs, in words. An update stores the screen instead, but only a name's first."""
        return self.judge(name, "screen", lambda path: _fault(path, actual, mask), lambda path: store(actual, path))

    def judge(
        self, name: str, kind: str, find_fault: Callable[[Path], str | None], write: Callable[[Path], None]
    ) -> str | None:
        """The same for any kind of thing that is stored."""
        path = self._folder / f"{screen_name(name)}{_SUFFIXES[kind]}"
        if is_stream(path):
            raise InputError(f"{path}: this is not a plain file, so it cannot hold a stored {kind}")
        if self._update and path.name not in self._compared:
            self._compared.add(path.name)
            if not _is_current(path, find_fault):
                write(path)
                self.stored += 1
            return None
        if not path.exists():
            return f"it is not stored yet\n{self._how_to_update} stores it as {path}"
        fault = find_fault(path)
        if fault and self._update:
            return f"{fault}\nan earlier step stored another {kind} under this name"
        return fault and f"{fault}\nif this is right, {self._how_to_update} stores it as {path}"


def default_store() -> ScreenStore:
    update = os.environ.get("KNOCKBRIDGE_UPDATE_SCREENS", "") not in ("", "0")
    return ScreenStore(Path("screens"), update, "KNOCKBRIDGE_UPDATE_SCREENS=1")


def screen_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w .-]{0,59}", name):
        raise InputError(f"a screen's name is up to 60 letters, digits, spaces, dots and hyphens, unlike {name[:70]!r}")
    return name


def store(screen: Screen, path: Path) -> None:
    dump = screen.to_json()
    lines = [
        f"{_HEADER} {_VDC_VERSION if screen.attributes else VERSION}",
        str(screen),
        f"charset {character_set(screen)}",
    ]
    lines += [f"border {screen.border}", f"background {screen.background}"]
    lines += ["codes", *dump["codes"], "colors", *dump["colors"], *sprite_lines(screen)]
    lines += ["attributes", *dump["attributes"]] if screen.attributes else []
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, "".join(f"{line}\n" for line in lines).encode())


def load(path: Path) -> Screen:
    return _read(path)[0]


def _read(path: Path) -> tuple[Screen, list[str]]:
    """The screen by its codes, and the rows of its picture."""
    text = decode_source(read_file(path, _MOST_BYTES, "a stored screen"), str(path)).lstrip("\ufeff")
    text = "".join(f"{line.rstrip()}\n" for line in re.split(r"\r\n?|\n", text.strip()))
    is_vdcs = text.startswith(f"{_HEADER} {_VDC_VERSION}\n")
    if text.startswith(_HEADER) and not (is_vdcs or text.startswith(f"{_HEADER} {VERSION}\n")):
        raise InputError(f"{path}: this screen was stored by a later knockbridge")
    pattern, longest = (_VDC_FORMAT, _LONGEST_LINE) if is_vdcs else (_FORMAT, 100)
    found = re.fullmatch(pattern, text) if all(len(line) < longest for line in text.split("\n")) else None
    if not found or (is_vdcs and not _is_rectangular(found)):
        raise InputError(f"{path}: this stored screen is cut or damaged")
    fields = re.findall(r"sprite (\d) at (\d+) (\d+) color (\d+)", found["sprites"])
    screen = Screen(
        bytes.fromhex(found["codes"]),
        _digits(found["colors"]),
        found["charset"] == "lower",
        tuple(Sprite(int(number), int(x), int(y), int(color)) for number, x, y, color in fields),
        int(found["border"]),
        int(found["background"]),
        found["colors"].index("\n"),
        _digits(found["attributes"]) if is_vdcs else b"",
    )
    return screen, [row.partition("│")[2][:-1] for row in found["picture"].split("\n")[:-1]]


def _digits(rows: str) -> bytes:
    return bytes(int(digit, 16) for digit in rows.replace("\n", ""))


def _is_rectangular(found: re.Match[str]) -> bool:
    rows, columns = found["picture"].count("\n"), found["colors"].index("\n")
    widths = {"codes": 2 * columns, "colors": columns, "attributes": columns}
    return all([len(row) for row in found[part].split()] == [width] * rows for part, width in widths.items())


def _fault(path: Path, actual: Screen, mask: Collection[Mask]) -> str | None:
    expected, picture = _read(path)
    # A reviewer reads the picture, so one that was edited must not pass on the strength of its codes.
    for number, (drawn, coded) in enumerate(zip(picture, expected.rows, strict=True)):
        if drawn != coded:
            shown = actual.rows[number] if number < len(actual.rows) else ""
            return report(f"row {number} was edited in the file", drawn.rstrip(), shown.rstrip())
    return difference(expected, actual, mask)


def _is_current(path: Path, find_fault: Callable[[Path], str | None]) -> bool:
    try:
        return not find_fault(path)
    except InputError:
        return False
