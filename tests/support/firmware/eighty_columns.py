"""Runs a program on a C128 that was switched on in 80 columns, types the other steps, and notes the result."""

import zlib

from knockbridge.emulator.chips.vdc import UNUSED_BITS
from knockbridge.harness import C128
from knockbridge.harness.driver.commodore import driver_of
from support.firmware import RECORDS, transcripts

RECORD = RECORDS / "c128/eighty_columns.txt"
CURSOR_AND_DISPLAY_REGISTERS = [*range(16), *range(20, 30)]
WINDOW_AND_CURSOR = [0xD7, *range(0xE0, 0xE8), *range(0xEB, 0xEF), 0xF1, 0xF3, 0xF6, 0xF8, 0x0A2B, *range(0x354, 0x362)]


def observe(machine, steps):
    """The rows of both screens, a checksum of their cells, the VDC's registers and the editor's state."""
    program = [step for step in steps if step[0].isdigit()]
    machine.run("\n".join(["0 graphic 0,1:graphic 5,1", *program, ""]))
    for step in steps[len(program) :]:
        machine.type(step + "\r")
    backend, rows, seen = driver_of(machine).backend, [], b""
    for machine.view in (80, 40):
        screen = machine.screen
        rows += [f"|{machine.view} {number:2} {row}" for number, row in enumerate(screen.text.split("\n")) if row]
        seen += screen.codes + screen.colors + screen.attributes
    machine.view = None
    registers = bytearray(backend.vdc_registers())
    registers[24] &= 0x7F  # whether the last block was filled or copied
    for number, unused in UNUSED_BITS.items():
        registers[number] |= unused
    state = bytes(registers[number] for number in CURSOR_AND_DISPLAY_REGISTERS)
    state += bytes(backend.read_ram(address)[0] for address in WINDOW_AND_CURSOR)
    return [*rows, f"= {zlib.crc32(seen):08x} {state.hex()}"]


def replayed(roms, backend=None):
    with C128(backend=backend, roms=roms, columns=80, allow_errors=True) as machine:
        start, cases = machine.snapshot(), []
        for case in transcripts.read(RECORD):
            machine.restore(start)
            cases.append(case._replace(answer=observe(machine, case.steps)))
        return cases
