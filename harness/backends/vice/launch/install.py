"""Finds an installed VICE, and the ROMs that came with it."""

import os
import shutil
from pathlib import Path

from knockbridge.emulator.roms import RomSet, find_roms, holds_roms
from knockbridge.harness.backends.vice.errors import ViceError

PROGRAMS = {"c64": "x64sc", "c128": "x128"}
HOW_TO_INSTALL = (
    "install VICE 3.7 or later (`apt install vice`, from Debian's contrib; `brew install vice`; "
    "https://vice-emu.sourceforge.io), or set KNOCKBRIDGE_VICE to the folder of its programs"
)


def find_program(machine: str) -> Path:
    name, folder = PROGRAMS[machine], os.environ.get("KNOCKBRIDGE_VICE") or None
    if found := shutil.which(name, path=folder):
        return Path(found).absolute()
    place = f"in {folder}, which KNOCKBRIDGE_VICE names" if folder else "on the PATH"
    raise ViceError(f"{name}: VICE is not {place}: {HOW_TO_INSTALL}")


def installed_roms(machine: str, program: Path) -> Path | None:
    """The first of the folders in which VICE itself looks, if it holds this machine's ROMs."""
    own = Path(os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")) / "vice"  # noqa: PTH111
    programs = program.resolve().parent
    prefix = programs.parent
    folders = (own, prefix / "share/vice", prefix / "lib/vice", prefix / "lib64/vice", programs, prefix)
    bundle = prefix / "VICE.app/Contents/Resources/share/vice"
    return next((folder for folder in (*folders, bundle) if holds_roms(machine, folder)), None)


def roms_for_vice(machine: str, program: Path, roms: str | os.PathLike[str] | None) -> RomSet:
    """Unlike our cores, VICE takes its own ROMs when none are named."""
    return find_roms(machine, roms or os.environ.get("KNOCKBRIDGE_ROMS") or installed_roms(machine, program))
