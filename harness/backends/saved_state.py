"""Checks what a backend is about to restore, but for the inside of the machine. Each function raises ValueError."""

from collections.abc import Sequence
from typing import Any

from knockbridge.disk import saved
from knockbridge.emulator.roms import RomSet


def rom_checksums(value: Any, roms: RomSet) -> list[int]:
    return [saved.number(each, "a checksum", 0xFFFFFFFF) for each in saved.items(value, "checksums", len(roms.images))]


def firmware(value: Any, roms: RomSet) -> tuple[bytes, ...] | None:
    if value is None:
        return None
    images: Sequence[bytes] = [saved.typed(each, "a ROM", bytes) for each in saved.typed(value, "firmware", list)]
    if list(map(len, images)) != list(map(len, roms.images)):
        raise ValueError("its ROMs have the wrong sizes")
    return tuple(images)
