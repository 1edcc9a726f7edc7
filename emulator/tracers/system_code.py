"""Tells the system's code from a program's."""

from knockbridge.emulator.cpu.bus import Bus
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
