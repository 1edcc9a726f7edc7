"""The T64 archive: a header, a directory of 32-byte entries, and each file's bytes without its load address."""

import struct
from typing import NamedTuple

from knockbridge.disk.errors import InputError

_SIGNATURES = (b"C64 tape image", b"C64S tape ")
_HEADER = struct.Struct("<34xH4x24s")  # room for so many entries, and the tape's name
_ENTRY = struct.Struct("<BBHH2xI4x16s")
_FREE, _FILE = 0, 1
_SEQUENTIAL = 0x81
_WRONG_END = 0xC3C6  # a much-used converter gave this as the end of every file
_PADDING = b" \xa0\0"


class TapeFile(NamedTuple):
    name: bytes
    kind: str  # "prg", whose data begins with its load address, or "seq"
    data: bytes


class _Entry(NamedTuple):
    use: int
    kind: int
    start: int
    end: int
    offset: int
    name: bytes


def is_archive(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def read_archive(data: bytes, source: str) -> tuple[bytes, list[TapeFile]]:
    """The tape's name, and its files."""
    try:
        entries = _entries(data)
        # A file reaches no further than to the next, whatever its entry says.
        offsets = sorted({entry.offset for entry in entries})
        limits = dict(zip(offsets, [*offsets[1:], None], strict=True))
        files = [_file(data, entry, number, limits[entry.offset]) for number, entry in enumerate(entries, 1)]
    except ValueError as error:
        raise InputError(f"{source}: this T64 is cut or damaged: {error}") from None
    return _HEADER.unpack_from(data)[1].rstrip(_PADDING), files


def _entries(data: bytes) -> list[_Entry]:
    """The header's count of the entries in use is often wrong, so all are looked at."""
    if len(data) < _HEADER.size + _ENTRY.size:
        raise ValueError(f"it has only {len(data)} bytes")
    room = max(_HEADER.unpack_from(data)[0], 1)
    entries: list[_Entry] = []
    first_file = len(data)
    for at in range(_HEADER.size, _HEADER.size + room * _ENTRY.size, _ENTRY.size):
        if at + _ENTRY.size > first_file:
            break
        entry = _Entry(*_ENTRY.unpack_from(data, at))
        if entry.use not in (_FREE, _FILE):
            raise ValueError(f"an entry has the type {entry.use}, and only files (1) can be read")
        if entry.use == _FILE and (entry.start or entry.end):
            if entry.offset < at + _ENTRY.size:
                raise ValueError(f"file {len(entries) + 1} begins inside the directory")
            entries.append(entry)
            first_file = min(first_file, entry.offset)
    if not entries:
        raise ValueError("it holds no file")
    return entries


def _file(data: bytes, entry: _Entry, number: int, limit: int | None) -> TapeFile:
    there = data[entry.offset : limit][: 0x10000 - entry.start]
    size = (entry.end or 0x10000) - entry.start
    if not there:
        raise ValueError(f"file {number} begins past its end")
    if entry.end == _WRONG_END:
        size = len(there)
    elif size <= 0:
        raise ValueError(f"file {number} ends at ${entry.end:04X}, and begins at ${entry.start:04X}")
    elif size > len(there) and (limit is None or limit > len(data)):
        raise ValueError(f"file {number} lacks {size - len(there):,} of its {size:,} bytes")
    name = entry.name.rstrip(_PADDING).lstrip(b"\xa0") or b"FILE %d" % number
    if entry.kind == _SEQUENTIAL:
        return TapeFile(name, "seq", there[:size])
    return TapeFile(name, "prg", entry.start.to_bytes(2, "little") + there[:size])
