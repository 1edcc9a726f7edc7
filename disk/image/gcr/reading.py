"""Finds the sectors on a track as the DOS would, and writes one back in its place."""

import re
from functools import lru_cache
from typing import NamedTuple

from knockbridge.disk.image.gcr.coding import BITS_PER_BYTE, checksum, decode, from_bits, to_bits
from knockbridge.disk.image.gcr.layout import DATA_MARK, HEADER_GAP, HEADER_MARK, OFF_BYTE, SYNC, data_block
from knockbridge.disk.image.geometry import SECTOR_SIZE, Block
from knockbridge.disk.image.status import Status

SHORTEST_SYNC = "1" * 10
HEADER_BITS = 8 * BITS_PER_BYTE
DATA_BLOCK_BITS = (SECTOR_SIZE + 4) * BITS_PER_BYTE
_MOST_LEADING_ONES = 4
_SYNC_MARK = re.compile(f"{SHORTEST_SYNC}1*")


class Header(NamedTuple):
    mark: int
    check: int
    sector: int
    track: int
    second_id: int
    first_id: int
    off_byte: int
    second_off_byte: int

    @property
    def disk_id(self) -> bytes:
        return bytes([self.first_id, self.second_id])

    @property
    def is_intact(self) -> bool:
        return self.check == self.sector ^ self.track ^ self.second_id ^ self.first_id

    @property
    def lacks_only_its_mark(self) -> bool:
        """That is how error 20 is made on purpose."""
        ends_as_usual = self.off_byte == self.second_off_byte == OFF_BYTE
        return self.mark not in (HEADER_MARK, DATA_MARK) and self.is_intact and ends_as_usual


class Sector(NamedTuple):
    """A header, and the block behind the next sync mark. Both positions count bits from the track's start."""

    header: Header
    header_at: int
    data_at: int | None  # None if another header comes first
    data: bytes | None
    data_error: int
    is_valid_gcr: bool

    def error(self, disk_id: bytes | None) -> int:
        """What the DOS reports when it reads this sector of a disk with that id, or 0."""
        if self.header.mark != HEADER_MARK:
            return Status.NO_HEADER
        if not self.header.is_intact:
            return Status.HEADER_CHECKSUM
        if disk_id not in (None, self.header.disk_id):
            return Status.ID_MISMATCH
        return self.data_error


class Scan(NamedTuple):
    block_starts: list[int]  # the bit after each sync mark
    sectors: list[Sector]
    by_address: dict[Block, list[Sector]]
    disk_id: bytes | None  # the one that most of the headers have

    def find(self, track: int, number: int, disk_id: bytes | None) -> Sector | None:
        """Of several with that address, one that can be read is preferred."""
        return min(self.by_address.get((track, number), []), key=lambda each: each.error(disk_id), default=None)

    def read(self, track: int, number: int, disk_id: bytes | None) -> tuple[bytes | None, int]:
        """The sector's data if there is any, and its read error or 0."""
        if sector := self.find(track, number, disk_id):
            return sector.data, sector.error(disk_id)
        return None, Status.NO_HEADER if self.block_starts else Status.NO_SYNC


@lru_cache(maxsize=256)
def scan(revolution: bytes) -> Scan:
    length = len(revolution) * 8
    bits = to_bits(revolution) * 3  # a track is a ring, so the middle copy has what comes before and after it
    ends = (mark.end() for mark in _SYNC_MARK.finditer(bits, max(0, length - len(SHORTEST_SYNC)), 2 * length + 1))
    starts = [end - length for end in ends if length <= end < 2 * length]
    sectors = []
    for start, following in zip(starts, starts[1:] + starts[:1], strict=True):
        if header := _header(bits, length + start):
            sectors.append(_sector(header, start, bits, following))
    by_address: dict[Block, list[Sector]] = {}
    for sector in sectors:
        by_address.setdefault((sector.header.track, sector.header.sector), []).append(sector)
    ids = [sector.header.disk_id for sector in sectors if sector.header.is_intact]
    return Scan(starts, sectors, by_address, max(sorted(ids), key=ids.count, default=None))


def _mark_at(bits: str, start: int) -> int:
    """A block's first byte, which tells a header from data."""
    first_byte, _ = decode(bits, start, 1)
    return first_byte[0]


def _header(bits: str, start: int) -> Header | None:
    """One whose mark was changed counts too. Such a mark may begin with ones, which then seem part of the sync."""
    mark = _mark_at(bits, start)
    if mark == DATA_MARK:
        return None
    for ones in range(min(start, _MOST_LEADING_ONES) + 1):
        header = Header(*decode(bits, start - ones, len(Header._fields))[0])
        if mark == HEADER_MARK or header.lacks_only_its_mark:
            return header
    return None


def _sector(header: Header, header_at: int, bits: str, data_at: int) -> Sector:
    if _mark_at(bits, data_at) == HEADER_MARK:
        return Sector(header, header_at, None, None, Status.NO_DATA_BLOCK, True)
    return Sector(header, header_at, data_at, *_data_block(bits[data_at : data_at + DATA_BLOCK_BITS]))


@lru_cache(maxsize=256)  # a track that is being written is scanned again for each sector
def _data_block(bits: str) -> tuple[bytes, int, bool]:
    block, is_valid_gcr = decode(bits, 0, 1 + SECTOR_SIZE + 1)
    mark, data, check = block[0], block[1:-1], block[-1]
    if mark != DATA_MARK:
        return data, Status.NO_DATA_BLOCK, is_valid_gcr
    return data, 0 if is_valid_gcr and check == checksum(data) else Status.DATA_CHECKSUM, is_valid_gcr


def rewrite(revolution: bytes, sector: Sector, data: bytes) -> bytes:
    """The track with new data in that sector. A block that is there keeps its place, so nothing around it changes."""
    if sector.data_at is not None and sector.data_error != Status.NO_DATA_BLOCK:
        start, written = sector.data_at, data_block(data)
    else:
        start, written = sector.header_at + HEADER_BITS + HEADER_GAP * 8, SYNC + data_block(data)
    bits = to_bits(revolution)
    start %= len(bits)
    new_bits = to_bits(written)[: len(bits)]
    # The block may run over the track's end, so the ring is turned until it begins there, and then turned back.
    turned = new_bits + _turned(bits, start)[len(new_bits) :]
    return from_bits(_turned(turned, len(bits) - start))


def _turned(ring: str, start: int) -> str:
    return ring[start:] + ring[:start]
