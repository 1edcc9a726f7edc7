"""What the host wants to know of a program's accesses: its polls for input, its reads of ROM, and watched stores.

A poll is a read of the key count, unless by the KERNAL with interrupts off; or of the key states or the first CIA's
ports, unless by the KERNAL, whose keyboard scan always runs.
"""

from knockbridge.emulator.cpu.bus import NOT_KEPT, READ_WATCH
from knockbridge.emulator.cpu.watcher import Watcher


class ProgramWatcher(Watcher):
    def __init__(self, key_count: int, kernal_start: int) -> None:
        Watcher.__init__(self)
        self._key_count = key_count
        self._kernal_start = kernal_start
        self.rom_reads: dict[int, int] = {}  # of NOT_KEPT places by code in RAM: each address and its first reader
        self.writes: list[tuple[int, int, int, int]] = []  # address, value, the instruction's address, cycle

    def is_poll(self, address: int, reader: int, from_rom: bool, masked: bool) -> bool:
        return (address == self._key_count and not masked) or not (from_rom and reader >= self._kernal_start)

    def read(self, address: int, flags: int, reader: int, from_rom: bool, masked: bool) -> None:
        if flags & READ_WATCH:
            self.polls += self.is_poll(address, reader, from_rom, masked)
        if flags & NOT_KEPT and not from_rom:
            self.rom_reads.setdefault(address, reader)

    def wrote(self, address: int, value: int, writer: int, clock: int) -> None:
        self.writes.append((address, value, writer, clock - 1))
