"""What an open secondary address can be. Channels hold only plain values, which a snapshot can store."""

from dataclasses import dataclass
from typing import ClassVar

from knockbridge.disk.image.filesystem.directory import Slot
from knockbridge.disk.image.filesystem.relative import RelativeFile
from knockbridge.disk.image.filesystem.writer import Writer
from knockbridge.disk.image.geometry import SECTOR_SIZE, Block
from knockbridge.disk.image.sectors import LINK_SIZE, Sectors
from knockbridge.disk.image.status import DosError, Status

RETURN = 13
Reading = tuple[int, bool] | None
"""A byte and whether it is the last, or None when the drive does not answer."""


class Channel:
    takes_data: ClassVar[bool] = True

    def read(self, sectors: Sectors) -> Reading:
        return None

    def write(self, sectors: Sectors, data: bytes) -> None:
        """Take all that was sent between a LISTEN and its UNLISTEN."""

    def close(self, sectors: Sectors) -> None:
        pass


@dataclass
class Stream(Channel):
    """Bytes to be read once, and the error that follows them if the file is damaged."""

    takes_data = False

    data: bytes
    error: tuple[int, int, int] | None = None
    position: int = 0
    slot: Slot | None = None
    # For a file: where it begins, the two buffers that its blocks pass through, and how many have done so.
    first: Block | None = None
    buffers: tuple[int, int] | None = None
    blocks: int = 0

    @classmethod
    def of_chain(cls, sectors: Sectors, first: Block) -> "Stream":
        pieces = []
        try:
            for block in sectors.chain(first):
                if error := sectors.error_at(block):
                    raise DosError(error, *block)
                pieces.append(sectors.payload(block))
        except DosError as error:
            if not pieces:
                raise
            return cls(b"".join(pieces), error.report)
        return cls(b"".join(pieces))

    @classmethod
    def of_file(cls, sectors: Sectors, first: Block, slot: Slot | None = None) -> "Stream":
        stream = cls.of_chain(sectors, first)
        stream.slot, stream.first = slot, first
        if len(stream.data) == 1:
            # The drive misses the end of a one-byte file, and finds it after the block's link.
            stream.data += sectors[first][: LINK_SIZE + 1]
        return stream

    def read(self, sectors: Sectors | None = None) -> Reading:
        if self.position < len(self.data):
            self.position += 1
            return self.data[self.position - 1], self.position == len(self.data) and not self.error
        if error := self.error:
            self.data, self.error = b"", None
            raise DosError(*error)
        return None


@dataclass
class Output(Writer, Channel):
    def close(self, sectors: Sectors) -> None:
        if self.blocks == 1 and not self.pending:
            self.write(sectors, bytes([RETURN]))
        super().close(sectors)


@dataclass
class Records(Channel):
    """An open relative file."""

    slot: Slot
    record: int = 0
    offset: int = 0
    unread: bytes = b""
    is_new: bool = False
    is_written: bool = False

    def position(self, sectors: Sectors, record: int, offset: int) -> None:
        file = RelativeFile(sectors, self.slot)
        self.record, self.offset, self.unread = record, 0, b""
        if offset >= file.length:
            raise DosError(Status.OVERFLOW_IN_RECORD)
        self.offset = offset
        if record >= file.records:
            raise DosError(Status.RECORD_NOT_PRESENT)

    def _next_record(self) -> None:
        self.record, self.offset, self.unread = self.record + 1, 0, b""

    def read(self, sectors: Sectors) -> Reading:
        if not self.unread:
            file = RelativeFile(sectors, self.slot)
            if self.record >= file.records:
                raise DosError(Status.RECORD_NOT_PRESENT)
            rest = file.read(self.record)[self.offset :]
            if self.offset and not any(rest):
                # Beyond a record's data the drive finds no end, and runs on into the next record.
                self.offset += 1
                if self.offset == file.length:
                    self._next_record()
                return 0, False
            self.unread = rest.rstrip(b"\0") or b"\0"
        byte, self.unread, self.offset = self.unread[0], self.unread[1:], self.offset + 1
        if self.unread:
            return byte, False
        self._next_record()
        return byte, True

    def write(self, sectors: Sectors, data: bytes) -> None:
        file = RelativeFile(sectors, self.slot)
        if self.record >= file.records:
            file.grow(self.record + 1)
        content, self.is_written = file.read(self.record)[: self.offset] + data, True
        file.write(self.record, content[: file.length])
        self._next_record()
        if len(content) > file.length:
            raise DosError(Status.OVERFLOW_IN_RECORD)


@dataclass
class Buffer(Channel):
    """One block of the drive's memory, opened as #, for the block commands."""

    number: int
    data: bytes = bytes(SECTOR_SIZE)
    pointer: int = 1
    last: int = SECTOR_SIZE - 1
    is_new: bool = True

    def read(self, sectors: Sectors) -> Reading:
        if self.is_new:
            self.is_new = False
            return self.number, False
        byte, is_last = self.data[self.pointer], self.pointer == self.last
        self.pointer = 1 if is_last else (self.pointer + 1) % SECTOR_SIZE
        return byte, is_last

    def write(self, sectors: Sectors, data: bytes) -> None:
        content, self.is_new = bytearray(self.data), False
        for byte in data:
            content[self.pointer] = byte
            self.pointer = (self.pointer + 1) % SECTOR_SIZE
        self.data = bytes(content)
