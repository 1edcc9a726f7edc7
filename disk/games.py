"""The games disk, built from the sources in `programs/`."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from knockbridge.disk.basic.build import build_program
from knockbridge.disk.basic.program import Program
from knockbridge.disk.image.image import Image

SOURCES = Path(__file__).parent / "programs"

# Name on the disk: main source and machine, in the directory's order. LOAD"*",8 finds the first.
GAMES: dict[str, tuple[str, str]] = {
    "ginny 64": ("ginny/main.bas", "c64"),
    "menu 128": ("thirty_one/menu.bas", "c128"),
    "31 cards": ("thirty_one/cards/main.bas", "c128"),
    "thirty-one": ("thirty_one/game/main.bas", "c128"),
}


@cache
def game_program(name: str) -> Program:
    """One program of the disk, with its source map."""
    main, machine = GAMES[name]
    return build_program(SOURCES / main, machine)


def games_disk() -> Image:
    """A fresh D81 with all the games; the same bytes every time."""
    return _disk_with(GAMES)


def games_disk_for(machine: str) -> Image:
    """With only that machine's programs, which spares building the others."""
    return _disk_with(name for name, (_, made_for) in GAMES.items() if made_for == machine)


def _disk_with(names: Iterable[str]) -> Image:
    image = Image.blank("d81", "knockbridge", "kb")
    image.source = "the games disk"
    for name in names:
        image.write(name, game_program(name).prg)
    return image
