"""The directory as a BASIC program: what LOAD"$" gets."""

import re

from knockbridge.disk.dos.miscounts import Miscounts
from knockbridge.disk.dos.names import matching, patterns_and_kind
from knockbridge.disk.image.filesystem import directory
from knockbridge.disk.image.filesystem.bam import Bam
from knockbridge.disk.image.filesystem.directory import Entry
from knockbridge.disk.image.geometry import PADDING
from knockbridge.disk.image.sectors import Sectors
from knockbridge.disk.image.status import DosError

_LOAD_ADDRESS = b"\x01\x04"
_ANY_LINK = b"\x01\x01"
_ENTRY_WIDTH = 27
_FOOTER_WIDTH = 25


def directory_program(sectors: Sectors, miscounts: Miscounts, request: bytes) -> bytes:
    """`request` is what follows the $."""
    if request in (b"", b"0", b"1"):
        request += b":*"
    patterns, kind = patterns_and_kind(request)
    name, marks = directory.label(sectors)
    lines = [_line(0, (b'\x12"' + name + b'" ' + marks).replace(PADDING, b" "))]
    try:
        for entry in matching(sectors, patterns, kind):
            lines.append(_line(miscounts.size_of(entry), _entry_text(entry)))
    except DosError:
        pass  # a damaged directory is listed as far as it goes
    free = max(0, Bam(sectors).blocks_free() - miscounts.lost_blocks)
    lines.append(_line(free, b"BLOCKS FREE.".ljust(_FOOTER_WIDTH)))
    return _LOAD_ADDRESS + b"".join(lines) + b"\0\0"


def _line(number: int, text: bytes) -> bytes:
    return _ANY_LINK + number.to_bytes(2, "little") + text + b"\0"


def _entry_text(entry: Entry) -> bytes:
    # The closing quote takes the place of the first padding; what follows still shows.
    name, rest = re.split(b'[\xa0"]', entry.padded_name + PADDING, maxsplit=1)
    indent = b" " * (4 - min(len(str(entry.blocks)), 3))  # LIST prints the size before it
    text = indent + b'"' + name + b'"' + bytes(code & 0x7F for code in rest)
    text += b" " if entry.is_closed else b"*"
    text += entry.kind.upper().encode() + (b"<" if entry.is_locked else b"")
    return text.ljust(_ENTRY_WIDTH)
