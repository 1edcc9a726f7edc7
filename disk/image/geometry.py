"""The geometry of each kind of image, and where its DOS keeps things."""

from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath

SECTOR_SIZE = 256
PADDING = b"\xa0"
NAME_LENGTH = 16
ID_LENGTH = 2

Block = tuple[int, int]
"""Track and sector."""


class Model(NamedTuple):
    """A kind of drive."""

    kind: str
    dos_version: str
    dos_type: bytes
    directory_track: int
    first_directory_sector: int
    name_offset: int
    tracks: int
    interleave: int
    directory_interleave: int
    channels: int
    buffers: int
    relative_files: int  # that can be open at once

    @property
    def drive_name(self) -> str:
        return self.dos_version.split()[-1]

    @property
    def header(self) -> Block:
        return self.directory_track, 0

    @property
    def first_directory_block(self) -> Block:
        return self.directory_track, self.first_directory_sector


D64 = Model("d64", "CBM DOS V2.6 1541", b"2A", 18, 1, 0x90, 35, 10, 3, channels=4, buffers=4, relative_files=1)
D71 = Model("d71", "CBM DOS V3.0 1571", b"2A", 18, 1, 0x90, 70, 6, 3, channels=4, buffers=4, relative_files=1)
D81 = Model("d81", "COPYRIGHT CBM DOS V10 1581", b"3D", 40, 3, 0x04, 80, 1, 1, channels=5, buffers=7, relative_files=3)


class Format:
    """A model's disk with so many sectors on each track."""

    def __init__(self, model: Model, sectors_by_track: list[int]) -> None:
        self.model = model
        self.tracks = len(sectors_by_track)
        self.sectors = [0, *sectors_by_track]
        self.sector_count = sum(sectors_by_track)
        self._first = [0, *accumulate(self.sectors)]

    def __contains__(self, block: Block) -> bool:
        return 1 <= block[0] <= self.tracks and block[1] < self.sectors[block[0]]

    def index(self, block: Block) -> int:
        return self._first[block[0]] + block[1]

    def blank(self) -> bytes:
        """The file of a disk that has never been formatted."""
        return bytes(self.sector_count * SECTOR_SIZE)

    def blocks(self) -> Iterator[Block]:
        return ((track, sector) for track, count in enumerate(self.sectors) for sector in range(count))


_ONE_SIDE = [21] * 17 + [19] * 7 + [18] * 6 + [17] * 5
STANDARD = {"d64": Format(D64, _ONE_SIDE), "d71": Format(D71, _ONE_SIDE * 2), "d81": Format(D81, [40] * 80)}
# A drive's head reaches a few tracks beyond those that its DOS uses.
_ALL = [
    *STANDARD.values(),
    *(Format(D64, _ONE_SIDE + [17] * extra) for extra in range(1, 8)),
    *(Format(D81, [40] * tracks) for tracks in range(81, 84)),
]
# An image may end with one error byte for each sector.
BY_SIZE = {each.sector_count * size: each for each in _ALL for size in (SECTOR_SIZE, SECTOR_SIZE + 1)}
LARGEST_IMAGE = max(BY_SIZE)
KINDS = (*STANDARD, "g64")


def suffix_of(path: AnyPath) -> str:
    """In lower case, without its dot."""
    return Path(path).suffix.lower().removeprefix(".")


def kind_for(path: AnyPath) -> str:
    """The kind of image that a new file of this name should be."""
    kind = suffix_of(path)
    if kind not in KINDS:
        raise InputError(f"{path}: the name of an image ends in .d64, .d71, .d81 or .g64")
    return kind
