"""Counts how often each source line of a BASIC program runs, and for how many cycles.

BASIC passes through its statement vector before each statement, with the text pointer just in front of it. Only a
statement right after THEN or ELSE does not; that one has run once CHRGET steps on from its first byte.
"""

import os
import struct
from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from knockbridge.disk.basic.program import LINE_HEADER, Program, Statement, split_lines
from knockbridge.emulator.systems.models import STATEMENT_VECTOR
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.programs.loading import read_word

_IF, _THEN, _ELSE, _DATA, _GOTO, _REM = 0x8B, 0xA7, 0xD5, 0x83, 0x89, 0x8F
_PROMPT_VECTOR = 0x0302  # BASIC passes through it to read a command
_END_OF_INPUT_BUFFER = 0x300  # a statement that lies below was typed in direct mode

Tally = list[int]  # runs, cycles
# For each file and line. Plain values, so that they pass between processes.
Counts = dict[str, dict[int, Tally]]


class _Place(NamedTuple):
    tally: Tally | None  # None where there is nothing to run
    starts_line: bool
    branches: bool = False  # THEN or ELSE may lead from here to another source line


_NOWHERE = _Place(None, False)


class Layout:
    """Which source line each byte of one program belongs to. It enters all those lines in `counts`."""

    def __init__(self, program: Program, counts: Counts) -> None:
        self._text = text = program.prg[2:]
        self._offsets: list[int] = []
        self._places: list[_Place] = []
        self.after_then: dict[int, _Place] = {}
        files = {file: _full_name(file) for file in {statement.file for statement in program.source_map}}
        statements = sorted(program.source_map, key=lambda statement: statement.offset)
        branches = {
            later
            for earlier, later in pairwise(statements)
            if earlier[2:] != later[2:] and text[later.offset - 1] in (_THEN, _ELSE)
        }
        branching = {statement.basic_line for statement in branches}
        previous, seen = None, set()
        for statement, end in zip(statements, [*(each.offset for each in statements[1:]), len(text)], strict=False):
            source = (files[statement.file], statement.line)
            inert = _does_nothing(text[statement.offset : end].partition(b"\0")[0])
            tally = None if inert else counts.setdefault(source[0], {}).setdefault(statement.line, [0, 0])
            self._offsets.append(statement.offset)
            # The jump that the builder puts at the end of a block belongs to the block's first line.
            ends_block = source in seen and text[statement.offset] == _GOTO
            may_branch = statement.basic_line in branching and text[statement.offset] == _IF
            self._places.append(_Place(tally, source != previous and not ends_block, may_branch))
            seen.add(source)
            if statement in branches:
                self.after_then[statement.offset] = self._places[-1]
            previous = None if inert and source != previous else source

    def place_at(self, offset: int) -> _Place:
        while self._text[offset : offset + 1] == b" ":
            offset += 1
        index = bisect_right(self._offsets, offset) - 1
        if index < 0 or self._text[offset : offset + 1] in b":\0":
            return _NOWHERE
        is_its_start = not self._text[self._offsets[index] : offset].strip(b" ")
        return self._places[index] if is_its_start else self._places[index]._replace(starts_line=False)


def _full_name(file: str) -> str:
    return os.path.abspath(file) if os.path.isfile(file) else file  # noqa: PTH100, PTH113


def _does_nothing(text: bytes) -> bool:
    """Whether it holds no more than DATA and a remark."""
    statements = (statement.strip(b" ") for statement in b"".join(text.split(b'"')[::2]).split(b":"))
    return next((statement[0] for statement in statements if statement and statement[0] != _DATA), _REM) == _REM


class Meter:
    """Adds one machine's run to `counts`. `sources` gives programs that may be loaded from a disk."""

    def __init__(self, driver: Driver, counts: Counts, sources: Callable[[], Iterable[Program]]) -> None:
        self._driver, self._backend, self._counts, self._sources = driver, driver.backend, counts, sources
        self._text_pointer = self._backend.model.text_pointer
        self._start_pointer = self._backend.model.basic_start_pointer
        self._layouts: dict[tuple[object, ...], Layout] = {}
        self._layout: Layout | None = None
        self._start, self._text = 0, b""  # the program in memory
        # Both by the bytes of `_position`, as these look-ups run millions of times.
        self._statements: dict[bytes, _Place] = {}
        self._after_then: dict[bytes, _Place] = {}
        self._running = _NOWHERE
        self._since = 0
        self._watches_chrget = False
        self._backend.on_jump(read_word(self._backend, STATEMENT_VECTOR), self._before_statement)
        self._backend.on_jump(read_word(self._backend, _PROMPT_VECTOR), self._at_prompt)
        # A statement that is still under way when a step ends gets its cycles so far.
        driver.step_observers.append(lambda _: self._enter(self._running._replace(starts_line=False)))
        driver.state_observers.append(self._leave_program)

    def _position(self) -> bytes:
        """The text pointer, and the program's start: BASIC 7.0 moves a running program to make room for graphics."""
        read = self._backend.read_ram
        return read(self._text_pointer, 2) + read(self._start_pointer, 2)

    def _before_statement(self, _: int) -> None:
        position = self._position()
        self._enter(self._statements.get(position) or self._find(position))

    def _before_character(self, _: int) -> None:
        if self._running.branches and (place := self._after_then.get(self._position())):
            self._enter(place)

    def _at_prompt(self, _: int) -> None:
        self._enter(_NOWHERE)
        self._leave_program()

    def _enter(self, place: _Place) -> None:
        now, tally = self._backend.cycles, place.tally
        if ending := self._running.tally:
            ending[1] += now - self._since
        if tally and (place.starts_line or not tally[0]):
            tally[0] += 1
        self._running, self._since = place, now

    def _leave_program(self) -> None:
        self._running, self._layout, self._statements, self._after_then = _NOWHERE, None, {}, {}

    def _find(self, position: bytes) -> _Place:
        address, start = int.from_bytes(position[:2], "little"), int.from_bytes(position[2:], "little")
        if address < _END_OF_INPUT_BUFFER:
            return _NOWHERE
        # A program that loads another goes on at the first line, so there it must be looked at again.
        is_inside = start == self._start and LINE_HEADER <= address - start < len(self._text)
        if self._layout is None or not (is_inside or self._is_still_at(start)):
            self._layout = self._identify(start)
        place = self._layout.place_at(address + 1 - start)
        if is_inside:
            self._statements[position] = place
        return place

    def _is_still_at(self, start: int) -> bool:
        return start == self._start and self._backend.read_ram(start, len(self._text) + 2) == self._text + b"\0\0"

    def _identify(self, start: int) -> Layout:
        backend, self._start = self._backend, start
        memory = backend.read_ram(start, 0x10000 - start)
        lines = tuple(split_lines(start.to_bytes(2, "little") + memory)[0])
        self._text = memory[: sum(line.size for line in lines)]
        key = (self._driver.program_label, *lines)
        if key not in self._layouts:
            self._layouts[key] = Layout(self._source_of(start.to_bytes(2, "little") + self._text), self._counts)
        layout = self._layouts[key]
        self._statements = {}
        self._after_then = {struct.pack("<HH", start + at, start): place for at, place in layout.after_then.items()}
        if self._after_then and not self._watches_chrget:
            self._watches_chrget = True
            backend.on_jump(backend.model.chrget, self._before_character)
        return layout

    def _source_of(self, prg: bytes) -> Program:
        lines, loaded = split_lines(prg + b"\0\0")[0], self._driver.program
        is_loaded = loaded is not None and split_lines(loaded.prg)[0] == lines
        if loaded and is_loaded and loaded.source_map:
            return loaded
        for program in self._sources():
            if program.source_map and split_lines(program.prg)[0] == lines:
                return program
        # A program without a source is counted by its own line numbers.
        name = self._driver.program_label if is_loaded else f"<program of {len(prg)} bytes>"
        statements, offset = [], LINE_HEADER
        for line in lines:
            statements.append(Statement(line.number, offset, name, line.number))
            offset += line.size
        return Program(prg, self._backend.model.name, tuple(statements))
