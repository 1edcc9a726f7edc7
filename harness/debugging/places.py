"""Which addresses are the program's own, and how to speak of one."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from knockbridge.disk.errors import InputError
from knockbridge.harness.symbols import disassemble

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver

_LOWEST_ROM = 0x4000
_BENEATH_BASIC = range(_LOWEST_ROM, 0xC000)
_CHIPS = range(0xD000, 0xE000)


class Target(NamedTuple):
    """An address that a test has given."""

    address: int
    bank: int | None
    is_own: bool  # the program has something there, so it is not the ROM or the chip above that is meant
    label: str


def target(driver: "Driver", where: int | str, bank: int | None = None) -> Target:
    address, bank = driver.place(where, bank)
    if not 0 <= address <= 0xFFFF:
        raise InputError(f"the address {address} is not between 0 and 65535")
    if bank is not None and not 0 <= bank <= driver.backend.model.variables_bank:
        raise InputError(f"the {driver.kind.upper()} has no bank {bank} of RAM")
    label = where if isinstance(where, str) else f"${address:04X}"
    return Target(address, bank, bank is not None or is_own(driver, address), label)


def is_own(driver: "Driver", address: int) -> bool:
    if driver.program and address in driver.program.addresses:
        return True
    return bool(driver.symbols.lines_at(address))


def is_hidden_by_rom(driver: "Driver", address: int) -> bool:
    """Whether PEEK would see BASIC or the KERNAL where the program has something of its own."""
    if address < _LOWEST_ROM or address in _CHIPS:
        return False
    is_covered = driver.kind == "c128" or driver.backend.debugger.is_system_rom(address)
    # Variables take no room in a program's file. Below the KERNAL a name can hardly be meant for anything else.
    return is_covered and (is_own(driver, address) or (address in _BENEATH_BASIC and driver.symbols.is_label(address)))


def name_of(driver: "Driver", address: int) -> str | None:
    """The program's names do not hold for a ROM that lies above it."""
    name = driver.symbols.name_at(address)
    if name and driver.backend.debugger.is_system_rom(address) and ("+" in name or is_own(driver, address)):
        return None
    return name


def source_of(driver: "Driver", address: int) -> str:
    """The source line, or else the instruction."""
    debugger = driver.backend.debugger
    quoted = None if debugger.is_system_rom(address) else driver.symbols.quote(address)
    quoted = quoted and quoted.removeprefix(f"{Path.cwd()}{os.sep}")
    if quoted and ": " in quoted:
        return quoted
    instruction = next(disassemble(debugger.peek, address, 1, lambda operand: name_of(driver, operand)))
    return f"{quoted}: {instruction.text}" if quoted else instruction.text


def describe(driver: "Driver", address: int) -> str:
    """Such as "$0831 draw+5 (game.s:12: sta lives)"."""
    return " ".join(filter(None, [f"${address:04X}", name_of(driver, address), f"({source_of(driver, address)})"]))
