"""The files beside a program that may hold its symbols."""

import os
from pathlib import Path

_SUFFIXES = ".dbg .dbj .elf .sym .vs .lbl .label .labels .vice-mon-list .lst .list .report .rep".split()  # noqa: SIM905


def symbol_files_beside(program: Path) -> list[Path]:
    stems = dict.fromkeys((program.parent / program.stem, program))
    names = dict.fromkeys(f"{stem}{suffix}" for stem in stems for suffix in _SUFFIXES)
    return [Path(name) for name in names if os.path.isfile(name)]  # noqa: PTH113 - a name may be too long
