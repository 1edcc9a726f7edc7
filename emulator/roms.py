"""Finds the ROM images for a machine: our firmware, or a folder laid out as in a VICE install."""

import os
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from knockbridge.disk.errors import InputError
from knockbridge.emulator.systems.models import MODELS

_OUR_IMAGES = Path(__file__).parent / "firmware" / "images"

# Since 3.7, VICE adds the part number to each name.
_PART_NUMBERS = {
    "C64": {"basic": "901226-01", "kernal": "901227-03", "chargen": "901225-01"},
    "C128": {"basiclo": "318018-04", "basichi": "318019-04", "kernal": "318020-05", "chargen": "390059-01"}
    | {"basic64": "901226-01", "kernal64": "901227-03"},
    "DRIVES": {"dos1541ii": "251968-03", "dos1541": "325302-01+901229-05"}
    | {"dos1571": "310654-05", "dos1581": "318045-02"},
}
_OLD_NAMES = {"dos1541ii": "d1541II"}
# By the kind of image: the ROMs that will do, the preferred one first, and their size.
_DRIVE_ROMS = {
    "d64": (("dos1541ii", "dos1541"), 0x4000),
    "d71": (("dos1571",), 0x8000),
    "d81": (("dos1581",), 0x8000),
}


class UnkeptRead(NamedTuple):
    """A program's read of a byte where our firmware differs from the original."""

    reader: int | None  # the instruction's address; None for M-R
    address: int
    drive: int | None = None  # in whose ROM


@dataclass(unsafe_hash=True, repr=False)
class RomSet:
    """Never changed. It is not frozen, as such a class takes twice as long to define, at every start."""

    machine: str
    files: tuple[Path, ...]  # in the order of the model's `rom_sizes`
    images: tuple[bytes, ...]
    folder: Path | None  # None: our firmware, also if it is a copy
    found_in: Path | None = None  # the folder that the user or VICE gave

    @property
    def firmware(self) -> str:
        if self.folder:
            return f"the ROMs in {self.folder}"
        return f"our firmware from {self.found_in}" if self.found_in else "our firmware"

    def image(self, part: str) -> bytes:
        return self.images[list(MODELS[self.machine].rom_sizes).index(part)]

    @cached_property
    def drive(self) -> bytes | None:
        """The 1541's ROM, if one lies beside the machine's. One of the wrong size is an `InputError` only now."""
        file = _drive_rom(self, "d64")
        return file.read_bytes() if file else None


def find_roms(machine: str, roms: str | os.PathLike[str] | None = None) -> RomSet:
    """`roms` is a folder or "ours". Without it, KNOCKBRIDGE_ROMS says which, and the default is ours."""
    roms = roms or os.environ.get("KNOCKBRIDGE_ROMS") or "ours"
    return _our_roms(machine) if roms == "ours" else _roms_in(machine, Path(roms).expanduser())


@cache
def drive_firmware() -> bytes:
    """Our ROM for the 1541. The three functions below know it as the machine "1541"."""
    return (_OUR_IMAGES / "1541-dos.bin").read_bytes()


@cache
def fixed_blocks(machine: str) -> list[range]:
    """Where our firmware keeps something at the address that programs expect."""
    return _ranges(f"{machine}-fixed.txt")


@cache
def entry_points(machine: str) -> frozenset[int]:
    """The addresses in our firmware that programs may jump to."""
    return frozenset(address for block in fixed_blocks(machine) for address in block)


@cache
def kept_bytes(machine: str) -> frozenset[int]:
    """The addresses in our firmware that programs may read: they hold the original's values, or equivalents."""
    return frozenset(address for span in _ranges(f"{machine}-kept.txt") for address in span)


def _ranges(name: str) -> list[range]:
    lines = (_OUR_IMAGES / name).read_text().splitlines()
    return [range(int(start, 16), int(start, 16) + int(size)) for start, size in map(str.split, lines)]


@cache
def _our_roms(machine: str) -> RomSet:
    files = tuple(_OUR_IMAGES / f"{machine}-{part}.bin" for part in MODELS[machine].rom_sizes)
    return RomSet(machine, files, tuple(file.read_bytes() for file in files), None)


def holds_roms(machine: str, folder: Path) -> bool:
    return any(_find(folder, machine.upper(), part) for part in MODELS[machine].rom_sizes)


def drive_roms(roms: RomSet) -> dict[str, Path]:
    """By the kind of image, those that lie beside the machine's ROMs."""
    return {kind: file for kind in _DRIVE_ROMS if (file := _drive_rom(roms, kind))}


def _drive_rom(roms: RomSet, kind: str) -> Path | None:
    parts, size = _DRIVE_ROMS[kind]
    if roms.found_in:
        for part in parts:
            if file := _find(roms.found_in, "DRIVES", part) or _find_in(roms.found_in, "DRIVES", part):
                return _checked(file, part, size)
    return None


def c64_mode_roms(roms: RomSet) -> dict[str, Path]:
    """VICE's C128 needs these to start. They never run, so ours stand in for missing ones."""
    ours, files = _our_roms("c64"), {}
    for (part, size), own in zip(MODELS["c64"].rom_sizes.items(), ours.files, strict=True):
        if part != "chargen":
            file = roms.found_in and _find(roms.found_in, "C128", f"{part}64")
            files[f"{part}64"] = _checked(file, f"{part}64", size) if file else own
    return files


def _roms_in(machine: str, folder: Path) -> RomSet:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder of ROMs")
    group = machine.upper()
    if folder.resolve().name.upper() == group and not _subfolder(folder, group).is_dir():
        folder = folder.resolve().parent  # the machine's own folder was named
    files = []
    for part, size in MODELS[machine].rom_sizes.items():
        file = _find(folder, group, part)
        if file is None:
            wanted = _subfolder(folder, group) / _names(group, part)[0]
            raise InputError(f"{wanted}: this ROM is missing (it may also be named {part})")
        files.append(_checked(file, part, size))
    images = tuple(file.read_bytes() for file in files)
    return RomSet(machine, tuple(files), images, None if images == _our_roms(machine).images else folder, folder)


def _names(group: str, part: str) -> list[str]:
    old = _OLD_NAMES.get(part, part)
    return [f"{part}-{_PART_NUMBERS[group][part]}.bin", old, f"{old}.bin"]


def _subfolder(folder: Path, group: str) -> Path:
    return next((folder / name for name in (group, group.lower()) if (folder / name).is_dir()), folder / group)


def _find(folder: Path, group: str, part: str) -> Path | None:
    return _find_in(_subfolder(folder, group), group, part)


def _find_in(folder: Path, group: str, part: str) -> Path | None:
    candidates = (folder / name for name in _names(group, part))
    return next((file for file in candidates if file.is_file()), None)


def _checked(file: Path, part: str, size: int) -> Path:
    if file.stat().st_size != size:
        raise InputError(f"{file}: a {part} ROM has {size} bytes, but this has {file.stat().st_size}")
    return file
