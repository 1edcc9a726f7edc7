"""Puts what the core's counter finds in machine code into a program's own terms: lines, branches and routines.

The core counts by itself. Its counts are only collected when somebody asks, or before another program takes over.
"""

import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from knockbridge.disk.basic.program import END_MARKER, Program, split_lines
from knockbridge.emulator.cpu.bus import Bus
from knockbridge.emulator.tracers.call_tree import MOST_NODES
from knockbridge.emulator.tracers.counter import HANDLER, IN_ROM, ROUTINE_START, Counter
from knockbridge.emulator.tracers.places import locate, system_code
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.insight.coverage.code_map import CodeMap, Loaded, Piece, code_map, loaded_on
from knockbridge.harness.insight.coverage.counts import UNMEASURED, Branches, Chain, Chains, Counts
from knockbridge.harness.insight.coverage.listings import full_name
from knockbridge.harness.symbols import Symbols
from knockbridge.harness.symbols.records import BANK_SIZE

_NO_CODE = CodeMap((), (), Loaded())


class CodeProfiler:
    """Adds one machine's run to `counts`, `branches` and `chains`."""

    def __init__(self, driver: Driver, counts: Counts, branches: Branches, chains: Chains) -> None:
        self._driver, self._counts, self._branches, self._chains = driver, counts, branches, chains
        self._counter: Counter | None = None
        self._locate: Callable[[int], tuple[int, int | None]] = lambda place: (place, None)
        self._plain_roles = b""
        self._symbols, self._map = Symbols(), _NO_CODE
        self._program: Program | None = None
        self._label = ""
        self._marks: set[str] = set()  # the entries that this program gets unless its machine code is measured
        self.follow_program()
        driver.program_observers.append(self.follow_program)
        driver.step_observers.append(lambda _: self.follow_program())
        driver.cleanup.callback(self.collect)

    @property
    def measures_the_program(self) -> bool:
        """Whether there are source lines for the machine code that the program brings or calls."""
        addresses = self._own_code()
        return self._map.has_code_in(addresses) if addresses else bool(self._map.pieces)

    def note_machine_code(self, entry: str) -> None:
        """A BASIC program calls machine code. The entry marks it as not measured."""
        self._marks.add(entry)
        self._start_counting()

    def follow_program(self) -> None:
        driver = self._driver
        if driver.program is self._program and driver.symbols is self._symbols:
            return
        if driver.program is not self._program or self._map.pieces:  # else the symbols come late, and may be in time
            self.collect()
            self._marks.clear()
        self._program, self._label, self._symbols = driver.program, driver.program_label, driver.symbols
        self._map = code_map(self._symbols.spans, self._symbols.all, loaded_on(driver))
        if self._program and not self._program.is_basic and not self._map.pieces:
            self._marks.add(self._own_mark())
        if self._symbols.files or self._own_code() or driver.backend.settings.cartridge:
            self._start_counting()
        self._enter_lines()
        self._mark_routines()

    def _own_mark(self) -> str:
        return full_name(self._label or "<program>") + UNMEASURED

    def _own_code(self) -> range:
        """The addresses of the program, unless it is nothing but BASIC."""
        program = self._program
        if not program or (program.is_basic and len(split_lines(program.prg)[1]) <= len(END_MARKER)):
            return range(0)
        return program.addresses

    def _start_counting(self) -> None:
        """Without source lines, a backend that cannot count still gives the BASIC lines, and calls the rest unknown."""
        if self._counter is None and (self._map.pieces or self._driver.traits.takes_tracers):
            self._driver.backend.add_tracer(self._new_counter)

    def _new_counter(self, bus: Bus) -> Counter:
        self.collect()
        self._counter = Counter(bus, system_code(bus, self._driver.backend.model))
        self._locate = partial(locate, bus, self._driver.backend.model, self._counter.pages)
        self._plain_roles = bytes(self._counter.roles)
        self._mark_routines()
        return self._counter

    def _mark_routines(self) -> None:
        if self._counter:
            roles = memoryview(self._counter.roles)
            roles[:] = self._plain_roles
            for start in self._map.routine_starts:
                if 0 <= start < BANK_SIZE and not roles[start]:
                    roles[start] = ROUTINE_START

    def _enter_lines(self) -> None:
        for piece in self._map.pieces:
            self._tally(piece)
        for piece, address in self._map.branches:
            self._outcomes(piece, address)
        for file in self._map.overlaid_files:
            self._counts.setdefault(file + UNMEASURED, {})

    def _tally(self, piece: Piece) -> list[int]:
        self._branches.setdefault(piece.file, {})
        return self._counts.setdefault(piece.file, {}).setdefault(piece.line, [0, 0])

    def _outcomes(self, piece: Piece, address: int) -> list[int]:
        branch = piece.line, piece.offset + address - piece.start
        return self._branches.setdefault(piece.file, {}).setdefault(branch, [0, 0])

    def collect(self) -> None:
        runs = self._counter.take_runs() if self._counter else {}
        self._add_runs(runs)
        if not self.measures_the_program:
            own_code = self._own_code()
            has_run_unmeasured = self._map.pieces and any(place in own_code for place in runs)
            for entry in self._marks | ({self._own_mark()} if has_run_unmeasured else set()):
                self._counts.setdefault(entry, {})
        if self._counter:
            self._add_calls(self._counter)

    def _add_runs(self, runs: dict[int, tuple[int, int, int]]) -> None:
        """A line has run as often as its busiest instruction. An instruction that is assembled many times adds up."""
        busiest: dict[tuple[str, int, int | None], int] = defaultdict(int)
        for place, (count, taken, not_taken) in runs.items():
            address, bank = self._locate(place)
            for piece in self._pieces_at(address, bank):
                self._tally(piece)
                key = piece.file, piece.line, piece.start if piece.is_one_instruction else None
                busiest[key] = max(busiest[key], count)
                if (taken or not_taken) and not piece.in_macro:
                    outcomes = self._outcomes(piece, address)
                    outcomes[0] += taken
                    outcomes[1] += not_taken
        for (file, line, _), count in busiest.items():
            self._counts[file][line][0] += count

    def _pieces_at(self, address: int, bank: int | None) -> Iterator[Piece]:
        for piece in self._map.pieces_at.get(address, ()):
            # An instruction's operand may be run as code, which says nothing of that instruction.
            is_operand = piece.is_one_instruction and address != piece.start
            if (bank is None or piece.bank in (None, bank)) and not is_operand:
                yield piece

    def _add_calls(self, counter: Counter) -> None:
        chains: list[Chain] = [()]
        names: dict[int, str] = {}
        for parent, routine, calls, cycles in counter.take_calls()[1:]:
            if routine not in names:
                names[routine] = self._name(routine)
            chains.append((*chains[parent], names[routine]))
            if calls or cycles:
                tally = self._chains.setdefault(chains[-1], [0, 0])
                tally[0] += calls
                tally[1] += cycles
        if counter.tree.is_full:
            advice = "the cycles of further ones count as their callers' own"
            warnings.warn(f"the profile holds only {MOST_NODES:,} chains of calls; {advice}", stacklevel=1)

    def _name(self, routine: int) -> str:
        if routine == HANDLER:
            return "(interrupt)"
        if routine >= IN_ROM:
            address = routine - IN_ROM
            name = self._symbols.name_at(address)
            is_roms = name and "+" not in name and not self._symbols.lines_at(address)  # not of the program beneath
            return f"{name if is_roms else f'${address:04X}'} (ROM)"
        address, bank = self._locate(routine)
        name = self._symbols.name_at(address, bank)
        if name and "+" in name:  # the label before it may be another module's, as a library has no names
            is_programs = self._symbols.lines_at(address, bank) or not self._symbols.spans
            name = self._symbols.routine_at(address, bank) or (name if is_programs else None)
        return name or f"${address:04X}"
