"""The sectors of one disk, and the chains that they form."""

import copy
from collections.abc import Iterator
from typing import Self

from knockbridge.disk.image.geometry import BY_SIZE, SECTOR_SIZE, Block, Format
from knockbridge.disk.image.status import DosError, Status

LINK_SIZE = 2
DATA_SIZE = SECTOR_SIZE - LINK_SIZE
_NO_ERROR = 1
# An image's error byte is the disk controller's result. Those from 2 to 11 are the DOS's errors 20 to 29.
_ERROR_CODES = {byte: byte + 18 for byte in range(2, 12)} | {15: Status.DRIVE_NOT_READY}
_ERROR_BYTES = {code: byte for byte, code in _ERROR_CODES.items()}


class Sectors:
    """Changes are kept apart from the original bytes, so a copy costs next to nothing."""

    def __init__(self, original: bytes) -> None:
        self.format = BY_SIZE[len(original)]
        self.model = self.format.model
        self.interleave = self.model.interleave
        self._original = original
        self._changed: dict[int, bytes] = {}
        self._changed_errors: dict[int, int] = {}  # those of the changed sectors that cannot be read
        self.revision = object()  # another one after each change, so that a drive can tell

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._changed, twin._changed_errors = dict(self._changed), dict(self._changed_errors)
        return twin

    def __deepcopy__(self, _: object) -> Self:
        return self.copy()

    def to_bytes(self) -> bytes:
        """As in a D64, D71 or D81. Error bytes follow if the original had them, or a sector now needs one."""
        data, count = bytearray(self._original), self.format.sector_count
        if self._changed_errors:
            data = data.ljust(count * (SECTOR_SIZE + 1), bytes([_NO_ERROR]))
        for index, sector in self._changed.items():
            data[index * SECTOR_SIZE : (index + 1) * SECTOR_SIZE] = sector
            if index in self._changed_errors or self._recorded_error(index):
                data[count * SECTOR_SIZE + index] = _ERROR_BYTES.get(self._changed_errors.get(index, 0), _NO_ERROR)
        return bytes(data)

    def _extend(self, larger: Format) -> None:
        """Adds tracks of empty sectors."""
        end, added = self.format.sector_count * SECTOR_SIZE, larger.sector_count - self.format.sector_count
        data, errors = self._original[:end], self._original[end:]
        if errors:
            errors += bytes([_NO_ERROR]) * added
        self._original = data + bytes(added * SECTOR_SIZE) + errors
        self.format = larger

    def _index(self, block: Block) -> int:
        if block not in self.format:
            raise DosError(Status.ILLEGAL_BLOCK, *block, f"a link leads off the disk, to {describe(block)}")
        return self.format.index(block)

    def __getitem__(self, block: Block) -> bytes:
        index = self._index(block)
        return self._changed.get(index) or self._original[index * SECTOR_SIZE : (index + 1) * SECTOR_SIZE]

    def __setitem__(self, block: Block, data: bytes) -> None:
        self._store(block, data.ljust(SECTOR_SIZE, b"\0"), 0)

    def _store(self, block: Block, data: bytes, error: int) -> None:
        index = self._index(block)
        self._changed[index], self.revision = data, object()
        if error:
            self._changed_errors[index] = error
        else:
            self._changed_errors.pop(index, None)

    def erase(self, disk_id: bytes) -> None:
        """Empties every sector and mends its error. The id matters only to a disk that keeps the sectors' headers."""
        for block in self.format.blocks():
            if any(self[block]) or self.error_at(block):
                self[block] = b""

    def patch(self, block: Block, offset: int, data: bytes) -> None:
        old = self[block]
        self[block] = old[:offset] + data + old[offset + len(data) :]

    def error_at(self, block: Block) -> int:
        """The read error that the image records for this block, or 0. Writing the block mends it."""
        index = self._index(block)
        return self._changed_errors.get(index, 0) if index in self._changed else self._recorded_error(index)

    def read_errors(self) -> dict[Block, int]:
        return {block: error for block in self.format.blocks() if (error := self.error_at(block))}

    def _recorded_error(self, index: int) -> int:
        at = self.format.sector_count * SECTOR_SIZE + index
        return _ERROR_CODES.get(self._original[at], 0) if at < len(self._original) else 0

    def chain(self, first: Block) -> Iterator[Block]:
        """The blocks linked from `first`. A loop or a link off the disk raises when it is reached."""
        seen = set()
        block = first
        while block[0]:
            if block in seen:
                raise DosError(Status.ILLEGAL_BLOCK, *block, f"the links loop back to {describe(block)}")
            seen.add(block)
            link = self[block]
            yield block
            block = link[0], link[1]

    def payload(self, block: Block) -> bytes:
        """A file's bytes in this block. In the last one, the link tells where they end."""
        data = self[block]
        return data[LINK_SIZE:] if data[0] else data[LINK_SIZE : data[1] + 1]


def describe(block: Block) -> str:
    return f"track {block[0]} sector {block[1]}"
