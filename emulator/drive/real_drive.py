"""A 1541 as the host handles it: its ROM, its disk, the reasons why it stops, and its saved state."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from knockbridge.disk import saved
from knockbridge.disk.dos import settings
from knockbridge.disk.errors import InputError
from knockbridge.disk.image.image import Image
from knockbridge.emulator.cpu.core import make_core
from knockbridge.emulator.cpu.stops import GOING_ON, JAMMED
from knockbridge.emulator.drive.hardware.board import CYCLES_PER_SECOND, RAM_SIZE, ROM_SIZE, UNKEPT_BYTE, DriveBoard
from knockbridge.emulator.drive.hardware.c1541 import C1541
from knockbridge.emulator.drive.hardware.mechanism import FIRST_HALF_TRACK, LAST_HALF_TRACK, SWAP_CYCLES
from knockbridge.emulator.firmware.drive_halt import HALT_LOOP, halt_cause
from knockbridge.emulator.halts import Halted
from knockbridge.emulator.roms import UnkeptRead, drive_firmware, entry_points, kept_bytes
from knockbridge.emulator.systems import state
from knockbridge.emulator.traps import stray_flags

ROM_START = 0x10000 - ROM_SIZE
_HALF_TRACKS = range(FIRST_HALF_TRACK, LAST_HALF_TRACK + 1)
_AS_UNKEPT = bytes(flags | UNKEPT_BYTE for flags in range(256))  # for `translate`, which adds that flag to each byte
# In the drive's cycles.
_BETWEEN_LOOKS = 5_000
_REVOLUTION = 200_000
_LONGEST_START = 3_000_000
_LONGEST_PAUSE = 2_000_000  # of a drive that is still at work
_LONGEST_WRITING = 120_000_000  # enough to format a disk


def _flag_our_firmware(board: DriveBoard) -> None:
    flags = stray_flags(board, "1541", ROM_START, RAM_SIZE, ROM_SIZE).translate(_AS_UNKEPT)
    for address in kept_bytes("1541"):
        flags[address - ROM_START] &= ~UNKEPT_BYTE
    memoryview(board.flags)[RAM_SIZE : RAM_SIZE + ROM_SIZE] = flags


def _hardware(board: DriveBoard, core: str) -> C1541:
    cpu = make_core(core, board, translate=False)
    if core != "fast":
        return C1541(board, cpu)
    from knockbridge.emulator.drive.hardware.quick_c1541 import QuickC1541

    return QuickC1541(board, cpu)


class RealDrive:
    STATE = (("hardware", None), ("serves_files", True))

    def __init__(self, number: int, users_rom: bytes | None, core: str, our_rom: bytes | None = None) -> None:
        """Without the user's ROM it has ours, which a snapshot may bring along."""
        self.number = number
        self.has_our_firmware = users_rom is None
        self._rom = users_rom or our_rom or drive_firmware()
        self.board = DriveBoard(self._rom, number)
        self.ram = memoryview(self.board.memory)[:RAM_SIZE]
        self.serves_files = False  # its own DOS may have some open, of which the stubs know nothing
        self._image: Image | None = None
        self._revision: object = None  # of the image, when its tracks last agreed with the mechanism's
        if self._rom == drive_firmware():
            _flag_our_firmware(self.board)
        self.hardware = _hardware(self.board, core)

    @property
    def device_number(self) -> int:
        return settings.device_number(self.ram[settings.LISTEN_ADDRESS])

    @property
    def may_give_way(self) -> bool:
        """To the DOS behind the stubs."""
        return not self.hardware.runs_program and (self.hardware.was_reset or not self.serves_files)

    def switch_on(self) -> None:
        if not self.run_until(lambda: self.hardware.is_idle, _LONGEST_START):
            raise InputError("the 1541's ROM does not start: it never comes to its idle loop")
        self.hardware.was_reset = False

    def run_until(self, is_done: Callable[[], bool], most_cycles: int) -> bool:
        """Off the computer's bus. False if it was not done in time."""
        for time in range(self.board.clock, self.board.clock + most_cycles, _BETWEEN_LOOKS):
            self.hardware.catch_up(time)
            self.check()
            if is_done():
                return True
        return False

    def _run_for(self, cycles: int) -> None:
        self.run_until(lambda: False, cycles)

    def poke(self, values: dict[int, int]) -> None:
        """By address, while it is awake."""
        self.board.repetition.forget()
        for address, value in values.items():
            self.board.write(address & 0xFFFF, value)

    # The disk.

    def load_disk(self, image: Image | None, by_hand: bool = False) -> None:
        """A swap by hand takes a while, and the sensor sees it. Otherwise the disk has been there all along."""
        mechanism = self.board.mechanism
        self.board.catch_up()
        if by_hand:
            self.store_tracks()
            mechanism.swap_ends = self.board.clock + SWAP_CYCLES
        self._image, mechanism.has_disk = image, image is not None
        self._revision = image and image.sectors.revision
        for half_track in _HALF_TRACKS:
            mechanism.set_track(half_track, image.track(half_track) if image and image.has_tracks else b"")
            mechanism.written[half_track] = 0
        self.board.resume()

    @property
    def swap_seconds(self) -> float:
        return max(self.board.mechanism.swap_ends - self.board.clock, 0) / CYCLES_PER_SECOND

    @property
    def changed_disk(self) -> Image | None:
        """Its disk, if Python has changed that behind its back."""
        return self._image if self._image and self._image.sectors.revision is not self._revision else None

    def store_tracks(self) -> None:
        """Gives the image what the head has written."""
        mechanism = self.board.mechanism
        while self._image and (half_track := mechanism.written.find(1)) >= 0:
            self._image.write_track(half_track, mechanism.track(half_track))
            mechanism.written[half_track], self._revision = 0, self._image.sectors.revision

    def finish_swap(self) -> None:
        """Off the computer's bus."""
        self._run_for(self.board.mechanism.swap_ends - self.board.clock + _BETWEEN_LOOKS)

    def finish_writing(self) -> None:
        """Off the computer's bus, until it has for a while neither written nor moved its head. A stop ends it too."""
        mechanism, places = self.board.mechanism, set()

        def is_at_work() -> bool:
            places.add(mechanism.half_track)
            return len(places) > 1 or 1 in mechanism.written

        end = self.board.clock + _LONGEST_WRITING
        with suppress(Halted):
            while self.board.clock < end and self.run_until(is_at_work, _LONGEST_PAUSE):
                self._run_for(_REVOLUTION)
                self.store_tracks()
                places.clear()
        self.store_tracks()

    # Stops.

    def check(self) -> None:
        """Raises Halted if its CPU cannot go on."""
        cpu, stop = self.hardware.cpu, self.hardware.stop
        if stop == JAMMED:
            what = "jammed at" if self.hardware.is_in_memory() else "has left its memory for"
            raise Halted(f"the CPU of drive {self.number} {what} ${cpu.pc:04X}", roms_may_help=self.has_our_firmware)
        if stop != GOING_ON:
            raise self._no_entry(cpu.pc, f"code at ${cpu.origin:04X} in drive {self.number} jumped to")
        if self.has_our_firmware and cpu.pc == HALT_LOOP:
            raise Halted(f"drive {self.number}: {halt_cause(bytes(self.ram))}", roms_may_help=True)

    @property
    def unkept_read(self) -> UnkeptRead | None:
        hardware = self.hardware
        return UnkeptRead(hardware.unkept_reader, hardware.unkept_read, self.number) if hardware.unkept_read else None

    def check_entry(self, address: int) -> None:
        """For the address of an M-E."""
        if self.has_our_firmware and self.board.is_rom(address) and address | ROM_START not in entry_points("1541"):
            raise self._no_entry(address, f"the program told drive {self.number} to run")

    def _no_entry(self, address: int, what: str) -> Halted:
        return Halted(f"{what} ${address:04X}, where our 1541 firmware has no entry point", roms_may_help=True)

    # Snapshots. The tracks are not part of them, as the image has those.

    def save(self) -> state.State:
        self.board.catch_up()
        self.hardware.follow_byte_signal()
        self.store_tracks()
        # Our firmware's routines move from release to release, so it goes along. Another ROM is only named.
        rom = self._rom if self.has_our_firmware else zlib.crc32(self._rom)
        return {"rom": rom, "ram": bytes(self.ram), **state.save(self)}

    def restore(self, given: state.State) -> None:
        self.ram[:] = given["ram"]
        self.board.catch_up()
        if 1 in self.board.mechanism.written:
            self.load_disk(self._image)
        state.restore(self, given)
        self.hardware.resume()

    @classmethod
    def from_saved(cls, given: Any, number: int, users_rom: bytes | None, core: str, disk: Image | None) -> "RealDrive":
        """Raises ValueError."""
        rom = saved.record(given, "a real drive", ("rom", "ram", "hardware", "serves_files"))["rom"]
        if isinstance(rom, bytes):
            state.check_bytes(rom, ROM_SIZE, "a drive's ROM")
            drive = cls(number, None, core, our_rom=rom)
        elif users_rom and zlib.crc32(users_rom) == saved.number(rom, "a checksum", 0xFFFFFFFF):
            drive = cls(number, users_rom, core)
        else:
            raise InputError("it was made with another ROM for the 1541: give the same one")
        state.check_bytes(given["ram"], RAM_SIZE, "a drive's RAM")
        state.check(drive, given, "a real drive")
        drive.load_disk(disk)
        drive.restore(given)
        return drive
