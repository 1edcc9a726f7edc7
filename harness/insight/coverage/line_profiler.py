"""Counts how often each source line of a BASIC program runs, and for how many cycles.

BASIC passes through its statement vector before each statement, with the text pointer just in front of it. Only a
statement right after THEN or ELSE does not; that one has run once CHRGET steps on from its first byte.
"""

import os
import struct
from collections.abc import Callable, Iterable
from itertools import chain

from knockbridge.disk.basic.program import END_MARKER, LINE_HEADER, Line, Program, Statement, link, split_lines
from knockbridge.disk.basic.tokens import dialect_of
from knockbridge.emulator.systems.models import STATEMENT_VECTOR
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.insight.coverage import listings, sys_calls
from knockbridge.harness.insight.coverage.code_profiler import CodeProfiler
from knockbridge.harness.insight.coverage.counts import UNMEASURED, Counts
from knockbridge.harness.insight.coverage.layout import NOWHERE, Layout, Place
from knockbridge.harness.insight.coverage.listings import Listings, full_name
from knockbridge.harness.programs.memory import read_word

_PROMPT_VECTOR = 0x0302  # BASIC passes through it to read a command
_END_OF_INPUT_BUFFER = 0x300  # a statement that lies below was typed in direct mode


class LineProfiler:
    """Adds one machine's run to `counts`. `sources` gives programs that may be loaded from a disk.

    `code` looks after the machine code; without it, that is never measured.
    """

    def __init__(
        self,
        driver: Driver,
        counts: Counts,
        listed: Listings,
        sources: Callable[[], Iterable[Program]],
        code: CodeProfiler | None,
    ) -> None:
        self._driver, self._backend, self._counts, self._sources = driver, driver.backend, counts, sources
        self._listings, self._code = listed, code
        self._text_pointer = self._backend.model.text_pointer
        self._start_pointer = self._backend.model.basic_start_pointer
        self._layouts: dict[tuple[object, ...], Layout] = {}
        self._layout: Layout | None = None
        self._start, self._text = 0, b""  # the program in memory
        # Both by the bytes of `_position`, as these look-ups run millions of times.
        self._statements: dict[bytes, Place] = {}
        self._after_then: dict[bytes, Place] = {}
        self._running = NOWHERE
        self._since = 0
        self._watches_chrget = False
        self._backend.on_jump(read_word(self._backend, STATEMENT_VECTOR), self._before_statement)
        self._backend.on_jump(read_word(self._backend, _PROMPT_VECTOR), self._at_prompt)
        driver.step_observers.append(self._after_step)
        driver.state_observers.append(self._leave_program)

    def _after_step(self, _: str) -> None:
        self._enter(self._running._replace(starts_line=False))  # a statement under way gets its cycles so far
        if (loaded := self._driver.program) and not loaded.is_basic and not self._code:
            self._counts.setdefault(full_name(self._driver.program_label or "<program>") + UNMEASURED, {})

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
        self._enter(NOWHERE)
        self._leave_program()

    def _enter(self, place: Place) -> None:
        now, tally = self._backend.cycles, place.tally
        if ending := self._running.tally:
            ending[1] += now - self._since
        if tally and (place.starts_line or not tally[0]):
            tally[0] += 1
        self._running, self._since = place, now

    def _leave_program(self) -> None:
        self._running, self._layout, self._statements, self._after_then = NOWHERE, None, {}, {}

    def _find(self, position: bytes) -> Place:
        address, start = int.from_bytes(position[:2], "little"), int.from_bytes(position[2:], "little")
        if address < _END_OF_INPUT_BUFFER:
            return NOWHERE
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
        lines = split_lines(start.to_bytes(2, "little") + memory)[0]
        self._text = memory[: sum(line.size for line in lines)]
        key = (self._driver.program_label, *lines)
        if key not in self._layouts:
            self._layouts[key] = self._enter_program(lines)
        layout = self._layouts[key]
        self._statements = {}
        self._after_then = {struct.pack("<HH", start + at, start): place for at, place in layout.after_then.items()}
        if self._after_then and not self._watches_chrget:
            self._watches_chrget = True
            backend.on_jump(backend.model.chrget, self._before_character)
        return layout

    def _enter_program(self, lines: list[Line]) -> Layout:
        """Enters the lines of the program that is in memory in the counts, and its machine code if it calls any."""
        loaded = self._driver.program
        if loaded and split_lines(loaded.prg)[0] != lines:
            loaded = None  # it has been changed, or has loaded another
        known = chain(filter(None, [loaded]), self._sources())
        program = next((each for each in known if each.source_map and split_lines(each.prg)[0] == lines), None)
        if program is None and loaded and len(lines) == 1 and self._code and self._code.measures_the_program:
            return Layout(self._by_its_line_numbers(lines, ""), {})  # the line that starts it is no source of its own
        if program is None:
            name = self._driver.program_label if loaded else f"<program of {len(self._text) + 2} bytes>"
            program = self._with_listing(self._by_its_line_numbers(lines, name), name)
        else:
            for name in {statement.file for statement in program.source_map}:
                if not os.path.isfile(name):  # noqa: PTH113 - the text was given as a string
                    program = self._with_listing(program, name)
        tail = split_lines(loaded.prg)[1] if loaded else END_MARKER
        if mark := sys_calls.mark_for(lines, tail, dialect_of(self._backend.model.name)):
            entry = full_name(program.source_map[0].file) + mark
            if self._code and mark == UNMEASURED:
                self._code.note_machine_code(entry)
            else:
                self._counts.setdefault(entry, {})
        return Layout(program, self._counts)

    def _by_its_line_numbers(self, lines: list[Line], name: str) -> Program:
        statements, offset = [], LINE_HEADER
        for line in lines:
            statements.append(Statement(line.number, offset, name, line.number))
            offset += line.size
        dialect = dialect_of(self._backend.model.name)
        return Program(link(lines, dialect.start), dialect.machine, tuple(statements))

    def _with_listing(self, program: Program, name: str) -> Program:
        own_name = listings.enter(self._listings, full_name(name), listings.of_program(program, name))
        renamed = (each._replace(file=own_name) if each.file == name else each for each in program.source_map)
        return program._replace(source_map=tuple(renamed))
