"""The commands that run a program's own code in the drive. The DOS gets the code in place, and can do no more."""

from typing import NoReturn

from knockbridge.disk.dos import memory
from knockbridge.disk.dos.channels import Stream
from knockbridge.disk.dos.names import first_matching, without_drive
from knockbridge.disk.dos.state import Dos
from knockbridge.disk.errors import InputError
from knockbridge.disk.image.geometry import D64, SECTOR_SIZE
from knockbridge.disk.image.status import DosError, Status

_SEGMENT_HEADER = 3  # its address and its length


class DriveCode(InputError):
    """A 1541's processor has to take over. Whoever has one sends it `command`, which is empty for a job."""

    def __init__(self, message: str, command: bytes) -> None:
        super().__init__(message)
        self.command = command


def run(dos: Dos, asked_by: str, command: bytes) -> NoReturn:
    what = f"{dos.source}: the program runs its own code in the drive ({asked_by})"
    if dos.model is D64:
        raise DriveCode(f"{what}, which needs the drive's processor", command)
    raise InputError(
        f"{what}, as fast loaders do, but this disk needs a {dos.model.drive_name}, "
        "whose processor is not emulated: use a D64, or --backend vice with the original ROMs"
    )


def run_at(dos: Dos, asked_by: str, address: int) -> NoReturn:
    run(dos, asked_by, b"M-E" + address.to_bytes(2, "little"))


def utility(dos: Dos, command: bytes) -> None:
    """& loads a USR file of segments, each with an address, a length, its bytes and a checksum, and runs the first."""
    entry = first_matching(dos.sectors, without_drive(command) if b":" in command else command, "usr")
    if not entry:
        raise DosError(Status.NO_COMMAND_FILE)
    stream = Stream.of_file(dos.sectors, entry.first)
    dos.last_block = entry.first
    rest = stream.data
    while rest:
        length = int.from_bytes(rest[2:3]) or SECTOR_SIZE
        end = _SEGMENT_HEADER + length
        if len(rest) <= end:
            raise DosError(Status.OVERFLOW_IN_RECORD)
        memory.write(dos, int.from_bytes(rest[:2], "little"), rest[_SEGMENT_HEADER:end])
        if _checksum(rest[:end]) != rest[end]:
            raise DosError(Status.RECORD_NOT_PRESENT)
        rest = rest[end + 1 :]
    run_at(dos, "&", int.from_bytes(stream.data[:2], "little"))


def _checksum(data: bytes) -> int:
    """Each carry is added in again."""
    total = sum(data)
    while total > 255:
        total = (total & 255) + (total >> 8)
    return total
