"""The commands that reach past the files: blocks, the drive's memory, and reset."""

import re

from knockbridge.disk.dos import memory as drive_memory
from knockbridge.disk.dos import traces
from knockbridge.disk.dos.channels import RETURN, Buffer, Stream
from knockbridge.disk.dos.commands import drive_code
from knockbridge.disk.dos.commands.utilities import u0
from knockbridge.disk.dos.state import Dos
from knockbridge.disk.image.filesystem.bam import Bam
from knockbridge.disk.image.geometry import D81, SECTOR_SIZE, Block
from knockbridge.disk.image.status import DosError, Status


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
    traces.of_block(dos, buffer.number, block)
    if error := dos.sectors.error_at(block):
        raise DosError(error, *block)
    return buffer


def _write(dos: Dos, command: bytes) -> None:
    secondary, _, track, sector = _numbers(command)
    buffer, block = _buffer(dos, secondary), _block(dos, track, sector)
    dos.sectors[block], buffer.is_new = buffer.data, False
    traces.of_block(dos, buffer.number, block)


def _allocate(dos: Dos, block: Block) -> None:
    bam = Bam(dos.sectors)
    following = next(bam.free_from(block), (0, 0))
    if following != block:
        raise DosError(Status.NO_BLOCK, *following)
    bam.allocate(block)


def block(dos: Dos, command: bytes) -> None:
    """B-R and B-W keep the count of bytes in the block's first byte; U1 and U2 do not."""
    letter = command.partition(b"-")[2][:1]
    first, second, third, _ = _numbers(command)
    if letter == b"R":
        buffer = _read(dos, command)
        buffer.pointer, buffer.last = 1, buffer.data[0]
    elif letter == b"W":
        buffer = _buffer(dos, first)
        count = max(1, (buffer.pointer - 1) % SECTOR_SIZE)
        buffer.data, buffer.pointer = bytes([count]) + buffer.data[1:], 1
        _write(dos, command)
    elif letter == b"P":
        buffer = _buffer(dos, first)
        buffer.pointer, buffer.is_new = second, False
    elif letter == b"A":
        _allocate(dos, _block(dos, second, third))
    elif letter == b"F":
        Bam(dos.sectors).free(_block(dos, second, third))
    elif letter == b"E":
        drive_code.run_at(dos, "B-E", drive_memory.buffer_address(_read(dos, command).number))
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
        drive_code.run(dos, f"U{number}", command)
    elif command[2:3] in (b"+", b"-"):
        dos.has_vic20_timing = number == 9 and command[2:3] == b"-" and dos.model is not D81
    else:
        dos.reset()


def memory(dos: Dos, command: bytes) -> None:
    address = int.from_bytes(command[3:5], "little")
    count = command[5] if len(command) > 5 else 1
    if command[:3] == b"M-R":
        dos.status = Stream(drive_memory.read(dos, address, count or SECTOR_SIZE) + bytes([RETURN]))
    elif command[:3] == b"M-W":
        data = command[6 : 6 + count]
        drive_memory.write(dos, address, data)
        if drive_memory.starts_a_job(dos, address, data):
            drive_code.run(dos, "a job", b"")
    elif command[:3] == b"M-E":
        drive_code.run(dos, "M-E", command)
    else:
        raise DosError(Status.UNKNOWN_COMMAND)
