"""Tries each backend and set of ROMs that this computer has, and says how to get the others."""

import os
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from knockbridge.disk.errors import InputError
from knockbridge.emulator.cpu.core import default_core
from knockbridge.emulator.roms import drive_roms, find_roms
from knockbridge.emulator.systems.models import MODELS
from knockbridge.harness.backends.choose import open_backend
from knockbridge.harness.backends.vice.backend import ViceBackend
from knockbridge.harness.backends.vice.drives.mechanisms import MECHANISMS
from knockbridge.harness.backends.vice.errors import ViceError
from knockbridge.harness.backends.vice.launch.install import HOW_TO_INSTALL, PROGRAMS, find_program, installed_roms

_HOW_TO_COMPILE = "install a C compiler and Python's headers, then knockbridge again"
_HOW_TO_GET_ROMS = (
    "Commodore's ROMs are optional, and may not be passed on with knockbridge. VICE's source archive and its Windows "
    "and macOS builds have them. Give the folder that holds C64, C128 and DRIVES as --roms or KNOCKBRIDGE_ROMS"
)


class Finding(NamedTuple):
    subject: str
    state: Literal["ok", "missing", "broken"]
    detail: str
    advice: str = ""


def examine(roms: str | None) -> Iterator[Finding]:
    yield from _cores()
    for machine in MODELS:
        yield _vice(machine)
    named = roms or os.environ.get("KNOCKBRIDGE_ROMS")
    folders = {machine: _installed(machine) if named in (None, "", "ours") else named for machine in MODELS}
    for machine, folder in folders.items():
        yield _roms(machine, folder, in_vice=folder != named)
    yield _drives(folders)


def _cores() -> Iterator[Finding]:
    compiled = default_core() == "fast"
    try:
        for machine in MODELS:
            open_backend(None, machine, "ours").close()
    except (InputError, ImportError) as error:
        yield Finding(f"{default_core()} core", "broken", str(error), "install knockbridge again")
        return
    boots = "the default; boots our C64 and C128 firmware"
    if compiled:
        yield Finding("fast core", "ok", boots)
    else:
        yield Finding("fast core", "missing", "not compiled", _HOW_TO_COMPILE)
    yield Finding("py65 core", "ok", "pure Python, and slow" if compiled else boots)


def _vice(machine: str) -> Finding:
    subject = f"VICE {PROGRAMS[machine]}"
    try:
        program = find_program(machine)
    except ViceError:
        return Finding(subject, "missing", "not found", HOW_TO_INSTALL)
    try:
        with closing(ViceBackend(machine, "ours")) as vice:
            return Finding(subject, "ok", f"{program}, version {vice.version}; boots our firmware")
    except InputError as error:
        return Finding(subject, "broken", str(error))


def _installed(machine: str) -> Path | None:
    with suppress(ViceError):
        return installed_roms(machine, find_program(machine))
    return None


def _roms(machine: str, folder: str | Path | None, in_vice: bool) -> Finding:
    subject = f"{machine.upper()} ROMs"
    if folder is None:
        return Finding(subject, "missing", "our firmware runs in their place", _HOW_TO_GET_ROMS)
    try:
        open_backend(None, machine, folder).close()
    except InputError as error:
        return Finding(subject, "broken", str(error), _HOW_TO_GET_ROMS)
    return Finding(subject, "ok", f"{folder}; they boot" + ", and are the default on VICE" * in_vice)


def _drives(folders: dict[str, str | Path | None]) -> Finding:
    found: dict[str, Path] = {}
    for machine, folder in folders.items():
        try:
            roms = find_roms(machine, folder or "ours")
        except InputError:
            continue  # reported above
        try:
            found |= drive_roms(roms)
        except InputError as error:
            return Finding("drive ROMs", "broken", str(error), _HOW_TO_GET_ROMS)
    if not found:
        return Finding("drive ROMs", "missing", "a real 1541 runs our firmware in their place", _HOW_TO_GET_ROMS)
    the_1541 = f"a real 1541 runs {found['d64']}" if "d64" in found else "a real 1541 runs our firmware"
    others = " and a ".join(MECHANISMS[kind].name for kind in found if kind != "d64")
    return Finding("drive ROMs", "ok", the_1541 + (f"; VICE can run a true {others}" if others else ""))
