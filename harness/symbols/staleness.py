"""Doubts whether a symbol file is about the program as it is now."""

import os
from collections.abc import Iterator
from pathlib import Path

from knockbridge.disk.basic.program import load_address_of
from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.harness.symbols.records import Content, Contents
from knockbridge.harness.symbols.table import Symbols

_SECONDS_OF_ONE_BUILD = 2  # a build writes its files one after the other, and FAT keeps times only this exactly


def signs_of_age(file: Path, contents: Contents, program: Path | None) -> Iterator[str]:
    made = file.stat().st_mtime + _SECONDS_OF_ONE_BUILD
    if program and _changed_after(program, made):
        yield f"{file}: it is older than {program}, so its addresses may be out of date"
    sources = dict.fromkeys(span.file for span in contents.spans if not span.in_library)
    if newer := next((source for source in sources if _changed_after(source, made)), None):
        yield f"{file}: it is older than {newer}, so its line numbers may be out of date"


def _changed_after(file: str | Path, moment: float) -> bool:
    return os.path.isfile(file) and Path(file).stat().st_mtime > moment  # noqa: PTH113


def misfit(contents: Contents, prg: bytes, name: str) -> str | None:
    """The first thing that the file says and the program's bytes contradict."""
    memory = dict(enumerate(prg[2:], load_address_of(prg)))
    for address, byte in contents.known_bytes.items():
        if memory.get(address, byte) != byte:
            return f"it has ${byte:02X} at ${address:04X}, where the program has ${memory[address]:02X}"
    sizes = contents.output_sizes
    size = next(iter(sizes.values())) if len(sizes) == 1 else sizes.get(name, len(prg))
    if len(prg) < size or len(set(prg[size:])) > 1:  # a linker may fill up its file
        return f"it is about a file of {size:,} bytes, and the program has {len(prg):,}"
    lines = Symbols(spans=contents.spans)
    for span in contents.spans:
        is_checked = span.content is Content.INSTRUCTION and span.start in memory
        if is_checked and OPCODES[memory[span.start]].length != span.end - span.start and lines.line_at(span.start):
            return f"the instruction at ${span.start:04X} is not as long as that of {span}"
    # A linker's word on the size is enough, as all of the code may be moved before it runs.
    addresses = [*contents.known_bytes, *(span.start for span in contents.spans), *(s.value for s in contents.symbols)]
    if addresses and not sizes and not any(address in memory for address in addresses):
        return f"it names nothing between ${min(memory):04X} and ${max(memory):04X}, where the program lies"
    return None
