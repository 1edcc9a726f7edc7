"""What a program can set in a drive. As in the real ones, most settings are bytes in its RAM, which M-W reaches."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from knockbridge.disk.image.geometry import D71, D81, STANDARD, Block, Format, Model
from knockbridge.disk.image.sectors import Sectors

LISTEN, TALK = 0x20, 0x40  # the bus commands, to which the device number is added
LISTEN_ADDRESS, TALK_ADDRESS = 0x77, 0x78
_ONE_SIDE_OF_A_D71 = Format(D71, STANDARD["d64"].sectors[1:])


class Mode(IntEnum):
    """A 1571's mode. The other drives stay in the first."""

    AS_SWITCHED_ON = 0
    DOUBLE_SIDED = 1
    FRONT_ONLY = 2
    BACK_ONLY = 3


class Addresses(NamedTuple):
    interleave: int
    retries: int


def addresses(model: Model) -> Addresses:
    return Addresses(0x2E, 0x30) if model is D81 else Addresses(0x69, 0x6A)


def device_bytes(number: int) -> dict[int, int]:
    return {LISTEN_ADDRESS: LISTEN + number, TALK_ADDRESS: TALK + number}


def device_number(listen_byte: int) -> int:
    """From what a drive keeps at LISTEN_ADDRESS."""
    return (listen_byte - LISTEN) & 0x1F


def defaults(model: Model, number: int) -> dict[int, int]:
    """The settings after a reset, by address."""
    where = addresses(model)
    return device_bytes(number) | {where.interleave: model.interleave, where.retries: 2 if model is D81 else 5}


class SectorsAsSet(Sectors):
    """A disk as a drive sees it with another interleave, or with one side only. Changes go to the disk itself."""

    def __init__(self, disk: Sectors, interleave: int, is_one_sided: bool) -> None:
        self._disk = disk
        self.model, self.interleave = disk.model, interleave
        self.format = _ONE_SIDE_OF_A_D71 if is_one_sided else disk.format

    def __getitem__(self, block: Block) -> bytes:
        return self._disk[self._within_reach(block)]

    def __setitem__(self, block: Block, data: bytes) -> None:
        self._disk[self._within_reach(block)] = data

    def error_at(self, block: Block) -> int:
        return self._disk.error_at(self._within_reach(block))

    def chain(self, first: Block) -> Iterator[Block]:
        return map(self._within_reach, self._disk.chain(first))

    def erase(self, disk_id: bytes) -> None:
        if self.format is self._disk.format:
            self._disk.erase(disk_id)
        else:
            super().erase(disk_id)

    def _within_reach(self, block: Block) -> Block:
        self._index(block)  # raises for any other
        return block
