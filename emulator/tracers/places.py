"""What lies at the places that a tracer hears of: whose code it is, and its address and bank."""

from knockbridge.emulator.cpu.bus import Bus
from knockbridge.emulator.expansion.cartridges import BANK_SIZE
from knockbridge.emulator.systems.c64_with_cartridge import C64WithCartridge
from knockbridge.emulator.systems.models import Model

_LENGTH_OF_CHRGET = 24
_C128_ROUTINES = (range(0x02A2, 0x02FE), range(0x0380, 0x0400), range(0xFF05, 0x10000), range(0x1FF05, 0x20000))


def system_code(bus: Bus, model: Model) -> bytearray:
    """For each place, 1 if it is ROM, or RAM in which BASIC or the KERNAL keeps a routine."""
    marks = bytearray(bus.rom_start) + b"\1" * (len(bus.flags) - bus.rom_start)
    in_ram = [range(model.chrget, model.chrget + _LENGTH_OF_CHRGET)]
    in_ram += [range(start, start + 1) for start in (model.sys_jump, model.peek_reader)]
    for places in (*in_ram, *(_C128_ROUTINES if model.name == "c128" else ())):
        marks[places.start : places.stop] = b"\1" * len(places)
    return marks


def locate(bus: Bus, model: Model, pages: bytearray, place: int) -> tuple[int, int | None]:
    """The address and the bank of a place in RAM or in a cartridge. `pages` are the tracer's.

    The bank is the cartridge's, or the C128's bank of RAM. A C64's RAM has none.
    """
    if isinstance(bus, C64WithCartridge) and place >= bus.cartridge.start:
        return pages[place >> 8] << 8 | place & 255, (place - bus.cartridge.start) // BANK_SIZE % bus.cartridge.banks
    bank, address = divmod(place, 0x10000)
    if bank > model.variables_bank:  # colour RAM
        return 0xD800 + address % 0x400, None
    return address, bank if model.variables_bank else None
