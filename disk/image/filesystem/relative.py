"""Relative files: records of one length, with side sectors that list the data blocks."""

from math import ceil

from knockbridge.disk.image.filesystem import directory
from knockbridge.disk.image.filesystem.bam import Bam
from knockbridge.disk.image.filesystem.directory import CLOSED, KINDS, Entry, Slot
from knockbridge.disk.image.geometry import D81, Block
from knockbridge.disk.image.sectors import DATA_SIZE, LINK_SIZE, Sectors
from knockbridge.disk.image.status import DosError, Status

_BLOCKS_PER_SIDE_SECTOR = 120
_SIDE_SECTORS_PER_GROUP = 6
_SIDE_HEADER = 16
_SUPER_SIDE_MARK = 0xFE
_EMPTY_RECORD = b"\xff"


class RelativeFile:
    def __init__(self, sectors: Sectors, slot: Slot) -> None:
        self.sectors = sectors
        self.entry = directory.entry_at(sectors, slot)
        self.length = max(1, self.entry.record_length)
        self.data = list(sectors.chain(self.entry.first))

    @classmethod
    def create(cls, sectors: Sectors, name: bytes, record_length: int) -> "RelativeFile":
        if not 1 <= record_length <= DATA_SIZE:
            raise DosError(Status.OVERFLOW_IN_RECORD)
        if Bam(sectors).blocks_free() < (3 if sectors.model is D81 else 2):  # a data block, and the side sectors
            raise DosError(Status.DISK_FULL)
        slot = directory.free_slot(sectors)
        flags = KINDS.index("rel") | CLOSED
        directory.store(sectors, Entry(slot, flags, (0, 0), directory.padded(name), record_length=record_length))
        file = cls(sectors, slot)
        file.grow(1)
        return file

    @property
    def records(self) -> int:
        if not self.data:
            return 0
        return (DATA_SIZE * (len(self.data) - 1) + len(self.sectors.payload(self.data[-1]))) // self.length

    def read(self, record: int) -> bytes:
        index, offset = divmod(record * self.length, DATA_SIZE)
        both = b"".join(self.sectors[block][LINK_SIZE:] for block in self.data[index : index + 2])
        return both[offset : offset + self.length]

    def write(self, record: int, data: bytes) -> None:
        index, offset = divmod(record * self.length, DATA_SIZE)
        data = data.ljust(self.length, b"\0")
        self.sectors.patch(self.data[index], LINK_SIZE + offset, data[: DATA_SIZE - offset])
        if rest := data[DATA_SIZE - offset :]:
            self.sectors.patch(self.data[index + 1], LINK_SIZE, rest)

    def grow(self, records: int) -> None:
        """Add empty records up to this many, and on to the end of that block."""
        old_records, bam = self.records, Bam(self.sectors)
        blocks = max(len(self.data), ceil(records * self.length / DATA_SIZE))
        sides = list(self.sectors.chain(self.entry.side))
        has_super = self.sectors[sides[0]][2] == _SUPER_SIDE_MARK if sides else self.sectors.model is D81
        super_count = 1 if has_super else 0  # a 1581's list of the groups of side sectors
        side_count = ceil(blocks / _BLOCKS_PER_SIDE_SECTOR) + super_count
        too_many = not has_super and side_count > _SIDE_SECTORS_PER_GROUP
        if too_many or blocks + side_count - len(self.data) - len(sides) > bam.blocks_free():
            raise DosError(Status.FILE_TOO_LARGE)

        while len(self.data) < blocks:
            block = self._add_data_block(bam)
            while len(sides) - super_count < len(self.data) / _BLOCKS_PER_SIDE_SECTOR:
                sides.append(bam.allocate_after(block))
        self._fill_with_records(old_records)
        self._write_side_sectors(sides[super_count:side_count])
        if has_super:
            self.sectors[sides[0]] = bytes([*sides[1], _SUPER_SIDE_MARK]) + _listed(sides[1::_SIDE_SECTORS_PER_GROUP])
        entry = self.entry._replace(first=self.data[0], side=sides[0], blocks=blocks + side_count)
        self.entry = directory.store(self.sectors, entry)

    def _add_data_block(self, bam: Bam) -> Block:
        block = bam.allocate_after(self.data[-1]) if self.data else bam.allocate_first()
        self.sectors[block] = b""
        if self.data:
            self.sectors.patch(self.data[-1], 0, bytes(block))
        self.data.append(block)
        return block

    def _fill_with_records(self, first: int) -> None:
        """Empty ones, from that one on. The file ends with the last that fits whole."""
        records = len(self.data) * DATA_SIZE // self.length
        last_byte = LINK_SIZE + (records * self.length - 1) % DATA_SIZE
        self.sectors.patch(self.data[-1], 0, bytes([0, last_byte]))
        for record in range(first, records):
            self.write(record, _EMPTY_RECORD)

    def _write_side_sectors(self, sides: list[Block]) -> None:
        for index, side in enumerate(sides):
            number = index % _SIDE_SECTORS_PER_GROUP
            group = _listed(sides[index - number :][:_SIDE_SECTORS_PER_GROUP])
            listed = _listed(self.data[index * _BLOCKS_PER_SIDE_SECTOR :][:_BLOCKS_PER_SIDE_SECTOR])
            link = sides[index + 1] if index + 1 < len(sides) else (0, _SIDE_HEADER + len(listed) - 1)
            self.sectors[side] = (bytes([*link, number, self.length]) + group).ljust(_SIDE_HEADER, b"\0") + listed


def _listed(blocks: list[Block]) -> bytes:
    return b"".join(map(bytes, blocks))
