"""Where a program stands, quoted from its source if that is known, or else as LIST would show it."""

import os
from functools import lru_cache

from knockbridge.disk.basic.program import Program, split_lines
from knockbridge.disk.basic.text import decode_source, is_text, read_source, split_text
from knockbridge.disk.errors import InputError, one_line, printable
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.programs.memory import read_word

_DIRECT_MODE = 0xFF00
_GOTO = b"\x89"


def running_line(backend: Backend) -> int | None:
    line = read_word(backend, backend.model.line_number)
    return line if line < _DIRECT_MODE else None


def text_offset(backend: Backend) -> int:
    """How far into the program BASIC is reading."""
    return read_word(backend, backend.model.text_pointer) - read_word(backend, backend.model.basic_start_pointer)


def is_parked(backend: Backend) -> bool:
    """Whether the program has done its work and stands in a line such as `90 GOTO 90`, to keep READY off its screen."""
    number = running_line(backend)
    return number is not None and number in _parking_lines(program_in_memory(backend))


@lru_cache(maxsize=4)
def _parking_lines(prg: bytes) -> frozenset[int]:
    later_lines = split_lines(prg)[0][1:]
    return frozenset(line.number for line in later_lines if line.body.replace(b" ", b"") == _GOTO + b"%d" % line.number)


def program_in_memory(backend: Backend) -> bytes:
    """The program as SAVE would write it."""
    start = read_word(backend, backend.model.basic_start_pointer)
    size = max(0, read_word(backend, backend.model.program_end_pointer) - start)
    return start.to_bytes(2, "little") + backend.read_ram(start, size)


def source_lines(file: str) -> list[str]:
    """Empty if there is no such text file."""
    if not os.path.isfile(file):  # noqa: PTH113 - a pipe cannot be read twice
        return []
    try:
        data = read_source(file)
        return split_text(decode_source(data, file), file) if is_text(data) else []
    except InputError:
        return []


def source_line(file: str, number: int) -> str:
    """Empty if there is no such file or line."""
    return printable("".join(source_lines(file)[number - 1 : number]).strip())


def quote_line(backend: Backend, program: Program | None, line: int, offset: int) -> str:
    """Empty if the program in memory has no such line."""
    from knockbridge.disk.basic.lister import list_program

    prg = program_in_memory(backend)
    # The source only applies while its program is still the one in memory.
    statement = program.locate(line, offset) if program and len(program.prg) == len(prg) else None
    if statement and (source := source_line(statement.file, statement.line)):
        return f"{one_line(statement.file)}:{statement.line}: {source}"
    try:
        listing = list_program(prg).splitlines()
    except InputError:
        return ""
    return next((listed for listed in listing if listed.startswith(f"{line} ")), "")
