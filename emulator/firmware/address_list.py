"""Reads the addresses that programs rely on from the firmware's source, and makes the docs' page of them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_SECTION = re.compile(r'section "(.*)"')
# The macros of placement.inc. A `c64_table` is in a shared file, and lies anywhere on the C128.
_FIXED = re.compile(r"(fixed|also|entry|vector_target|table|c64_table) \$([0-9A-F]{4})(?:, (\w+))? *(?:; (.*))?")
_TABLES = "Tables that programs read"
_INTRODUCTION = """\
# Entry points

These are the addresses in [our firmware](firmware.md), and in [the drive's](drive-firmware.md), that programs may jump
to, and the tables that they may read.
Each routine takes and leaves the registers and locations that the original's callers rely on. `make firmware` makes
this page from the source, where the routines have the names that stand here.
"""


class Fixed(NamedTuple):
    address: int
    section: str
    routine: str
    note: str

    @property
    def is_table(self) -> bool:
        return self.section == _TABLES


def read(source: Path, machine: str) -> Iterator[Fixed]:
    section = ""
    for line in map(str.strip, source.read_text(encoding="utf-8").splitlines()):
        if title := _SECTION.fullmatch(line):
            section = title[1]
        elif (found := _FIXED.fullmatch(line)) and (found[1] != "c64_table" or machine == "c64"):
            macro, address, routine, note = found.groups("")
            yield Fixed(int(address, 16), _TABLES if macro.endswith("table") else section, routine, note)


def as_page(by_machine: dict[str, list[Fixed]]) -> str:
    lines = [_INTRODUCTION]
    for machine, addresses in by_machine.items():
        sections = defaultdict(list)
        for each in addresses:
            sections[each.section].append(each)
        lines += [f"## The {machine.upper()}", ""]
        for title in sorted(sections, key=lambda title: title == _TABLES):
            lines += [f"### {machine.upper()}: {title}", "", "| Address | Routine | Use |", "|---|---|---|"]
            lines += [*map(_row, sorted(sections[title])), ""]
    return "\n".join(lines)


def _row(fixed: Fixed) -> str:
    note = re.sub(r"\$[0-9A-F]+\b", r"`\g<0>`", fixed.note)
    return f"| `${fixed.address:04X}` | {fixed.routine and f'`{fixed.routine}`'} | {note} |"
