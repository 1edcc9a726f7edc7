"""A tokenized program: its lines, the links between them, and the map back to its source."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from types import MappingProxyType
from typing import NamedTuple

from knockbridge.disk.basic.tokens import C64, Dialect, dialect_at
from knockbridge.disk.errors import InputError

HIGHEST_LINE_NUMBER = 63999
LONGEST_LINE = 250  # with link, number and terminator 255 bytes, which is as far as BASIC can index
LINE_HEADER = 4
END_MARKER = b"\0\0"
MEMORY_SIZE = 0x10000


class Line(NamedTuple):
    number: int
    body: bytes

    @property
    def size(self) -> int:
        return LINE_HEADER + len(self.body) + 1


class Statement(NamedTuple):
    """Where one statement is: `offset` bytes after the start of the program, and in its source."""

    basic_line: int
    offset: int
    file: str
    line: int


class Program(NamedTuple):
    """A program that is ready to load. `prg` begins with the load address."""

    prg: bytes
    machine: str
    source_map: tuple[Statement, ...] = ()
    warnings: tuple[str, ...] = ()
    variables: Mapping[str, str] = MappingProxyType({})
    """The short name of each long one. An array's ends in a bracket: {"hand(": "h("}."""
    is_basic: bool = True

    @property
    def load_address(self) -> int:
        return load_address_of(self.prg)

    @property
    def addresses(self) -> range:
        """Those that it fills when it is loaded at its own address."""
        return range(self.load_address, self.load_address + len(self.prg) - 2)

    def locate(self, basic_line: int, offset: int | None = None) -> Statement | None:
        """The statement of that line that holds `offset`, or else the line's first."""
        on_line = [statement for statement in self.source_map if statement.basic_line == basic_line]
        begun = [statement for statement in on_line if offset is not None and statement.offset <= offset]
        return begun[-1] if begun else next(iter(on_line), None)


def load_address_of(prg: bytes) -> int:
    return int.from_bytes(prg[:2], "little")


def split_lines(prg: bytes) -> tuple[list[Line], bytes]:
    """The lines, and the tail: the end marker with whatever follows it, often machine code.

    As on the machine, a line runs to its terminator, whatever its link says.
    """
    lines = []
    at = 2
    while at + LINE_HEADER < len(prg) and prg[at + 1]:
        body = at + LINE_HEADER
        end = _linked_offset(prg, at) - 1
        if prg.find(0, body) != end or end < body:
            end = prg.find(0, body + 1, body + LONGEST_LINE + 1)
            if end < 0:
                break
        lines.append(Line(int.from_bytes(prg[at + 2 : body], "little"), prg[body:end]))
        at = end + 1
    return lines, prg[at:]


def _linked_offset(prg: bytes, at: int) -> int:
    return int.from_bytes(prg[at : at + 2], "little") - load_address_of(prg) + 2


def is_cut(prg: bytes) -> bool:
    """Whether the file ends in the middle of a line."""
    _, tail = split_lines(prg)
    return len(tail) >= 2 and tail[1] != 0 and len(tail) <= LINE_HEADER + LONGEST_LINE and 0 not in tail[LINE_HEADER:]


def link(lines: Iterable[Line], address: int, tail: bytes = END_MARKER) -> bytes:
    """The file for a program that starts at `address`."""
    prg = bytearray(address.to_bytes(2, "little"))
    for line in lines:
        address += line.size
        if address >= MEMORY_SIZE:
            raise InputError("the program is too large for memory")
        prg += address.to_bytes(2, "little") + line.number.to_bytes(2, "little") + line.body + b"\0"
    return bytes(prg) + tail


def links_of(prg: bytes, lines: list[Line]) -> list[int]:
    """The links as the file has them, right or wrong."""
    return [int.from_bytes(prg[at : at + 2], "little") for at in _offsets(lines)]


def with_links(prg: bytes, lines: list[Line], links: list[int]) -> bytes:
    changed = bytearray(prg)
    for at, address in zip(_offsets(lines), links, strict=True):
        changed[at : at + 2] = address.to_bytes(2, "little")
    return bytes(changed)


def _offsets(lines: list[Line]) -> list[int]:
    return list(accumulate((line.size for line in lines), initial=2))[:-1]


def is_basic(prg: bytes, dialect: Dialect) -> bool:
    """Whether the file is BASIC, perhaps with machine code behind it."""
    address = load_address_of(prg)
    if address in (C64.start, dialect.start) or dialect_at(address) is not C64:
        return True
    # From anywhere else, such as a PET's $0401, it is BASIC if its first link is right.
    lines, _ = split_lines(prg)
    return bool(lines) and load_address_of(prg[2:]) == address + lines[0].size


def relink(prg: bytes, address: int) -> bytes:
    """The program as LOAD leaves it at `address`: with that load address, and every link mended."""
    lines, tail = split_lines(prg)
    return link(lines, address, tail)


def check_fits(lines: Iterable[Line], dialect: Dialect, name: str) -> None:
    size, room = sum(line.size for line in lines) + len(END_MARKER), dialect.end - dialect.start
    if size > room:
        raise InputError(
            f"{name}: the program is too large for memory: the {dialect.machine.upper()} has {room:,} bytes"
        )
