"""Which source line each byte of a BASIC program belongs to."""

from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

from knockbridge.disk.basic.program import Program, Statement
from knockbridge.harness.insight.coverage.counts import Counts, Tally
from knockbridge.harness.insight.coverage.listings import full_name

_IF, _THEN, _ELSE, _DATA, _GOTO, _REM = 0x8B, 0xA7, 0xD5, 0x83, 0x89, 0x8F


class Place(NamedTuple):
    tally: Tally | None  # None where there is nothing to run
    starts_line: bool
    branches: bool = False  # THEN or ELSE may lead from here to another source line


NOWHERE = Place(None, False)


class Layout:
    """It enters all of the program's lines in `counts`."""

    def __init__(self, program: Program, counts: Counts) -> None:
        self._text = text = program.prg[2:]
        statements = sorted(program.source_map, key=lambda statement: statement.offset)
        self._offsets = [statement.offset for statement in statements]
        self._places: list[Place] = []
        self.after_then: dict[int, Place] = {}
        files = {file: full_name(file) for file in {statement.file for statement in statements}}
        branches = {
            later
            for earlier, later in pairwise(statements)
            if _source_of(earlier) != _source_of(later) and text[later.offset - 1] in (_THEN, _ELSE)
        }
        lines_that_branch = {statement.basic_line for statement in branches}
        previous, seen = None, set()
        for statement, (start, end) in zip(statements, pairwise([*self._offsets, len(text)]), strict=True):
            source = _source_of(statement)
            is_inert = _does_nothing(text[start:end].partition(b"\0")[0])
            tally = (
                None if is_inert else counts.setdefault(files[statement.file], {}).setdefault(statement.line, [0, 0])
            )
            # The jump that the builder puts at the end of a block belongs to the block's first line.
            ends_block = source in seen and text[start] == _GOTO
            may_branch = statement.basic_line in lines_that_branch and text[start] == _IF
            place = Place(tally, source != previous and not ends_block, may_branch)
            self._places.append(place)
            seen.add(source)
            if statement in branches:
                self.after_then[start] = place
            # A line that opens with DATA starts only with the first statement that does something.
            previous = None if is_inert and source != previous else source

    def place_at(self, offset: int) -> Place:
        while self._text[offset : offset + 1] == b" ":
            offset += 1
        index = bisect_right(self._offsets, offset) - 1
        if index < 0 or self._text[offset : offset + 1] in b":\0":
            return NOWHERE
        is_its_start = not self._text[self._offsets[index] : offset].strip(b" ")
        return self._places[index] if is_its_start else self._places[index]._replace(starts_line=False)


def _source_of(statement: Statement) -> tuple[str, int]:
    return statement.file, statement.line


def _does_nothing(text: bytes) -> bool:
    """Whether it holds no more than DATA and a remark."""
    outside_quotes = b"".join(text.split(b'"')[::2])
    for statement in filter(None, (each.strip(b" ") for each in outside_quotes.split(b":"))):
        if statement[0] != _DATA:
            return statement[0] == _REM
    return True
