"""How one screen differs from another, in words."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from knockbridge.disk.errors import InputError
from knockbridge.emulator.chips.vdc import REVERSE, UNDERLINE
from knockbridge.harness.screens.geometry import BLANK
from knockbridge.harness.screens.matching import COLORS
from knockbridge.harness.screens.region import Region, cells_by_row, parse_region
from knockbridge.harness.screens.screen import Screen

Mask = Region | Literal["sprites", "border", "background"]
MASKABLE_PARTS: tuple[Mask, ...] = ("sprites", "border", "background")

_ASPECTS = (("text", "differs"), ("codes", "differs in its codes"), ("colors", "differs in colour"))
_ATTRIBUTES = ("attributes", "differs in its attributes")
_SHOWN_ON_A_BLANK = (REVERSE | UNDERLINE) >> 4


def difference(expected: Screen, actual: Screen, mask: Collection[Mask] = ()) -> str | None:
    """The first thing that differs outside the mask. A blank cell's colour does not count."""
    for part in mask:
        if not isinstance(part, Region) and part not in MASKABLE_PARTS:
            raise InputError(f"{part!r} cannot be masked: only a Region, {', '.join(map(repr, MASKABLE_PARTS))}")
    if shape(expected) != shape(actual):
        return report("another screen is in view", shape(expected), shape(actual))
    for part in mask:
        if isinstance(part, Region) and not actual.attributes:
            part.check_is_within(*actual.size)
    masked = masked_cells(mask, actual)
    expected, actual = _what_counts(expected, masked), _what_counts(actual, masked)
    if expected.lower_case != actual.lower_case and not actual.attributes:
        return report("the character set differs", character_set(expected), character_set(actual))
    wanted, got = expected.to_json(), actual.to_json()
    for aspect, verb in (*_ASPECTS, _ATTRIBUTES) if actual.attributes else _ASPECTS:
        if rows := [row for row in range(actual.size[0]) if wanted[aspect][row] != got[aspect][row]]:
            others = f" (also {', '.join(map(str, rows[1:]))})" if rows[1:] else ""
            return report(f"row {rows[0]} {verb}{others}", wanted[aspect][rows[0]], got[aspect][rows[0]])
    if "sprites" not in mask and sprite_lines(expected) != sprite_lines(actual):
        return report("the sprites differ", *(", ".join(sprite_lines(side)) or "none" for side in (expected, actual)))
    for area in ("border", "background"):
        if area not in mask and getattr(expected, area) != getattr(actual, area):
            return report(f"the {area} differs", COLORS[getattr(expected, area)], COLORS[getattr(actual, area)])
    return None


def parse_mask(word: str) -> Mask:
    """As scripts and commands write it: a region, or the name of a part."""
    return next((part for part in MASKABLE_PARTS if part == word.lower()), None) or parse_region(word)


def shape(screen: Screen) -> str:
    rows, columns = screen.size
    return f"{columns} by {rows} on the {'VDC' if screen.attributes else 'VIC'}"


def masked_cells(mask: Collection[Mask], screen: Screen) -> set[int]:
    regions = [part for part in mask if isinstance(part, Region)]
    return {cell for region in regions for row in cells_by_row(region, *screen.size) for cell in row}


def look_of(screen: Screen, cell: int) -> tuple[int, int, int]:
    """A cell's code, colour and attributes. Of a blank only that counts which can be seen."""
    attributes = screen.attributes[cell] if screen.attributes else 0
    if screen.codes[cell] == BLANK and not attributes & _SHOWN_ON_A_BLANK:
        return BLANK, 0, 0
    return screen.codes[cell], screen.colors[cell], attributes


def report(subject: str, expected: str, actual: str) -> str:
    return f"{subject}\n  expected  {expected}\n  actual    {actual}"


def character_set(screen: Screen) -> str:
    return "lower" if screen.lower_case else "upper"


def sprite_lines(screen: Screen) -> list[str]:
    return [f"sprite {sprite.number} at {sprite.x} {sprite.y} color {sprite.color}" for sprite in screen.sprites]


def _what_counts(screen: Screen, masked: set[int]) -> Screen:
    looks = [(BLANK, 0, 0) if cell in masked else look_of(screen, cell) for cell in range(len(screen.codes))]
    codes, colors, attributes = map(bytes, zip(*looks, strict=True))
    return replace(screen, codes=codes, colors=colors, attributes=screen.attributes and attributes)
