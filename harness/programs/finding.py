"""Finds the program that a user means: a file, a name on a disk, source text or a PRG's bytes."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from knockbridge.disk.basic.build import build_text, load_program, program_of, ready_to_run
from knockbridge.disk.basic.program import Program
from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath, is_cartridge_path, is_image_path
from knockbridge.emulator.settings import Settings
from knockbridge.harness.programs.symbol_files import symbol_files_beside

if TYPE_CHECKING:
    from knockbridge.disk.formats.crt import Crt
    from knockbridge.disk.image.image import Image
    from knockbridge.harness.symbols import Symbols

_BOOT_SECTOR = (1, 0)
_C64_BASIC_START = b"\x01\x08"


class Found(NamedTuple):
    program: Program
    label: str  # for messages
    name_on_disk: bytes | None = None  # None: it goes straight into memory
    image: "Image | None" = None  # the disk to put in first
    file: Path | None = None  # the PRG or the disk image, beside which its symbols may lie
    symbols: "Symbols | None" = None
    cartridge: "Crt | None" = None  # to plug in; then `program` has no bytes
    boots: bool = False  # it starts by the disk's boot sector

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.program.warnings + (() if self.symbols is None else self.symbols.warnings)


def locate(path: AnyPath, folders: Iterable[Path]) -> AnyPath:
    """The path itself, unless there is no such file and one of the folders has it."""
    return next((place for place in (path, *(folder / path for folder in folders)) if _is_file(place)), path)


def _is_file(path: AnyPath) -> bool:
    try:
        return Path(path).is_file()
    except OSError:  # such as a name that is too long
        return False


def find(source: AnyPath | bytes, in_drive: "Image | None", machine: str | None, folders: Iterable[Path] = ()) -> Found:
    if isinstance(source, bytes):
        return Found(ready_to_run(program_of(source, machine)), f"<{len(source)} bytes>")
    if isinstance(source, str) and "\n" in source:
        return Found(ready_to_run(build_text(source, machine)), "<text>")
    path = locate(source, folders)
    if isinstance(source, str) and in_drive is not None and (holds(in_drive, source) or not _is_file(path)):
        return on_disk(in_drive, source, machine, in_drive.source)
    if isinstance(source, str) and not _is_file(path) and not Path(source).suffix:
        raise InputError(f"{source}: there is no such file, and no disk to look on (BASIC text needs a newline in it)")
    if is_image_path(path):
        image = open_image(path)
        return on_disk(image, None, machine, str(path))._replace(image=image)
    return in_file(path, machine)


def with_symbols(found: Found, given: Sequence[AnyPath]) -> Found:
    """Those of the given files, or else of the files beside the program."""
    if not (given or (found.file and symbol_files_beside(found.file))):
        return found
    from knockbridge.harness.symbols import symbols_for  # late, as many runs have none

    return found._replace(symbols=symbols_for(found.file, found.program.prg, given))


def open_image(path: AnyPath) -> "Image":
    from knockbridge.disk.image.image import Image  # late, as many runs have no disk

    return Image.open(path)


def holds(image: "Image", name: str) -> bool:
    try:
        image.find(name)
    except InputError:
        return False
    return True


def in_file(path: AnyPath, machine: str | None) -> Found:
    if is_cartridge_path(path):
        return _in_cartridge(path, machine)
    return Found(load_program(path, machine), str(path), file=Path(path))


def _in_cartridge(path: AnyPath, machine: str | None) -> Found:
    from knockbridge.disk.formats.crt import Crt, refuse_on_the_c128

    crt = Crt.open(path)
    refuse_on_the_c128(crt, machine)
    Settings(cartridge=crt)  # so that one of another type is refused before any work
    return Found(Program(bytes(2), "c64", is_basic=False), str(path), file=Path(path), cartridge=crt)


def on_disk(image: "Image", name: str | None, machine: str | None, disk_label: str) -> Found:
    """Without a name it is the first program on the disk, or on the C128 the boot sector."""
    if not name and _boots(image, machine):
        file = Path(disk_label) if _is_file(disk_label) else None
        try:
            first = _file_on_disk(image, None, "c128", disk_label)
        except InputError:
            first = Found(Program(bytes(2), "c128", is_basic=False), disk_label, file=file)
        return first._replace(boots=True)
    return _file_on_disk(image, name, machine, disk_label)


def _boots(image: "Image", machine: str | None) -> bool:
    """Many disks for the C64 have a boot sector that only switches to C64 mode, so their first program decides."""
    if machine == "c64" or not image.sectors[_BOOT_SECTOR].startswith(b"CBM"):
        return False
    try:
        return machine == "c128" or not image.read(image.first_program()).startswith(_C64_BASIC_START)
    except InputError:
        return True


def _file_on_disk(image: "Image", name: str | None, machine: str | None, disk_label: str) -> Found:
    entry = image.find(name) if name else image.first_program()
    label = f'{disk_label}: "{entry.text}"'
    program = program_of(image.read(entry), machine, label)
    file = Path(disk_label) if _is_file(disk_label) else None
    if load_name := image.load_name(entry):
        return Found(program, entry.text, load_name, file=file)
    return Found(ready_to_run(program, label), entry.text, file=file)
