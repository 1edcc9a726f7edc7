"""The text of each program that was counted: its source file, or what LIST shows of one that has none."""

import os
import re
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from knockbridge.disk.basic.lister import list_program
from knockbridge.disk.basic.numbered.tokenizer import is_numbered
from knockbridge.disk.basic.program import Program
from knockbridge.harness.programs.source import source_lines


class Listing(NamedTuple):
    text: list[str]
    rows: dict[int, int]  # for each line of the counts, its row in the text, from 1
    is_numbered: bool  # people know its lines by their BASIC numbers

    def line(self, counted: int) -> str:
        row = self.rows.get(counted)
        return "" if row is None else self.text[row - 1].strip()

    def number(self, counted: int) -> int:
        """The number by which people know the line."""
        number = _basic_number(self.line(counted)) if self.is_numbered else None
        return counted if number is None else number


Listings = dict[str, Listing]  # of the programs that have no source file, by their names in the counts


def full_name(file: str) -> str:
    return os.path.abspath(file) if os.path.isfile(file) else file  # noqa: PTH100, PTH113


def _basic_number(line: str) -> int | None:
    digits = re.match(r"\s*([0-9][0-9 ]{0,20})", line)
    return int(digits[1].replace(" ", "")) if digits else None


def enter(listings: Listings, name: str, listing: Listing) -> str:
    """The name under which it is counted. Two programs never share one, or each would vouch for the other's lines."""
    names = (name if copy == 1 else f"{name} #{copy}" for copy in count(1))
    return next(name for name in names if listings.setdefault(name, listing) == listing)


def of_program(program: Program, name: str) -> Listing:
    """For the statements that the source map puts in the file `name`, which does not exist."""
    text = _listed(program.prg, program.machine)
    row_of = {_basic_number(line): row for row, line in enumerate(text, start=1)}
    statements = [statement for statement in program.source_map if statement.file == name]
    rows = {each.line: row_of[each.basic_line] for each in reversed(statements) if each.basic_line in row_of}
    # The build of source with labels numbers its lines 1, 2, 3, and their author has never seen those.
    numbers = sorted({statement.basic_line for statement in program.source_map})
    return Listing(text, rows, numbers != list(range(1, len(numbers) + 1)))


@lru_cache(maxsize=16)  # as each test of a suite runs the same program
def _listed(prg: bytes, machine: str) -> list[str]:
    return list_program(prg, machine).splitlines()


def of_source_file(file: str) -> Listing | None:
    text = source_lines(file)
    return Listing(text, {row: row for row in range(1, len(text) + 1)}, is_numbered(text)) if text else None


def listing_for(name: str, lines: list[int], listings: Listings) -> Listing:
    """One that has a row for each of these lines, even where only their counts are left."""
    known = listings.get(name) or of_source_file(name)
    if known and known.rows.keys() >= set(lines):
        return known
    return Listing([str(line) for line in lines], {line: row for row, line in enumerate(lines, start=1)}, False)
