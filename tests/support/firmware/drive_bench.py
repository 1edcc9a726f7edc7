"""A 1541 with no computer, for trying its ROM as drive code does: by jobs, calls and RAM."""

import random
from functools import cache
from typing import NamedTuple

from knockbridge.disk.image.geometry import D64
from knockbridge.disk.image.image import Image
from knockbridge.emulator.cpu.core import default_core
from knockbridge.emulator.drive.real_drive import RealDrive
from knockbridge.emulator.drive.talker import Talker
from knockbridge.emulator.roms import find_roms
from support.assembler import assemble

READ, WRITE, VERIFY, SEEK, BUMP, JUMP, EXECUTE = range(0x80, 0xF0, 0x10)
OK = 1
BUS_PORT, DISK_PORT = 0x1800, 0x1C00
DISK_ID = b"KB"
# By block, the code that a D64 records, which is also the job's result.
DAMAGE = {(3, 4): 2, (4, 4): 4, (5, 4): 5} | {(6, sector): 9 for sector in range(21)}

_LISTEN_8 = 0x28
_CODE, _RESULTS = 0x0150, 0x01B0  # in the stack's page, where the DOS keeps nothing
_STATUS, _STATUS_END = 0x02D5, 0x0249
_PATIENCE = 20_000_000  # cycles


class Registers(NamedTuple):
    a: int
    x: int
    y: int
    flags: int

    @property
    def carry(self):
        return bool(self.flags & 1)

    @property
    def zero(self):
        return bool(self.flags & 2)


@cache
def _noisy_disk():
    """Every block but the directory's holds noise of its own."""
    image = Image.blank("d64", "bench", DISK_ID.decode().lower())
    blocks = list(image.sectors.format.blocks())
    for track, sector in blocks:
        if track != D64.header[0]:
            image.sectors[track, sector] = random.Random(track * 100 + sector).randbytes(256)
    return image.to_bytes() + bytes(DAMAGE.get(block, OK) for block in blocks)


class DriveBench:
    def __init__(self, roms):
        self.drive = RealDrive(8, find_roms("c64", roms).drive, default_core())
        self.drive.switch_on()
        self.disk = Image.from_bytes(_noisy_disk())
        self.drive.load_disk(self.disk)
        self.ram = self.drive.ram

    def peek(self, address, count):
        return bytes(self.drive.board.read(address + index) for index in range(count))

    def poke(self, address, *values):
        self.ram[address : address + len(values)] = bytes(values)
        self.drive.hardware.resume()

    def buffer(self, number):
        return self.peek(0x0300 + 0x100 * number, 0x100)

    @property
    def head(self):
        return self.drive.board.mechanism.half_track / 2

    @property
    def status(self):
        return bytes(self.ram[_STATUS : _STATUS & 0xFF00 | self.ram[_STATUS_END] + 1]).decode()

    def wait_until(self, is_done):
        assert self.drive.run_until(is_done, _PATIENCE), "the drive does not finish"

    def wait(self, cycles):
        self.drive.run_until(lambda: False, cycles)

    def job(self, code, track, sector=0, buffer=0):
        self.poke(6 + 2 * buffer, track, sector)
        self.poke(buffer, code)
        self.wait_until(lambda: self.ram[buffer] < 0x80)
        self.wait(50_000)  # a written buffer is still being decoded
        return self.ram[buffer]

    def execute(self, source, track, sector=0):
        """Runs the code as buffer 2's job, and returns that job's result."""
        self.poke(0x0500, *assemble(source, 0x0500))
        return self.job(EXECUTE, track, sector, buffer=2)

    def start(self, source):
        self.poke(_CODE, *assemble(source, _CODE))
        self.command(b"M-E" + _CODE.to_bytes(2, "little"))

    def command(self, text):
        Talker(self.drive.hardware).send_command(_LISTEN_8, text)
        self.drive.hardware.is_idle = False

    def run(self, source):
        """By M-E, until the drive is idle again."""
        self.start(source)
        self.wait_until(lambda: self.drive.hardware.is_idle)

    def registers_after(self, source):
        self.poke(_RESULTS + 3, 0)
        save = f"php; sta {_RESULTS}; stx {_RESULTS + 1}; sty {_RESULTS + 2}; pla; sta {_RESULTS + 3}"
        self.run(f"{source}; {save}; cli; rts")
        registers = Registers(*self.peek(_RESULTS, 4))
        assert registers.flags, "the code did not return"
        return registers

    def call(self, address, a=0xA5, x=0x5A, y=0x3C):
        return self.registers_after(f"lda #{a}; ldx #{x}; ldy #{y}; jsr {address}")
