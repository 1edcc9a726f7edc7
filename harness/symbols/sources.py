"""Finds and reads the source files that a symbol file names, perhaps by their paths on another computer."""

import os
import re
from pathlib import Path

from knockbridge.disk.basic.text import decode_source
from knockbridge.disk.errors import InputError
from knockbridge.disk.files import read_file

_LARGEST_SOURCE = 16 << 20
_FOLDERS_UP = 3  # from the symbol file, as in build/c64/debug/


def lines_of(data: bytes) -> list[str]:
    return re.split(r"\r\n|\r|\n", decode_source(data, "").removeprefix("\ufeff"))


def source_lines(file: str) -> list[str]:
    """Empty if the file cannot be read."""
    try:
        return lines_of(read_file(file, _LARGEST_SOURCE, "a source file")) if _is_file(file) else []
    except InputError:
        return []


def source_line(file: str, number: int) -> str:
    """Counted from 1. Empty if there is no such file or line."""
    return line_of(source_lines(file), number)


def line_of(lines: list[str], number: int) -> str:
    return lines[number - 1] if 0 < number <= len(lines) else ""


def find_source(recorded: str, symbol_file: Path) -> str:
    """The file's full name here, or else the name as it was recorded. The longest end of the path that fits wins."""
    if Path(recorded).is_absolute() and _is_file(recorded):
        return os.path.normpath(recorded)
    parts = [part for part in re.split(r"[/\\]", recorded) if part]
    folders = [*symbol_file.absolute().parents[: _FOLDERS_UP + 1], Path.cwd()]
    for first in range(len(parts)):
        for folder in folders:
            if _is_file(candidate := folder.joinpath(*parts[first:])):
                return os.path.normpath(candidate)
    return recorded


def _is_file(path: str | Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - Path's own raises for a name that is too long
