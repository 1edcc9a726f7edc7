"""Puts disks into the drives, and loads and starts programs."""

import operator
import os
import warnings
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath
from knockbridge.harness.backends.monitors import editor_columns
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.driver.input.keyboard_scan import KEY_BUFFER_SIZE
from knockbridge.harness.programs import finding
from knockbridge.harness.programs.loading import load_command, overlap, put_in_memory, start_command, starts_by_itself
from knockbridge.harness.programs.memory import read_word
from knockbridge.harness.screens.geometry import BLANK
from knockbridge.harness.screens.screen import editors_screen

if TYPE_CHECKING:
    from knockbridge.disk.formats.crt import Crt
    from knockbridge.disk.image.image import Image

SymbolFiles = AnyPath | Iterable[AnyPath] | None

DRIVES = (8, 9)
_MOST_FRAMES_FOR_A_LINE = 50
_LEAVE_LINE_AND_CLEAR = b"\x8d\x93"


def insert(driver: Driver, disk: "AnyPath | Image | None", drive: int) -> None:
    from knockbridge.disk.image.image import Image

    if disk is None:
        disk = Image.blank("d64" if driver.backend.settings.drive == "1541" else "d81", "new", "01")
        disk.source = "the new disk"
    image = disk if isinstance(disk, Image) else Image.open(finding.locate(disk, driver.folders))
    if seconds := driver.backend.insert_disk(_checked(drive), image):
        with driver.step(f"swap the disk in drive {drive}"):
            _let_the_swap_pass(driver, seconds)


def _let_the_swap_pass(driver: Driver, seconds: float) -> None:
    driver.runner.run_frames(driver.runner.frames_in(seconds) + 1)


def disk_in(driver: Driver, drive: int) -> "Image":
    image = driver.backend.disk(_checked(drive))
    if image is None:
        raise InputError(f"there is no disk in drive {drive}")
    return image


def cartridge_in(driver: Driver) -> "Crt":
    if crt := driver.backend.cartridge():
        return crt
    raise InputError("no cartridge is plugged in")


def _plug(driver: Driver, crt: "Crt | None") -> None:
    """With the power off. The disks stay."""
    backend = driver.backend
    settings, disks = replace(backend.settings, cartridge=crt), {drive: backend.disk(drive) for drive in DRIVES}
    backend.change_settings(settings)
    for drive, image in disks.items():
        if image:
            backend.insert_disk(drive, image)
    driver.forget_the_past()


def _reset_to_prompt(driver: Driver) -> None:
    """A cartridge that was only run makes way for the next program. One that the machine was given stays."""
    if driver.backend.settings.cartridge and "cartridge" not in driver.chosen_settings:
        _plug(driver, None)
        return
    driver.reset()
    driver.catch_up()
    if (crt := driver.backend.settings.cartridge) and not driver.at_prompt():
        raise InputError(f"{crt}: this cartridge does not come to READY, so no program can be loaded beside it")


def find(driver: Driver, program: AnyPath | bytes, drive: int, symbols: SymbolFiles = ()) -> finding.Found:
    found = finding.find(program, driver.backend.disk(_checked(drive)), driver.kind, driver.folders)
    found = finding.with_symbols(found, _located(driver, symbols))
    for warning in found.warnings:
        warnings.warn(warning, stacklevel=3)
    return found


def use_symbols(driver: Driver, files: SymbolFiles) -> None:
    from knockbridge.harness.symbols import read_symbols

    driver.known_symbols = read_symbols(*_located(driver, files))
    driver.loaded = [(driver.program, driver.symbols)] if driver.program else []
    driver.announce_program()
    for warning in driver.symbols.warnings:
        warnings.warn(warning, stacklevel=3)


def _located(driver: Driver, files: SymbolFiles) -> list[AnyPath]:
    several = [files] if isinstance(files, str | os.PathLike) else files or ()
    return [finding.locate(file, driver.folders) for file in several]


def _take_symbols(driver: Driver, found: finding.Found) -> None:
    """Those of earlier programs stay, unless this one overwrites them: music or a level may be loaded beside a game."""
    filled = found.program.addresses
    kept = [(program, symbols) for program, symbols in driver.loaded if not overlap(program.addresses, filled)]
    driver.loaded = [*kept, (found.program, found.symbols)]
    by_files = {symbols.files: symbols for _, symbols in driver.loaded if symbols is not None and symbols.files}
    driver.known_symbols = reduce(operator.add, by_files.values()) if by_files else None


def load(driver: Driver, found: finding.Found, drive: int = 8, wait: bool = True) -> None:
    backend = driver.backend
    if found.cartridge:
        _plug(driver, found.cartridge)
        driver.known_symbols, driver.program, driver.program_label = found.symbols, found.program, found.label
        driver.announce_program()
        return
    if found.boots and not found.program.load_address:
        raise InputError(f"{found.label}: this disk has a boot sector, but no program to load: run it")
    _prepare(driver, found, drive)
    device = backend.device_number(drive)
    if found.name_on_disk is None:
        put_in_memory(backend, found.program, found.label, device)
    else:
        driver.started_at = backend.cycles
        _enter(driver, load_command(found.name_on_disk, device, found.program))
        if wait:
            driver.settle()
            driver.begin_transcript()


def _prepare(driver: Driver, found: finding.Found, drive: int) -> None:
    driver.catch_up()
    if not driver.at_prompt():
        _reset_to_prompt(driver)
    if found.image is not None and (seconds := driver.backend.insert_disk(drive, found.image)):
        _let_the_swap_pass(driver, seconds)
    _take_symbols(driver, found)
    driver.program, driver.program_label = found.program, found.label
    driver.announce_program()
    driver.begin_transcript()


def start(driver: Driver, found: finding.Found, drive: int = 8) -> None:
    if found.boots:
        _prepare(driver, found, drive)
        _enter(driver, b"BOOT U%d\r" % driver.backend.device_number(drive))
        driver.started_at = driver.backend.cycles
        return
    by_itself = bool(found.cartridge) or (found.name_on_disk is not None and starts_by_itself(found.program))
    load(driver, found, drive, wait=not by_itself)
    if not by_itself and (found.name_on_disk is None or driver.at_prompt()):
        _enter(driver, start_command(driver.backend, found.program))
        driver.started_at = driver.backend.cycles


def _enter(driver: Driver, line: bytes) -> None:
    """Gives the editor a command. It goes by the buffer, so no key is still down when the command starts."""
    is_free = _line_is_free(driver)
    line = line if is_free else _LEAVE_LINE_AND_CLEAR + line
    driver.begin_transcript(echoed_lines=1 if is_free else 2)
    for at in range(0, len(line), KEY_BUFFER_SIZE):
        for _ in range(_MOST_FRAMES_FOR_A_LINE):
            if not driver.controls.keys_waiting():
                break
            driver.runner.run_frame()
        driver.controls.queue(line[at : at + KEY_BUFFER_SIZE])


def _line_is_free(driver: Driver) -> bool:
    """What an earlier program left under the cursor would become part of the command."""
    backend, model = driver.backend, driver.backend.model
    screen, cell = editors_screen(backend), read_word(backend, model.cursor.line_pointer)
    if editor_columns(backend) == 40:
        cell -= backend.read_ram(model.editor_page)[0] << 8
    return set(screen.codes[cell % len(screen.codes) :][: 2 * screen.columns]) == {BLANK}


def _checked(drive: int) -> int:
    if drive not in DRIVES:
        raise InputError(f"there is no drive {drive}, only 8 and 9")
    return drive
