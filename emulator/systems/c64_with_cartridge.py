"""A C64 with a cartridge: its mode joins the processor port's lines in choosing a map.

A bank is switched by pointing the pages of the cartridge's ROMs elsewhere. They are `movable`, so a core keeps the code
that it has translated. Each map is brought up to date when it is selected.
"""

from knockbridge.disk.formats.crt import Crt
from knockbridge.emulator.cpu.bus import CHIPS, MAP_COUNT, READ, WRITE
from knockbridge.emulator.expansion.cartridges import (
    BANK_SIZE,
    EIGHT_K,
    ROMH,
    ROML,
    SECOND_PAGE,
    SIXTEEN_K,
    ULTIMAX,
    ULTIMAX_FOR_WRITES,
    GMod2,
)
from knockbridge.emulator.expansion.contents import Contents
from knockbridge.emulator.settings import Settings
from knockbridge.emulator.systems.board import EXPANSION, VIC
from knockbridge.emulator.systems.c64 import CHAREN, HIRAM, LORAM, C64Board

NO_ROM = -1
NOT_MADE = -2
ROM_PAGES = 32
LOW_WINDOW = 0x80
HIGH_WINDOW = 0xA0
ULTIMAX_WINDOW = 0xE0


class C64WithCartridge(C64Board):
    def __init__(self, settings: Settings, crt: Crt, basic: bytes, kernal: bytes, characters: bytes) -> None:
        self.contents = contents = Contents(crt)
        self._places = [NOT_MADE] * (2 * MAP_COUNT)  # where each map has ROML and ROMH
        self._video_rom = NO_ROM
        room = len(contents.roms) + contents.type.ram_size
        C64Board.__init__(self, settings, basic, kernal, characters, cartridge=room)

    def make_maps(self) -> None:
        contents = self.contents
        start = self.rom_start - len(contents.roms) - contents.type.ram_size
        self.cartridge = contents.type.hardware(self.memory, start, contents.banks, contents.wired_mode)
        memoryview(self.memory)[start : self.rom_start] = b"\xff" * (self.rom_start - start)
        self.fill_cartridge(contents.crt)
        for selector in range((ULTIMAX_FOR_WRITES + 1) << 3):
            self.select(selector)
            for page in range(256):
                self._make_page(page)
                rom = self._rom_at(page)
                is_possible = selector >> 3 != ULTIMAX or self.cartridge.mode == ULTIMAX
                self.movable[page] |= rom != NO_ROM and is_possible and self.cartridge.switches(rom)

    def expansions(self) -> dict[str, object]:
        return {**C64Board.expansions(self), "cartridge": self.cartridge}

    def crt(self) -> Crt:
        roms = bytes(self.memory[self.cartridge.start : self.cartridge.start + len(self.contents.roms)])
        return self.contents.as_crt(roms, bytes(self._eeprom()))

    def cartridge_places(self, address: int) -> list[int]:
        if address // BANK_SIZE * ROM_PAGES not in (LOW_WINDOW, HIGH_WINDOW, ULTIMAX_WINDOW):
            return []
        return list(range(self.cartridge.start + address % BANK_SIZE, self.rom_start, BANK_SIZE))

    def fill_cartridge(self, crt: Crt) -> None:
        contents = self.contents if crt is self.contents.crt else Contents(crt)
        memoryview(self.memory)[self.cartridge.start : self.cartridge.start + len(contents.roms)] = contents.roms
        memoryview(self._eeprom())[:] = contents.eeprom

    def _eeprom(self) -> bytearray:
        return self.cartridge.eeprom.memory if isinstance(self.cartridge, GMod2) else bytearray()

    def _rom_at(self, page: int) -> int:
        """Which of the cartridge's ROMs a read selects in the present map."""
        mode, lines, window = self.selector >> 3, self.selector & (LORAM | HIRAM), page - page % ROM_PAGES
        if window == LOW_WINDOW and (mode == ULTIMAX or (mode in (EIGHT_K, SIXTEEN_K) and lines == LORAM | HIRAM)):
            return ROML
        if window == HIGH_WINDOW and mode == SIXTEEN_K and lines & HIRAM:
            return ROMH
        return ROMH if window == ULTIMAX_WINDOW and mode == ULTIMAX else NO_ROM

    def _make_page(self, page: int) -> None:
        """But for the cartridge's ROMs. In Ultimax mode only 4 KiB of RAM are left, and the chips."""
        mode, lines = self.selector >> 3, self.selector & 7
        source = self._source(lines, page)
        if mode == ULTIMAX and page >= 0x10:
            source = CHIPS
        elif mode == SIXTEEN_K and lines & (CHAREN | HIRAM) == 0:
            source = page << 8  # the character ROM needs HIRAM here
        is_flash = mode == ULTIMAX_FOR_WRITES and page - page % ROM_PAGES in (LOW_WINDOW, ULTIMAX_WINDOW)
        if source == CHIPS and page << 8 == SECOND_PAGE:
            self.set_page(page, self.cartridge.place_of_ram(), self.cartridge.place_of_ram())
        else:
            self.map_page(page, source, CHIPS if source == CHIPS or is_flash else page << 8)

    def remap(self) -> None:
        self.select(self.cartridge.mode << 3 | self.port.lines() & 7)
        self._follow_rom(ROML, LOW_WINDOW)
        self._follow_rom(ROMH, ULTIMAX_WINDOW if self.cartridge.mode == ULTIMAX else HIGH_WINDOW)
        if self._video_rom != self._rom_for_video():
            self.vic.run_to(self.clock)
            self.connect_video()

    def _follow_rom(self, rom: int, window: int) -> None:
        place = self.cartridge.place_of(rom) if self.cartridge.is_plain(rom) else CHIPS
        if self._places[2 * self.selector + rom] != place and self._rom_at(window) == rom:
            self._places[2 * self.selector + rom] = place
            for page in range(ROM_PAGES):
                source = CHIPS if place == CHIPS else place + (page << 8)
                self.set_page(window + page, source, self._tables[self.map + WRITE + window + page])

    def _rom_for_video(self) -> int:
        return self.cartridge.place_of(ROMH) + BANK_SIZE // 2 if self.cartridge.mode == ULTIMAX else NO_ROM

    def connect_video(self) -> None:
        """In Ultimax mode the VIC has no character ROM, and the top of ROMH at the top of each bank."""
        self._video_rom = self._rom_for_video()
        if self._video_rom == NO_ROM:
            C64Board.connect_video(self)
        else:
            self.show_bank(0, 0, self.colors)
            self.vic.fetcher.quarters[3] = self._video_rom

    def _is_chips(self, address: int) -> bool:
        return VIC <= address < ULTIMAX_WINDOW << 8

    def steady_read(self, address: int, time: int) -> int:
        return C64Board.steady_read(self, address, time) if self._is_chips(address) else -1

    def chip_value(self, address: int, has_effect: bool) -> int:
        if self.place(READ, address) < self.chips_start or VIC <= address < EXPANSION:
            return C64Board.chip_value(self, address, has_effect)
        rom = self._rom_at(address >> 8)
        if rom != NO_ROM:
            value = self.cartridge.read_rom(rom, address % BANK_SIZE, self.clock, has_effect)
        elif self._is_chips(address):
            value = self.cartridge.read_register(address, C64Board.chip_value(self, address, has_effect), has_effect)
        else:
            self.vic.run_to(self.clock)
            return self.vic.open_bus()
        self.remap()
        return value

    def write_chip(self, address: int, value: int) -> None:
        if self.place(WRITE, address) < self.chips_start or VIC <= address < EXPANSION:
            C64Board.write_chip(self, address, value)
            return
        window = (address - address % BANK_SIZE) >> 8
        if self._is_chips(address):
            C64Board.write_chip(self, address, value)
            self.cartridge.write_register(address, value)
        elif window in (LOW_WINDOW, ULTIMAX_WINDOW):
            self.cartridge.write_rom(ROML if window == LOW_WINDOW else ROMH, address % BANK_SIZE, value, self.clock)
        self.remap()
