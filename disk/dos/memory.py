"""The drive's memory as far as programs depend on it: what M-R shows, and what their code finds when it starts.

A read looks through these layers: the ROM; `Dos.memory`, with what the DOS or M-W has changed since a real drive last
ran; the settings and the facts about the disk; and `Dos.ram`, which that drive left. An open buffer channel is a window
on its page.
"""

from knockbridge.disk.dos import settings
from knockbridge.disk.dos.state import Dos
from knockbridge.disk.image.filesystem import directory
from knockbridge.disk.image.filesystem.bam import Bam
from knockbridge.disk.image.geometry import D64, D81, SECTOR_SIZE

BUFFERS, BAM_BUFFER = 0x0300, 4
JOB_BLOCKS = 0x06  # a track and a sector for each job
HEAD_TRACK = 0x22
JOBS = range(6)
JOB_IS_WAITING = 0x80
_ROM = range(0x8000, 0x10000)
_DISK_ID = 0x12
_BLOCKS_FREE = (0x02FA, 0x02FC)
# What programs look up to tell the drives apart.
_NAME_OF_A_1581 = range(0xA6E8, 0xA6EB)
_ROM_BYTES = {
    "d64": {0xE5C5: b"54\xb1", 0xEAA3: b"\xff", 0xFEA0: b"\x0d", 0xFFFC: b"\xa0\xea\x67\xfe"},
    "d71": {0xE5C5: b"57\xb1", 0xEAA3: b"\x66", 0xFEA0: b"\x0d", 0xFFFC: b"\xa0\xea\x67\xfe"},
    "d81": {0xE5C5: b"\xff\xff\xff", 0xA6E8: b"58\xb1", 0xEAA3: b"\xff", 0xFEA0: b"\xff", 0xFFFC: b"\x24\xaf\x03\xff"},
}


def buffer_address(number: int) -> int:
    return BUFFERS + number * SECTOR_SIZE


def read(dos: Dos, address: int, count: int) -> bytes:
    known = settings.defaults(dos.model, dos.number)
    if dos.last_block or not dos.ram:  # otherwise a real drive was the last to see the disk
        known |= _about_the_disk(dos)

    def byte_at(at: int) -> int:
        if at in _ROM:
            return _rom_byte(dos, at)
        return dos.memory.get(at, known[at]) if at in known else _stored_byte(dos, at)

    return bytes(map(byte_at, range(address, address + count)))


def write(dos: Dos, address: int, data: bytes) -> None:
    dos.memory.update(enumerate(data, address))
    show_in_buffers(dos)


def starts_a_job(dos: Dos, address: int, data: bytes) -> bool:
    """Whether that write gives a 1541's disk controller something to do."""
    return dos.model is D64 and any(at in JOBS and byte & JOB_IS_WAITING for at, byte in enumerate(data, address))


def show_in_buffers(dos: Dos) -> None:
    for buffer in dos.open_buffers:
        start = buffer_address(buffer.number)
        buffer.data = bytes(_stored_byte(dos, at) for at in range(start, start + SECTOR_SIZE))


def keep_buffers(dos: Dos) -> None:
    for buffer in dos.open_buffers:
        dos.memory.update(enumerate(buffer.data, buffer_address(buffer.number)))


def _stored_byte(dos: Dos, address: int) -> int:
    return dos.memory.get(address, dos.ram[address] if address < len(dos.ram) else 0)


def _rom_byte(dos: Dos, address: int) -> int:
    if dos.read_rom and dos.model is D64:
        return dos.read_rom(address)
    for start, data in _ROM_BYTES[dos.model.kind].items():
        if start <= address < start + len(data):
            return data[address - start]
    if address not in _NAME_OF_A_1581:  # any other bytes there tell a program that it has no 1581
        dos.warn(f"M-R gave 0 for ${address:04X}, since the ROM of a {dos.model.drive_name} is not emulated")
    return 0


def _about_the_disk(dos: Dos) -> dict[int, int]:
    if dos.model is D81 or not dos.image:
        return {}
    known = dict(enumerate(directory.label(dos.sectors).id, _DISK_ID))
    return known | dict(zip(_BLOCKS_FREE, Bam(dos.sectors).blocks_free().to_bytes(2, "little"), strict=True))
