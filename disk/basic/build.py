"""Any file that a user calls a program, to a `Program`."""

from pathlib import Path

from knockbridge.disk.basic.program import (
    END_MARKER,
    MEMORY_SIZE,
    Program,
    check_fits,
    is_basic,
    is_cut,
    link,
    load_address_of,
    split_lines,
)
from knockbridge.disk.basic.text import decode_source, is_text, read_source, split_text
from knockbridge.disk.basic.tokens import C64, dialect_at, dialect_of
from knockbridge.disk.errors import InputError, one_line
from knockbridge.disk.files import AnyPath, is_image_path
from knockbridge.disk.formats import pc64
from knockbridge.disk.formats.foreign import refuse_foreign

_RTS = b"\x60"
_PROSE = b"\t\r\n" + bytes(range(0x20, 0x7F))
_SHORTEST_PROSE = 8  # machine code has an opcode or an address outside ASCII sooner than that


def build_text(text: str, machine: str | None = None, name: str = "<text>") -> Program:
    """Tokenize a numbered listing or build source with labels. It is for the C64 unless it or `machine` says not."""
    from knockbridge.disk.basic.numbered.tokenizer import is_numbered, tokenize_listing

    dialect = dialect_of(machine) if machine else None
    lines = split_text(text, name)
    if is_numbered(lines):
        return tokenize_listing(lines, dialect, name)
    from knockbridge.disk.basic.labelled.builder import build_labelled

    return build_labelled(lines, dialect or C64, name)


def build_program(path: AnyPath, machine: str | None = None) -> Program:
    """The program in a file: text is built, and a tokenized program is checked and left as it is."""
    data, name = read_source(path), str(path)
    if is_image_path(path):
        raise InputError(f"{name}: this is a disk image, not a program; `knockbridge disk get` takes one out of it")
    if not data:
        raise InputError(f"{name}: the file is empty")
    refuse_foreign(data, name, "a program")
    if _is_source(data, Path(path)):
        return build_text(decode_source(data, name), machine, name)
    if len(data) >= _SHORTEST_PROSE and not data.translate(None, _PROSE):
        raise InputError(f"{name}: this is text, and neither a numbered listing nor a tokenized program")
    if pc64.is_wrapped(data) and (kind := pc64.kind_for(Path(path).suffix)) not in (None, "prg"):
        raise InputError(f"{name}: this holds a {kind} file, not a program")
    return program_of(pc64.content(data), machine, name)


def load_program(path: AnyPath, machine: str | None = None) -> Program:
    """The program in a file, with BASIC moved to where its machine keeps it and relinked, as LOAD does."""
    return ready_to_run(build_program(path, machine), str(path))


def _is_source(data: bytes, path: Path) -> bool:
    if path.suffix.lower() != ".prg":
        return is_text(data)
    # Short machine code may have no zero byte either.
    return is_text(data) and data.isascii() and data.lstrip()[:1].isdigit() and not data.rstrip().endswith(_RTS)


def program_of(prg: bytes, machine: str | None = None, name: str = "<program>") -> Program:
    """Check a tokenized or machine code file. Its load address picks the machine unless `machine` does."""
    if len(prg) < 3:
        raise InputError(f"{name}: too short for a program: it has no more than a load address")
    address = load_address_of(prg)
    dialect = dialect_of(machine) if machine else dialect_at(address)
    _check_end(address, len(prg) - 2, name)
    if has_lines := is_basic(prg, dialect):
        if is_cut(prg):
            raise InputError(f"{name}: the program is cut off in the middle of a line")
        check_fits(split_lines(prg)[0], dialect, name)
    from_c128 = dialect is C64 and dialect_at(address) is not C64
    warnings = (f"{one_line(name)}: it was saved on a C128, and this is a C64",) if from_c128 else ()
    return Program(prg, dialect.machine, warnings=warnings, is_basic=has_lines)


def _check_end(address: int, size: int, name: str) -> None:
    if address + size > MEMORY_SIZE:
        raise InputError(f"{name}: the program is too large for memory: {size:,} bytes from ${address:04X}")


def ready_to_run(program: Program, name: str = "<program>") -> Program:
    """BASIC moved to its machine's start and relinked; machine code as it is."""
    if not program.is_basic:
        return program
    start = dialect_of(program.machine).start
    lines, tail = split_lines(program.prg)
    tail = tail.ljust(len(END_MARKER), b"\0")
    _check_end(start, sum(line.size for line in lines) + len(tail), name)
    return program._replace(prg=link(lines, start, tail))
