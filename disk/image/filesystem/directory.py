"""The directory: its entries, and the blocks that each one owns."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from knockbridge.disk import petscii
from knockbridge.disk.image.filesystem.bam import Bam
from knockbridge.disk.image.geometry import ID_LENGTH, NAME_LENGTH, PADDING, SECTOR_SIZE, Block
from knockbridge.disk.image.sectors import Sectors
from knockbridge.disk.image.status import DosError, Status

KINDS = ("del", "seq", "prg", "usr", "rel", "cbm")
CLOSED = 0x80
LOCKED = 0x40
_ENTRY_SIZE = 32
ENTRY_OFFSETS = range(0, SECTOR_SIZE, _ENTRY_SIZE)
_GEOS_MARK = slice(0xAD, 0xB1)  # in the header
_GEOS_VLIR = 1  # a file of records, whose first block lists where each begins
_MOST_BLOCKS = 128  # a drive makes 37 at most, but some tools go on into other tracks

Slot = tuple[int, int, int]
"""Track, sector and offset of an entry."""


class Entry(NamedTuple):
    """One file in the directory."""

    slot: Slot
    flags: int
    first: Block
    padded_name: bytes
    side: Block = (0, 0)
    record_length: int = 0
    spare: bytes = bytes(6)
    blocks: int = 0

    @property
    def name(self) -> bytes:
        return self.padded_name.partition(PADDING)[0]

    @property
    def text(self) -> str:
        """The name, spelt so that it can be given back."""
        return petscii.decode(self.padded_name.rstrip(PADDING))

    @property
    def kind(self) -> str:
        return KINDS[self.flags & 7] if self.flags & 7 < len(KINDS) else "???"

    @property
    def is_closed(self) -> bool:
        return bool(self.flags & CLOSED)

    @property
    def is_locked(self) -> bool:
        return bool(self.flags & LOCKED)


class Label(NamedTuple):
    """What the first line of a listing shows."""

    padded_name: bytes
    marks: bytes  # the id, a space and the DOS type

    @property
    def id(self) -> bytes:
        return self.marks[:ID_LENGTH]

    @property
    def dos_type(self) -> bytes:
        return self.marks[ID_LENGTH + 1 :]


def padded(name: bytes) -> bytes:
    return name[:NAME_LENGTH].ljust(NAME_LENGTH, PADDING)


def label(sectors: Sectors) -> Label:
    text = sectors[sectors.model.header][sectors.model.name_offset :]
    return Label(text[:NAME_LENGTH], text[NAME_LENGTH + 2 : NAME_LENGTH + 7])


def directory_blocks(sectors: Sectors) -> Iterator[Block]:
    for count, block in enumerate(sectors.chain(sectors.model.first_directory_block)):
        if count == _MOST_BLOCKS:
            raise DosError(Status.DIRECTORY_ERROR, *block, f"it runs on for more than {_MOST_BLOCKS} blocks")
        yield block


def _slots(sectors: Sectors) -> Iterator[Slot]:
    return ((*block, offset) for block in directory_blocks(sectors) for offset in ENTRY_OFFSETS)


def entry_at(sectors: Sectors, slot: Slot) -> Entry:
    raw = sectors[slot[:2]][slot[2] : slot[2] + _ENTRY_SIZE]
    blocks = int.from_bytes(raw[30:], "little")
    return Entry(slot, raw[2], (raw[3], raw[4]), raw[5:21], (raw[21], raw[22]), raw[23], raw[24:30], blocks)


def entries(sectors: Sectors) -> Iterator[Entry]:
    return (entry for entry in (entry_at(sectors, slot) for slot in _slots(sectors)) if entry.flags)


def store(sectors: Sectors, entry: Entry) -> Entry:
    raw = bytes([entry.flags, *entry.first, *entry.padded_name, *entry.side, entry.record_length, *entry.spare])
    sectors.patch(entry.slot[:2], entry.slot[2] + 2, raw + (entry.blocks & 0xFFFF).to_bytes(2, "little"))
    return entry


def free_slot(sectors: Sectors) -> Slot:
    """The first unused slot. The directory grows if there is none."""
    for slot in _slots(sectors):
        if not entry_at(sectors, slot).flags:
            return slot
    block = Bam(sectors).allocate_directory_after(slot[:2])
    sectors[block] = b"\x00\xff"
    sectors.patch(slot[:2], 0, bytes(block))
    return (*block, 0)


def matches(pattern: bytes, name: bytes, with_suffix: bool) -> bool:
    """? is any character and * the rest. Only a 1581 looks at what follows the *."""
    head, star, suffix = pattern[:NAME_LENGTH].partition(PADDING)[0].partition(b"*")
    suffix = suffix if with_suffix else b""
    has_the_length = len(name) >= len(head) + len(suffix) if star else len(name) == len(head)
    if not has_the_length:
        return False
    ends = name[: len(head)] + name[len(name) - len(suffix) :]
    return all(wanted in (found, ord("?")) for wanted, found in zip(head + suffix, ends, strict=True))


def data_blocks(sectors: Sectors, entry: Entry) -> Iterator[Block]:
    if entry.kind != "cbm":
        return sectors.chain(entry.first)
    disk = sectors.format
    if entry.first not in disk or disk.index(entry.first) + entry.blocks > disk.sector_count:
        raise DosError(Status.ILLEGAL_BLOCK, *entry.first, "the partition reaches beyond the disk")
    start = disk.index(entry.first)
    return islice(disk.blocks(), start, start + entry.blocks)


def owned_blocks(sectors: Sectors, entry: Entry) -> Iterator[Block]:
    """Data, side sectors, and the info block and records of a GEOS file."""
    if is_separator(sectors, entry):
        return
    yield from data_blocks(sectors, entry)
    is_geos = entry.spare[0] and sectors[sectors.model.header][_GEOS_MARK] == b"GEOS"
    if entry.kind == "rel" or is_geos:
        yield from sectors.chain(entry.side)
    if is_geos and entry.kind != "rel" and entry.record_length == _GEOS_VLIR:
        index = sectors[entry.first]
        for record in zip(index[2::2], index[3::2], strict=True):
            yield from sectors.chain(record)


def is_separator(sectors: Sectors, entry: Entry) -> bool:
    """An entry that only decorates the listing has no blocks of its own."""
    is_nowhere = entry.first[0] in (0, sectors.model.directory_track)
    if entry.kind == "del":
        return is_nowhere or not entry.blocks
    return is_nowhere and not entry.blocks


def release(sectors: Sectors, entry: Entry) -> None:
    """Free the file's blocks, up to a link that is broken or leads to a free block."""
    bam = Bam(sectors)
    with suppress(DosError):
        for block in owned_blocks(sectors, entry):
            if bam.is_free(block):
                return
            bam.free(block)


def scratch(sectors: Sectors, entry: Entry) -> None:
    # The links of a file that was never closed may lead into other files.
    if entry.is_closed:
        release(sectors, entry)
    store(sectors, entry._replace(flags=0))
