"""The ELF file that llvm-mos writes beside its program, with lines from its DWARF. pyelftools does the reading."""

import io
import os
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path, PureWindowsPath
from typing import Any

from knockbridge.disk.errors import InputError
from knockbridge.harness.symbols.records import Content, Contents, Meaning, Span, Symbol

SIGNATURE = b"\x7fELF"
_MOS_6502 = 6502  # the machine's number in the header
_MEANINGS = {"STT_FUNC": Meaning.ROUTINE, "STT_OBJECT": Meaning.LABEL, "STT_NOTYPE": Meaning.LABEL}


def read(data: bytes, file: Path) -> Contents:
    if int.from_bytes(data[18:20], "little") != _MOS_6502:
        raise InputError(f"{file}: this ELF file is not for the 6502")
    try:
        from elftools.elf.elffile import ELFFile
    except ImportError:
        raise InputError(f'{file}: reading ELF needs pyelftools: pip install "knockbridge[elf]"') from None
    contents = Contents()
    # pyelftools meets damage with exceptions of many classes.
    try:
        elf: Any = ELFFile(io.BytesIO(data))
        contents.symbols += _symbols(elf)
        for segment in elf.iter_segments("PT_LOAD"):
            contents.known_bytes.update(enumerate(segment.data(), segment["p_paddr"]))
    except Exception as error:
        raise InputError(f"{file}: this ELF file is cut off or damaged: {error}") from None
    try:
        contents.spans += list(_spans(elf.get_dwarf_info())) if elf.has_dwarf_info() else []
    except Exception:
        contents.warnings.append("its source lines cannot be read, only its names; an early llvm-mos wrote them so")
    return contents


def _symbols(elf: Any) -> Iterator[Symbol]:
    for table in elf.iter_sections("SHT_SYMTAB"):
        for entry in table.iter_symbols():
            meaning = _MEANINGS.get(entry["st_info"]["type"])
            if meaning and entry.name and entry["st_shndx"] != "SHN_UNDEF":
                meaning = Meaning.CONSTANT if entry["st_shndx"] == "SHN_ABS" else meaning
                name = _demangled(entry.name)
                yield Symbol(name, entry["st_value"], meaning, entry["st_size"])
                if name != entry.name:  # it tells overloaded functions apart
                    yield Symbol(entry.name, entry["st_value"], Meaning.CONSTANT)


def _demangled(name: str) -> str:
    """C++ writes `Video::init()` as `_ZN5Video4initEv`. Operators, templates and the like stay as they are."""
    if not (start := re.match(r"_Z(NK?)?", name)):
        return name
    parts, rest = [], name[start.end() :]
    while length := re.match(r"L?([0-9]{1,3})", rest):
        end = length.end() + int(length[1])
        parts.append(rest[length.end() : end])
        rest = rest[end:]
        if not start[1]:
            return parts[0]
    return ".".join(parts) if parts and rest.startswith("E") else name


def _spans(dwarf: Any) -> Iterator[Span]:
    for unit in dwarf.iter_CUs():
        if (program := dwarf.line_program_for_CU(unit)) is None:
            continue
        files = _files(program)
        states = [entry.state for entry in program.get_entries() if entry.state]
        is_discarded, is_first = False, True
        for state, following in pairwise(states):
            if is_first:
                is_discarded = state.address == 0  # where the linker puts the lines of what it left out
            is_first = state.end_sequence
            if state.line and not state.end_sequence and not is_discarded:
                yield Span(state.address, following.address, files[state.file], state.line, Content.CODE)


def _files(program: Any) -> dict[int, str]:
    """DWARF counts files and folders from 0 since version 5, and from 1 before."""
    first = 0 if program["version"] >= 5 else 1
    folders = [""] * first + [os.fsdecode(folder) for folder in program["include_directory"]]
    return {
        index: _joined(folders[0], folders[entry.dir_index] if entry.dir_index else "", os.fsdecode(entry.name))
        for index, entry in enumerate(program["file_entry"], first)
    }


def _joined(*parts: str) -> str:
    """Windows' rules serve for the paths of any system."""
    return PureWindowsPath(*parts).as_posix()
