"""The hardware of each type of cartridge, as the expansion port sees it.

The port has two selects for 8 KiB of ROM each, ROML and ROMH, and two pages for registers, at $DE00 and $DF00. With its
lines GAME and EXROM a cartridge chooses a `mode`, which says where the ROMs appear. Its memory lies in the machine's
from `start` on: all banks of ROML, then those of ROMH if it has its own, then any RAM.
"""

from knockbridge.emulator.cpu.bus import CHIPS
from knockbridge.emulator.expansion.eeprom import Eeprom
from knockbridge.emulator.expansion.flash import CONTENTS, FLASH_SIZE, Flash

BANK_SIZE = 0x2000
ROML = 0
ROMH = 1
SECOND_PAGE = 0xDF00

# Modes. The first four are GAME (1) and EXROM (2), each set if it is pulled low.
OFF = 0
ULTIMAX = 1
EIGHT_K = 2
SIXTEEN_K = 3
ULTIMAX_FOR_WRITES = 4


class Cartridge:
    """8K, 16K and Ultimax: ROMs and two wires. The other types build on it."""

    STATE = (("mode", ULTIMAX_FOR_WRITES), ("bank", 255))

    def __init__(self, memory: bytearray, start: int, banks: int, wired_mode: int) -> None:
        self.start = start
        self.banks = banks  # a power of two
        self.mode = wired_mode
        self.bank = 0
        self.power_on(memory)

    def power_on(self, memory: bytearray) -> None:
        pass

    def switches(self, rom: int) -> bool:
        """Whether `place_of` may change."""
        return False

    def place_of(self, rom: int) -> int:
        """Where in memory ROML or ROMH is now."""
        return self.start + (rom * self.banks + self.bank % self.banks) * BANK_SIZE

    def is_plain(self, rom: int) -> bool:
        """If not, reads of it go to `read_rom`."""
        return True

    def place_of_ram(self) -> int:
        """Of the page at $DF00."""
        return CHIPS

    def read_rom(self, rom: int, offset: int, time: int, has_effect: bool) -> int:
        return 0xFF

    def write_rom(self, rom: int, offset: int, value: int, time: int) -> None:
        """Only Ultimax mode brings a write here."""

    def read_register(self, address: int, open_bus: int, has_effect: bool) -> int:
        return open_bus

    def write_register(self, address: int, value: int) -> None:
        pass


class Banked(Cartridge):
    """One chip, of which a bank answers to both selects."""

    def power_on(self, memory: bytearray) -> None:
        self.mode = EIGHT_K

    def switches(self, rom: int) -> bool:
        return rom == ROML or self.mode == SIXTEEN_K

    def place_of(self, rom: int) -> int:
        return Cartridge.place_of(self, ROML)


class Ocean(Banked):
    def power_on(self, memory: bytearray) -> None:
        self.mode = EIGHT_K if self.banks == 64 else SIXTEEN_K

    def write_register(self, address: int, value: int) -> None:
        if address < SECOND_PAGE:
            self.bank = value & 63


class MagicDesk(Banked):
    def write_register(self, address: int, value: int) -> None:
        if address < SECOND_PAGE:
            self.bank, self.mode = value & 127, OFF if value & 0x80 else EIGHT_K


class GameSystem(Banked):
    """The address chooses the bank, in a read as in a write."""

    def read_register(self, address: int, open_bus: int, has_effect: bool) -> int:
        if has_effect:
            self.write_register(address, open_bus)
        return open_bus

    def write_register(self, address: int, value: int) -> None:
        if address < SECOND_PAGE:
            self.bank = address & 63


class GMod2(Banked):
    """Its register's bits 6, 5 and 4 are also the EEPROM's select, clock and input. Bit 7 reads its output."""

    STATE = (*Cartridge.STATE, ("flash", None), ("eeprom", None))  # type: ignore[assignment]

    def power_on(self, memory: bytearray) -> None:
        self.mode = EIGHT_K
        self.flash = Flash(memory, self.start)
        self.eeprom = Eeprom()

    def is_plain(self, rom: int) -> bool:
        return self.flash.shows == CONTENTS

    def read_rom(self, rom: int, offset: int, time: int, has_effect: bool) -> int:
        return self.flash.read(self.bank % self.banks * BANK_SIZE + offset, time, has_effect)

    def write_rom(self, rom: int, offset: int, value: int, time: int) -> None:
        self.flash.write(self.bank % self.banks * BANK_SIZE + offset, value, time)

    def read_register(self, address: int, open_bus: int, has_effect: bool) -> int:
        if address < SECOND_PAGE and self.eeprom.is_selected:
            return open_bus & 0x7F | (0x80 if self.eeprom.output else 0)
        return open_bus

    def write_register(self, address: int, value: int) -> None:
        if address < SECOND_PAGE:
            self.bank = value & 63
            if value & 0x40:
                self.mode = ULTIMAX_FOR_WRITES if value & 0x80 else OFF
            else:
                self.mode = EIGHT_K
            self.eeprom.set_lines(value & 0x40 != 0, value & 0x20 != 0, value & 0x10 != 0)


class EasyFlash(Cartridge):
    """A flash chip for each select, and a page of RAM. Its jumper is on "boot", and pulls GAME until bit 2 is set."""

    STATE = (*Cartridge.STATE, ("low_flash", None), ("high_flash", None))  # type: ignore[assignment]

    def power_on(self, memory: bytearray) -> None:
        self.mode = ULTIMAX
        self.low_flash = Flash(memory, self.start)
        self.high_flash = Flash(memory, self.start + FLASH_SIZE)

    def switches(self, rom: int) -> bool:
        return True

    def is_plain(self, rom: int) -> bool:
        return self._flash(rom).shows == CONTENTS

    def place_of_ram(self) -> int:
        return self.start + 2 * FLASH_SIZE

    def read_rom(self, rom: int, offset: int, time: int, has_effect: bool) -> int:
        return self._flash(rom).read(self.bank % self.banks * BANK_SIZE + offset, time, has_effect)

    def write_rom(self, rom: int, offset: int, value: int, time: int) -> None:
        self._flash(rom).write(self.bank % self.banks * BANK_SIZE + offset, value, time)

    def write_register(self, address: int, value: int) -> None:
        if address & 2:
            self.mode = value & 3 if value & 4 else value & 3 | ULTIMAX
        else:
            self.bank = value & 63

    def _flash(self, rom: int) -> Flash:
        return self.high_flash if rom == ROMH else self.low_flash
