"""Finds a program's symbol files, tells their formats by their content, and joins what they say."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from knockbridge.disk.errors import InputError, one_line
from knockbridge.disk.files import AnyPath, read_file
from knockbridge.harness.programs.symbol_files import symbol_files_beside
from knockbridge.harness.symbols import staleness
from knockbridge.harness.symbols.assembly import content_of
from knockbridge.harness.symbols.records import BadLine, Content, Contents, Span, Symbol
from knockbridge.harness.symbols.sources import find_source, line_of, lines_of, source_lines
from knockbridge.harness.symbols.table import Symbols

_LARGEST_FILE = 64 << 20
_LINES_THAT_TELL = 50


class _UnknownFormat(InputError):
    pass


def read_symbols(*files: AnyPath) -> Symbols:
    """What these files say. One that cannot be read is an `InputError`."""
    return symbols_for(None, None, files)


def symbols_for(program: AnyPath | None, prg: bytes | None, given: Iterable[AnyPath] = ()) -> Symbols:
    """The symbols in the `given` files, or else in those beside the program that have its name.

    `program` is its file and `prg` its bytes, where they are known. Files that are older than the one or do not fit
    the other are named in the result's `warnings`, and so is a file that was only found and cannot be read.
    """
    path = None if program is None else Path(program)
    read = {Path(file): _read(Path(file)) for file in given}
    warnings = []
    for file in symbol_files_beside(path) if path and not read else []:
        try:
            read[file] = _read(file)
        except _UnknownFormat:
            pass  # such as a BASIC listing that happens to end in .lst
        except InputError as error:
            warnings.append(f"{error}; its symbols are left out")
    for file, (_, contents) in read.items():
        warnings += [f"{file}: {warning}" for warning in contents.warnings]
        warnings += staleness.signs_of_age(file, contents, path)
        if prg and len(prg) > 2 and (cause := staleness.misfit(contents, prg, path.name if path else "")):
            warnings.append(f"{file}: it does not fit {path or 'the program'}: {cause}")
    best_first = [contents for _, contents in sorted(read.values(), key=lambda ranked: ranked[0])]
    return Symbols(_joined_symbols(best_first), _joined_spans(best_first), map(str, read), map(one_line, warnings))


def _read(file: Path) -> tuple[int, Contents]:
    """The rank of its format, and what it says."""
    return _parsed(file, Path.cwd(), read_file(file, _LARGEST_FILE, "a symbol file"))


@lru_cache(maxsize=16)  # as each test of a suite loads the same program
def _parsed(file: Path, _working_folder: Path, data: bytes) -> tuple[int, Contents]:
    from knockbridge.harness.symbols.formats import TEXT_FORMATS, elf  # late, as an empty table needs none

    if data.startswith(elf.SIGNATURE):
        return 0, _with_sources(elf.read(data, file), file)
    lines = lines_of(data)
    start = "\n".join([line for line in lines if line.strip()][:_LINES_THAT_TELL])
    for rank, reader in enumerate(TEXT_FORMATS, start=1):
        if reader.SIGNATURE.search(start):
            try:
                return rank, _with_sources(reader.read(lines, file), file)
            except BadLine as error:
                raise InputError(f"{file}:{error}") from None
    if not start:
        raise _UnknownFormat(f"{file}: the file is empty")
    number, first = next((number, line) for number, line in enumerate(lines, start=1) if line.strip())
    raise _UnknownFormat(f"{file}:{number}: no known symbol file begins with {first.strip()[:40]!r}")


def _with_sources(contents: Contents, file: Path) -> Contents:
    """Gives each span its source's name on this computer, and reads there what the format leaves open."""
    names = {name: find_source(name, file) for name in {span.file for span in contents.spans if not span.in_library}}
    texts: dict[str, list[str]] = {}
    for index, span in enumerate(contents.spans):
        if span.in_library:
            continue
        name, content = names[span.file], span.content
        if content is Content.UNKNOWN:
            if name not in texts:
                texts[name] = source_lines(name)
            content = content_of(line_of(texts[name], span.line))
        contents.spans[index] = span._replace(file=name, content=content)
    return contents


def _joined_symbols(best_first: list[Contents]) -> list[Symbol]:
    """A poorer format repeats the names of a richer one without their scopes, and those repeats are left out."""
    symbols: list[Symbol] = []
    for contents in best_first:
        known = {(symbol.name.rpartition(".")[2], symbol.value) for symbol in symbols}
        symbols += [each for each in contents.symbols if (each.name.rpartition(".")[2], each.value) not in known]
    return symbols


def _joined_spans(best_first: list[Contents]) -> list[Span]:
    return list(dict.fromkeys(span for contents in best_first for span in contents.spans if span.start < span.end))
