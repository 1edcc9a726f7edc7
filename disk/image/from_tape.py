"""Copies a T64 archive onto a new disk, which is how it is listed and run. The archive is never written."""

from contextlib import suppress
from pathlib import Path

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath
from knockbridge.disk.formats import t64
from knockbridge.disk.image.filesystem.bam import format_disk
from knockbridge.disk.image.filesystem.writer import Writer
from knockbridge.disk.image.gcr.surface import sectors_of
from knockbridge.disk.image.geometry import NAME_LENGTH, SECTOR_SIZE, STANDARD, suffix_of
from knockbridge.disk.image.sectors import Sectors
from knockbridge.disk.image.status import DosError


def disk_from_archive(data: bytes, source: str) -> Sectors:
    """A D64, or a D81 if the files need one."""
    name, files = t64.read_archive(data, source)
    for kind in ("d64", "d81"):
        sectors = sectors_of(STANDARD[kind].blank())
        format_disk(sectors, name.upper()[:NAME_LENGTH], b"01")
        with suppress(DosError):
            for file in files:
                writer = Writer.create(sectors, file.name, file.kind, None)
                writer.write(sectors, file.data)
                writer.close(sectors)
            return sectors
    raise InputError(f"{source}: the {len(files)} files of this T64 do not fit on a disk, not even a D81")


def refuse_to_overwrite_archive(path: AnyPath) -> None:
    with suppress(OSError):
        if suffix_of(path) == "t64" or (Path(path).is_file() and t64.is_archive(_first_bytes(path))):
            raise InputError(f"{path}: a T64 can only be read; `knockbridge disk get` takes its files out")


def _first_bytes(path: AnyPath) -> bytes:
    with Path(path).open("rb") as file:
        return file.read(SECTOR_SIZE)
