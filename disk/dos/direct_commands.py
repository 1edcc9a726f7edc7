"""The commands that reach past the files: blocks, the drive's memory, and reset."""

import re
from typing import NoReturn

from knockbridge.disk.dos import settings
from knockbridge.disk.dos.channels import RETURN, Buffer, Stream
from knockbridge.disk.dos.state import Dos
from knockbridge.disk.dos.utilities import u0
from knockbridge.disk.errors import InputError
from knockbridge.disk.image import directory
from knockbridge.disk.image.bam import Bam
from knockbridge.disk.image.formats import D81, SECTOR_SIZE, Block
from knockbridge.disk.image.status import DosError, Status

_MODEL_NUMBER_ADDRESS, _1581_NUMBER_ADDRESS = 0xE5C5, 0xA6E8
_MODEL_NUMBERS = {"d64": b"54\xb1", "d71": b"57\xb1", "d81": b"\xff\xff\xff"}
_DISK_ID_ADDRESS = 0x12
_BLOCKS_FREE_ADDRESSES = (0x02FA, 0x02FC)


def _numbers(command: bytes) -> list[int]:
    """Four decimal numbers, after the colon or else after the third character. Missing ones are 0."""
    text = command.partition(b":")[2] if b":" in command else command[3:]
    numbers = [int(digits[-3:]) & 0xFF for digits in re.findall(rb"[0-9]+", text)]
    return [*numbers, 0, 0, 0, 0][:4]


def _buffer(dos: Dos, secondary: int) -> Buffer:
    channel = dos.channels.get(secondary & 0x0F)
    if not isinstance(channel, Buffer):
        raise DosError(Status.NO_CHANNEL)
    return channel


def _block(dos: Dos, track: int, sector: int) -> Block:
    if (track, sector) not in dos.sectors.format:
        raise DosError(Status.ILLEGAL_BLOCK, track, sector)
    return track, sector


def _read(dos: Dos, command: bytes) -> Buffer:
    secondary, _, track, sector = _numbers(command)
    buffer, block = _buffer(dos, secondary), _block(dos, track, sector)
    buffer.is_new = False
    buffer.data, buffer.pointer, buffer.last = dos.sectors[block], 0, SECTOR_SIZE - 1
    if error := dos.sectors.error_at(block):
        raise DosError(error, *block)
    return buffer


def _write(dos: Dos, command: bytes) -> None:
    secondary, _, track, sector = _numbers(command)
    buffer, block = _buffer(dos, secondary), _block(dos, track, sector)
    dos.sectors[block], buffer.is_new = buffer.data, False


def _allocate(dos: Dos, block: Block) -> None:
    bam = Bam(dos.sectors)
    following = next(bam.free_from(block), (0, 0))
    if following != block:
        raise DosError(Status.NO_BLOCK, *following)
    bam.allocate(block)


def refuse_drive_code(dos: Dos, command: str) -> NoReturn:
    source = dos.image.source if dos.image else "the drive"
    raise InputError(
        f"{source}: the program runs its own code in the drive ({command}), as fast loaders do; "
        "that needs --backend vice with the original ROMs"
    )


def block(dos: Dos, command: bytes) -> None:
    """B-R and B-W keep the count of bytes in the block's first byte; U1 and U2 do not."""
    letter = command.partition(b"-")[2][:1]
    first, second, third, _ = _numbers(command)
    if letter == b"R":
        buffer = _read(dos, command)
        buffer.pointer, buffer.last = 1, buffer.data[0]
    elif letter == b"W":
        buffer = _buffer(dos, first)
        buffer.data, buffer.pointer = bytes([max(1, (buffer.pointer - 1) % SECTOR_SIZE)]) + buffer.data[1:], 1
        _write(dos, command)
    elif letter == b"P":
        buffer = _buffer(dos, first)
        buffer.pointer, buffer.is_new = second, False
    elif letter == b"A":
        _allocate(dos, _block(dos, second, third))
    elif letter == b"F":
        Bam(dos.sectors).free(_block(dos, second, third))
    elif letter == b"E":
        refuse_drive_code(dos, "B-E")
    else:
        raise DosError(Status.UNKNOWN_COMMAND)


def user(dos: Dos, command: bytes) -> None:
    """U1 to U9 and U: are also spelt UA to UJ."""
    number = command[1] & 0x0F if len(command) > 1 else 0
    if number == 1:
        _read(dos, command)
    elif number == 2:
        _write(dos, command)
    elif number == 0:
        u0(dos, command)
    elif 3 <= number <= 8:
        refuse_drive_code(dos, f"U{number}")
    elif number >= 9 and command[2:3] not in (b"+", b"-"):
        dos.reset()


def _well_known_memory(dos: Dos) -> dict[int, int]:
    """What programs look up to tell the drives apart, and where the small ones keep the id and the free blocks."""
    known = dict(enumerate(_MODEL_NUMBERS[dos.model.kind], _MODEL_NUMBER_ADDRESS))
    if dos.model is D81:
        known.update(enumerate(b"58\xb1", _1581_NUMBER_ADDRESS))
    elif dos.image:
        known.update(enumerate(directory.label(dos.sectors)[1][:2], _DISK_ID_ADDRESS))
        known.update(zip(_BLOCKS_FREE_ADDRESSES, Bam(dos.sectors).blocks_free().to_bytes(2, "little"), strict=True))
    return known


def memory(dos: Dos, command: bytes) -> None:
    """M-R reads back what M-W wrote. Of that, only the settings have an effect."""
    address = int.from_bytes(command[3:5], "little")
    count = command[5] if len(command) > 5 else 1
    if command[:3] == b"M-R":
        known = _well_known_memory(dos) | settings.defaults(dos.model, dos.number) | dos.memory
        data = bytes(known.get(address + index, 0) for index in range(count or SECTOR_SIZE))
        dos.status = Stream(data + bytes([RETURN]))
    elif command[:3] == b"M-W":
        dos.memory.update(enumerate(command[6 : 6 + count], address))
    elif command[:3] == b"M-E":
        refuse_drive_code(dos, "M-E")
    else:
        raise DosError(Status.UNKNOWN_COMMAND)
