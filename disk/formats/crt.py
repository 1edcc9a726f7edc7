"""The CRT file: a header that names a cartridge's hardware, and a packet for each piece of its memory.

Other emulators keep a GMod2's EEPROM in a second file. Here it goes last, so that one write saves all, in a packet with
a signature of its own, at which VICE stops reading.
"""

import struct
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath, locked, read_file, write_file
from knockbridge.disk.formats.foreign import refuse_foreign

FLASH = 2  # a kind of chip
_EEPROM = 3
_SIGNATURE = b"C64 CARTRIDGE   "
_OTHER_MACHINES = {b"C128 CARTRIDGE": "C128", b"VIC20 CARTRIDGE": "VIC-20", b"PLUS4 CARTRIDGE": "Plus/4"}
_HEADER = struct.Struct(">16sI2xHBB38x")
_PACKET = struct.Struct(">4sIHHHH")
_CHIP_MARK, _EEPROM_MARK = b"CHIP", b"EEPR"
_FILLERS = b"\x00\x1a\xff"  # with which a file transfer pads
_LARGEST = 17 << 20
_MOST_CHIPS = 4096


class Chip(NamedTuple):
    kind: int
    bank: int
    address: int
    data: bytes


class Crt:
    """A cartridge's file, in memory. Two are equal if their bytes are."""

    def __init__(self, data: bytes, source: str = "<cartridge>") -> None:
        self.data, self.source = data, source
        _check_signature(data, source)
        _, header_size, self.hardware, exrom, game = _HEADER.unpack_from(data)
        self.pulls_exrom, self.pulls_game = not exrom, not game
        self._header = data[: max(header_size, _HEADER.size)]  # many files state half of its size
        self.chips: list[Chip] = []
        self.eeprom = b""
        try:
            self._read_packets()
        except ValueError as error:
            raise damaged(source, str(error)) from None

    @classmethod
    def open(cls, path: AnyPath) -> "Crt":
        return cls(read_file(path, _LARGEST, "a cartridge"), str(path))

    def save(self, path: AnyPath) -> None:
        """Write the whole file, all at once, when no other writer holds it."""
        with locked(path, create=True):
            write_file(path, self.data)

    def holding(self, chips: Iterable[Chip], eeprom: bytes) -> "Crt":
        """The same hardware with other contents."""
        packets = [_packet(_CHIP_MARK, chip) for chip in chips]
        packets += [_packet(_EEPROM_MARK, Chip(_EEPROM, 0, 0, eeprom))] if eeprom else []
        return Crt(self._header + b"".join(packets), self.source)

    def _read_packets(self) -> None:
        data, at = self.data, len(self._header)
        end = len(data.rstrip(_FILLERS))
        while at < end and len(self.chips) <= _MOST_CHIPS:
            mark = data[at : at + 4]
            if not (_CHIP_MARK.startswith(mark) or _EEPROM_MARK.startswith(mark)):
                if len(data) - at < _PACKET.size:
                    break  # some builds leave a few bytes over
                raise ValueError(f"there is no CHIP packet at byte {at:,}")
            if len(data) - at < _PACKET.size:
                raise ValueError(f"it ends inside the header of the packet at byte {at:,}")
            _, length, kind, bank, address, size = _PACKET.unpack_from(data, at)
            content = data[at + _PACKET.size : at + _PACKET.size + size]
            if not size or length < _PACKET.size + size:
                raise ValueError(f"the packet at byte {at:,} has the length {length:,}, and a chip of {size:,} bytes")
            if at + length > len(data):
                raise ValueError(f"the packet at byte {at:,} lacks {at + length - len(data):,} of its {length:,} bytes")
            if mark == _EEPROM_MARK:
                self.eeprom = content
            else:
                self.chips.append(Chip(kind, bank, address, content))
            at += length
        if not 0 < len(self.chips) <= _MOST_CHIPS:
            raise ValueError(f"it holds {f'over {_MOST_CHIPS:,}' if self.chips else 'no'} chips")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Crt) and self.data == other.data

    def __hash__(self) -> int:
        return hash(self.data)

    def __deepcopy__(self, _: object) -> "Crt":
        return self  # it never changes

    def __str__(self) -> str:
        return self.source

    def __repr__(self) -> str:
        return f"<{self.source}, with the checksum {zlib.crc32(self.data):08x}>"


def refuse_on_the_c128(crt: Crt, machine: str | None) -> None:
    if machine == "c128":
        raise InputError(f"{crt}: it would start the C128 in C64 mode, which is not emulated: use the C64")


def damaged(source: str, cause: str) -> InputError:
    return InputError(f"{source}: this cartridge is cut or damaged: {cause}")


def _check_signature(data: bytes, source: str) -> None:
    for signature, machine in _OTHER_MACHINES.items():
        if data.startswith(signature):
            raise InputError(f"{source}: this cartridge is for the {machine}, and only the C64's are emulated")
    if not _SIGNATURE.startswith(data[: len(_SIGNATURE)]):
        refuse_foreign(data, source, "a cartridge")
        raise InputError(f"{source}: not a cartridge: it does not begin with {_SIGNATURE.decode().strip()}")
    if len(data) < _HEADER.size:
        raise damaged(source, f"it has only {len(data)} bytes")


def _packet(mark: bytes, chip: Chip) -> bytes:
    size = len(chip.data)
    return _PACKET.pack(mark, _PACKET.size + size, chip.kind, chip.bank, chip.address, size) + chip.data
