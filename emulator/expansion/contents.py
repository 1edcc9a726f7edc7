"""Which types of cartridge are emulated, and how a CRT's chips lie in such a cartridge's memory."""

from pathlib import Path
from typing import NamedTuple

from knockbridge.disk.errors import InputError
from knockbridge.disk.formats.crt import FLASH, Chip, Crt, damaged
from knockbridge.disk.formats.crt_types import type_name
from knockbridge.emulator.expansion import cartridges
from knockbridge.emulator.expansion.cartridges import BANK_SIZE, EIGHT_K, ROMH, ROML, ULTIMAX, Cartridge
from knockbridge.emulator.expansion.eeprom import EEPROM_SIZE
from knockbridge.emulator.expansion.flash import FLASH_SIZE


class CartridgeType(NamedTuple):
    hardware: type[Cartridge]
    most_banks: int
    roms: int = 1  # 2 if ROMH has banks of its own
    has_flash: bool = False  # then it has all its banks, whatever the file holds
    ram_size: int = 0
    eeprom_size: int = 0


TYPES = {
    0: CartridgeType(Cartridge, most_banks=1, roms=2),
    5: CartridgeType(cartridges.Ocean, most_banks=64),
    15: CartridgeType(cartridges.GameSystem, most_banks=64),
    19: CartridgeType(cartridges.MagicDesk, most_banks=128),
    32: CartridgeType(cartridges.EasyFlash, most_banks=64, roms=2, has_flash=True, ram_size=256),
    60: CartridgeType(cartridges.GMod2, most_banks=64, has_flash=True, eeprom_size=EEPROM_SIZE),
}
_ROM_AT = {0x8000: ROML, 0xA000: ROMH, 0xE000: ROMH}
_ERASED = b"\xff"
# Where an EasyFlash reserves room for the driver of its flash chips, and how that begins.
_DRIVER = slice(FLASH_SIZE + 0x1800, FLASH_SIZE + 0x1B00)
_DRIVERS_MARK = b"eapi"
_OUR_DRIVER = Path(__file__).parents[1] / "firmware" / "images" / "c64-eapi.bin"


class Contents:
    """What a cartridge's ROMs and EEPROM hold. Raises `InputError` for a file that does not fit its type."""

    def __init__(self, crt: Crt) -> None:
        if crt.hardware not in TYPES:
            kind, known = f"{type_name(crt.hardware)} (type {crt.hardware})", ", ".join(map(type_name, TYPES))
            raise InputError(f"{crt}: this cartridge's hardware is {kind}, which is not emulated; these are: {known}")
        self.crt, self.type = crt, TYPES[crt.hardware]
        last_bank = max(chip.bank for chip in crt.chips)
        if last_bank >= self.type.most_banks:
            raise damaged(crt.source, f"it has bank {last_bank}, and its type ends at {self.type.most_banks - 1}")
        self.banks = self.type.most_banks if self.type.has_flash else 1 << last_bank.bit_length()
        self.wired_mode = EIGHT_K * crt.pulls_exrom | ULTIMAX * crt.pulls_game
        self._in_file = self._roms()
        self.roms = _with_driver(self._in_file) if self.type.hardware is cartridges.EasyFlash else self._in_file
        if len(crt.eeprom) not in (0, self.type.eeprom_size):
            raise damaged(crt.source, f"its EEPROM has {len(crt.eeprom):,} bytes")
        self.eeprom = crt.eeprom or _ERASED * self.type.eeprom_size

    def _roms(self) -> bytes:
        roms = bytearray(_ERASED * (self.type.roms * self.banks * BANK_SIZE))
        pieces = [piece for chip in self.crt.chips for piece in self._pieces(chip)]
        # A small ROM lacks the upper address lines, so it shows again wherever no other lies.
        small = [] if self.type.has_flash else [piece for piece in pieces if BANK_SIZE % len(piece[1]) == 0]
        mirrors = [(place - place % BANK_SIZE, data * (BANK_SIZE // len(data))) for place, data in small]
        for place, data in mirrors + pieces:
            roms[place : place + len(data)] = data
        return bytes(roms)

    def _pieces(self, chip: Chip) -> list[tuple[int, bytes]]:
        """Each with its place in `roms`. A chip of 16 KiB has two."""
        window, offset = chip.address - chip.address % BANK_SIZE, chip.address % BANK_SIZE
        room = BANK_SIZE * self.type.roms if chip.address == 0x8000 else BANK_SIZE - offset
        if window not in _ROM_AT or len(chip.data) > room:
            raise damaged(self.crt.source, f"its type has no chip of {len(chip.data):,} bytes at ${chip.address:04X}")
        pieces = [(_ROM_AT[window], chip.data[:BANK_SIZE]), (ROMH, chip.data[BANK_SIZE:])]
        return [(self._place(rom, chip.bank) + offset, data) for rom, data in pieces if data]

    def _place(self, rom: int, bank: int) -> int:
        return (rom % self.type.roms * self.banks + bank) * BANK_SIZE

    def as_crt(self, roms: bytes, eeprom: bytes) -> Crt:
        """The file for what they hold now. It has a packet for each bank that had one, or is not erased."""
        if roms[_DRIVER] == self.roms[_DRIVER]:
            roms = _replaced(roms, self._in_file[_DRIVER])
        if roms == self._in_file:
            return self.crt if eeprom == self.eeprom else self.crt.holding(self.crt.chips, eeprom)
        had = {place // BANK_SIZE for chip in self.crt.chips for place, _ in self._pieces(chip)}
        chips = []
        for bank in range(self.banks):
            for rom, address in enumerate((0x8000, 0xA000)[: self.type.roms]):
                place = self._place(rom, bank)
                data = roms[place : place + BANK_SIZE]
                if place // BANK_SIZE in had or data.strip(_ERASED):
                    chips.append(Chip(FLASH, bank, address, data))
        return self.crt.holding(chips, self.crt.eeprom if eeprom == self.eeprom else eeprom)


def _with_driver(roms: bytes) -> bytes:
    """As when the file is written onto the hardware: a driver that is missing or for other chips makes way for ours."""
    name = bytes(code & 0x7F for code in roms[_DRIVER][:20])
    if not name.startswith(_DRIVERS_MARK) or b"29F040" in name:
        return roms
    return _replaced(roms, _OUR_DRIVER.read_bytes())


def _replaced(roms: bytes, driver: bytes) -> bytes:
    return roms[: _DRIVER.start] + driver + roms[_DRIVER.start + len(driver) :]
