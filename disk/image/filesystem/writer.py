"""Writing a sequential file, a block at a time."""

from dataclasses import dataclass
from typing import Self

from knockbridge.disk.image.filesystem import directory
from knockbridge.disk.image.filesystem.bam import Bam
from knockbridge.disk.image.filesystem.directory import CLOSED, KINDS, Entry, Slot
from knockbridge.disk.image.geometry import Block
from knockbridge.disk.image.sectors import DATA_SIZE, Sectors


@dataclass
class Writer:
    """Until `close`, a new file is listed as unclosed, and a file that is being replaced keeps its old content."""

    slot: Slot
    flags: int
    first: Block
    block: Block
    blocks: int = 1
    pending: bytes = b""
    replaces: bool = False
    found_blocks: int = 0  # by an append

    @classmethod
    def create(cls, sectors: Sectors, name: bytes, kind: str, slot: Slot | None = None) -> Self:
        slot = slot or directory.free_slot(sectors)
        writer = cls._starting(sectors, slot, kind)
        directory.store(sectors, Entry(slot, writer.flags & ~CLOSED, writer.first, directory.padded(name)))
        return writer

    @classmethod
    def replace(cls, sectors: Sectors, old: Entry, kind: str) -> Self:
        writer = cls._starting(sectors, old.slot, kind)
        writer.replaces = True
        return writer

    @classmethod
    def append(cls, sectors: Sectors, entry: Entry) -> Self:
        chain = list(sectors.chain(entry.first))
        last = chain[-1] if chain else entry.first
        writer = cls(entry.slot, entry.flags | CLOSED, entry.first, last, len(chain), sectors.payload(last))
        writer.found_blocks = len(chain)
        directory.store(sectors, entry._replace(flags=entry.flags & ~CLOSED))
        return writer

    @classmethod
    def _starting(cls, sectors: Sectors, slot: Slot, kind: str) -> Self:
        first = Bam(sectors).allocate_first()
        writer = cls(slot, KINDS.index(kind) | CLOSED, first, first)
        writer._end_here(sectors)
        return writer

    def _end_here(self, sectors: Sectors) -> None:
        sectors[self.block] = bytes([0, len(self.pending) + 1]) + self.pending

    def write(self, sectors: Sectors, data: bytes) -> None:
        at = 0
        while at < len(data):
            if len(self.pending) == DATA_SIZE:
                following = Bam(sectors).allocate_after(self.block)
                sectors[self.block] = bytes(following) + self.pending
                self.block, self.blocks, self.pending = following, self.blocks + 1, b""
                self._end_here(sectors)
            room = DATA_SIZE - len(self.pending)
            self.pending += data[at : at + room]
            at += room

    def close(self, sectors: Sectors) -> None:
        self._end_here(sectors)
        entry = directory.entry_at(sectors, self.slot)
        if self.replaces:
            directory.scratch(sectors, entry)
        directory.store(sectors, Entry(self.slot, self.flags, self.first, entry.padded_name, blocks=self.blocks))
