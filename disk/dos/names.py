"""File names as programs send them: @0:name,s,w."""

from collections.abc import Iterator

from knockbridge.disk.image.filesystem import directory
from knockbridge.disk.image.filesystem.directory import Entry
from knockbridge.disk.image.geometry import D81
from knockbridge.disk.image.sectors import Sectors
from knockbridge.disk.image.status import DosError, Status

KIND_LETTERS = {b"S": "seq", b"P": "prg", b"U": "usr", b"L": "rel"}
_FILTER_LETTERS = {b"D": "del", b"S": "seq", b"P": "prg", b"U": "usr", b"R": "rel", b"C": "cbm"}


class SecondDriveError(DosError):
    def __init__(self) -> None:
        super().__init__(Status.DRIVE_NOT_READY)


def without_drive(name: bytes) -> bytes:
    """What follows the colon, if there is one. These drives have only a drive 0."""
    prefix, colon, rest = name.partition(b":")
    if not colon:
        return name
    if prefix.endswith(b"1"):
        raise SecondDriveError
    return rest


def has_wildcard(name: bytes) -> bool:
    return b"*" in name or b"?" in name


def matching(sectors: Sectors, patterns: list[bytes], kind: str | None = None) -> Iterator[Entry]:
    for entry in directory.entries(sectors):
        fits = any(directory.matches(pattern, entry.name, sectors.model is D81) for pattern in patterns)
        if fits and kind in (None, entry.kind):
            yield entry


def first_matching(sectors: Sectors, pattern: bytes, kind: str | None = None) -> Entry | None:
    return next(matching(sectors, [pattern], kind), None)


def patterns_and_kind(text: bytes) -> tuple[list[bytes], str | None]:
    """a*,b*=s picks the SEQ files that start with a or b."""
    names, _, kind = text.partition(b"=")
    return [without_drive(name) for name in names.split(b",")], _FILTER_LETTERS.get(kind[:1])
