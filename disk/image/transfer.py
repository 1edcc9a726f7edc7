"""Files between the host and an image."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from knockbridge.disk import petscii
from knockbridge.disk.errors import InputError, one_line
from knockbridge.disk.files import read_file, same_file, write_file
from knockbridge.disk.formats import pc64
from knockbridge.disk.image.filesystem.directory import Entry
from knockbridge.disk.image.geometry import LARGEST_IMAGE, NAME_LENGTH, suffix_of
from knockbridge.disk.image.image import WRITABLE_KINDS, Image

# The DOS gives the other punctuation a meaning, or PETSCII lacks it.
_UNFIT_ON_DISK = re.compile(r"[^a-z0-9 !%&'()+.;<>\[\]_-]")
_UNFIT_ON_HOST = re.compile(r"[^A-Za-z0-9 !#$%&'()+,.;=@\[\]_{}-]|^[. -]")
_WINDOWS_DEVICE = re.compile(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))")


def name_on_disk(path: Path) -> str:
    return _UNFIT_ON_DISK.sub("-", path.stem.lower())[:NAME_LENGTH]


def put(image: Image, path: Path, name: str | None, kind: str | None, machine: str | None, replace: bool) -> list[str]:
    """Add a file of the host. Gives the warnings."""
    suffix = suffix_of(path)
    kind = kind or (suffix if suffix in WRITABLE_KINDS else None)
    warnings: list[str] = []
    own_name = b""
    if suffix == "bas" and kind in (None, "prg"):
        from knockbridge.disk.basic.build import build_program

        program = build_program(path, machine)
        data, warnings = program.prg, list(program.warnings)
    else:
        data = read_file(path, LARGEST_IMAGE, "a disk")
        wrapped_kind = pc64.kind_for(path.suffix)
        if pc64.is_wrapped(data) and (wrapped_kind or kind in (None, "prg")):
            data, own_name, kind = pc64.content(data), pc64.name(data), kind or wrapped_kind
            if kind == "rel":
                raise InputError(f"{path}: this holds a relative file, and only prg, seq and usr files can be added")
            if not data:
                raise InputError(f"{path}: it is cut off: there is nothing behind its header")
    default_name = own_name or petscii.encode(name_on_disk(path))
    if name is None and petscii.decode(default_name) != path.stem.lower():
        warnings.append(f'{one_line(path)}: on the disk it is called "{petscii.decode(default_name)}"')
    image.write(default_name if name is None else name, data, kind or "prg", replace)
    return warnings


def get(image: Image, name: str, path: Path) -> None:
    if same_file(image.source, path):
        raise InputError(f"{path}: the file would overwrite its own image")
    write_file(path, image.read(name))


def get_into(image: Image, name: str, folder: Path) -> Iterator[Path]:
    """Every file that `name` fits goes directly into `folder`, under a name that replaces nothing there.

    A damaged file does not keep the others back: its error comes at the end.
    """
    found = image.find_all(name)
    written: set[Path] = set()
    errors = []
    for entry in [entry for entry in found if entry.kind != "del"] or found:
        try:
            data = image.read(entry)
        except InputError as error:
            errors.append(error)
            continue
        paths = (folder / _name_on_host(entry, f"#{copy}" if copy > 1 else "") for copy in count(1))
        path = next(path for path in paths if path not in written and _is_free_for(path, data))
        folder.mkdir(parents=True, exist_ok=True)
        write_file(path, data)
        written.add(path)
        yield path
    if errors:
        raise errors[0]


def _name_on_host(entry: Entry, mark: str) -> str:
    stem = _WINDOWS_DEVICE.sub("_", _UNFIT_ON_HOST.sub("_", entry.text))[:200] or "_"
    return f"{stem}{mark}.{entry.kind.replace('?', '_')}"


def _is_free_for(path: Path, data: bytes) -> bool:
    if path.is_symlink():
        return False
    return not path.exists() or (path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data)
