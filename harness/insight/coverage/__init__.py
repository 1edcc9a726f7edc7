"""Coverage and the cycle profile of BASIC and machine code, added up over any number of machines."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from knockbridge.disk.basic.build import build_program
from knockbridge.disk.basic.program import Program
from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath, write_file, writing
from knockbridge.emulator.systems.models import MODELS
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.insight.coverage import lcov, listings, routines, tables
from knockbridge.harness.insight.coverage.code_profiler import CodeProfiler
from knockbridge.harness.insight.coverage.counts import (
    Branches,
    Chains,
    Routine,
    add_up,
    percent_covered,
    program_of,
    unmeasured,
)
from knockbridge.harness.insight.coverage.counts import Counts as Counts
from knockbridge.harness.insight.coverage.counts import merge as merge
from knockbridge.harness.insight.coverage.layout import Layout
from knockbridge.harness.insight.coverage.line_profiler import LineProfiler


class Coverage:
    """`sources` are the .bas files of programs that run from a disk or as a .prg. They count even if they never run."""

    def __init__(self, sources: Iterable[AnyPath | Program] = (), counts: Counts | None = None) -> None:
        self._counts: Counts = {} if counts is None else counts
        self._branches: Branches = {}
        self._chains: Chains = {}
        self._running: CodeProfiler | None = None  # that of the machine which ran last, and may have counted more
        self._listings: listings.Listings = {}
        self._programs: list[Program] = []
        for source in sources:
            programs = [source] if isinstance(source, Program) else _built_for_each_machine(source)
            Layout(programs[0], self.counts)
            self._programs += programs

    @property
    def counts(self) -> Counts:
        """`[runs, cycles]` for each file and line. Machine code has its cycles in `routines` instead."""
        self._collect()
        return self._counts

    @counts.setter
    def counts(self, counts: Counts) -> None:
        self._counts = counts

    @property
    def branches(self) -> Branches:
        """`[taken, not taken]` for each source of machine code, and there for each line and offset in the line."""
        self._collect()
        return self._branches

    @property
    def routines(self) -> dict[str, Routine]:
        """The `calls`, and the `own` and `total` cycles, of each routine in machine code."""
        self._collect()
        return routines.routines_of(self._chains)

    def _collect(self) -> None:
        if self._running:
            self._running.collect()

    def _turn_to(self, code: CodeProfiler) -> None:
        if code is not self._running:
            self._collect()
            self._running = code

    def watch(self, machine: Commodore) -> None:
        """Counts all that the machine runs from now on."""
        self.attach(driver_of(machine))

    def attach(self, driver: Driver, machine_code: bool = True) -> None:
        """`watch` for the harness's own use."""
        code = CodeProfiler(driver, self._counts, self._branches, self._chains) if machine_code else None
        if code:
            self._turn_to(code)
            driver.step_observers.append(lambda _: self._turn_to(code))
        LineProfiler(driver, self._counts, self._listings, lambda: self._known_programs(driver.kind), code)

    def _known_programs(self, machine: str) -> Iterator[Program]:
        from knockbridge.disk.games import GAMES, game_program

        yield from self._programs
        yield from (game_program(name) for name, (_, made_for) in GAMES.items() if made_for == machine)

    def add(self, other: "Coverage | Counts") -> None:
        """Adds what was counted elsewhere."""
        if not isinstance(other, Coverage):
            other = Coverage(counts=other)
        names = {name: listings.enter(self._listings, name, listing) for name, listing in other._listings.items()}
        for entry, lines in other.counts.items():
            name = program_of(entry)
            merge(self._counts, {names.get(name, name) + entry.removeprefix(name): lines})
        merge(self._branches, other._branches)
        add_up(self._chains, other._chains)

    def only(self, folder: AnyPath) -> "Coverage":
        """The part that is about that file, or the files beneath that folder."""
        place = Path(folder).resolve()
        part = self._part(entry for entry in self.counts if Path(program_of(entry)).resolve().is_relative_to(place))
        if not part.counts:
            raise InputError(f"{folder}: no source from there was counted")
        return part

    def basic_only(self) -> "Coverage":
        """The part that is about BASIC lines, whatever machine code they call."""
        return self._part(entry for entry in self.counts if entry == program_of(entry) and entry not in self._branches)

    def _part(self, entries: Iterable[str]) -> "Coverage":
        part = Coverage(counts={entry: self._counts[entry] for entry in entries})
        part._branches = {file: branches for file, branches in self._branches.items() if file in part._counts}
        part._listings = self._listings
        return part

    @property
    def unmeasured(self) -> list[str]:
        """The programs whose machine code was not measured."""
        return unmeasured(self.counts)

    @property
    def percent(self) -> float:
        """The share of the lines that ran. It is 0 if any program is `unmeasured`."""
        return percent_covered(self.counts)

    def missing(self) -> dict[str, list[int]]:
        """The lines that never ran, for each file that has any. An `unmeasured` program is there too."""
        missed = {file: sorted(line for line in lines if not lines[line][0]) for file, lines in self.counts.items()}
        return {name: [] for name in self.unmeasured} | {file: lines for file, lines in missed.items() if lines}

    def table(self) -> str:
        """A row for each file, for the terminal."""
        return tables.coverage_table(self.counts, self._branches, self._listings)

    def profile(self) -> str:
        """The BASIC lines and the routines in machine code that took the most cycles, for the terminal."""
        of_lines = tables.profile_table(self.counts, self._listings)
        if not self._chains:
            return of_lines
        of_routines = routines.routine_table(self._chains)
        return f"{of_lines}\n\n{of_routines}" if tables.cycles_by_line(self._counts) else of_routines

    def write_flame(self, path: AnyPath) -> None:
        """Writes the cycles of each chain of calls, for speedscope. Without machine code, those of each BASIC line."""
        of_lines = tables.cycles_by_line(self.counts)
        with writing(Path(path)):
            write_file(Path(path), routines.folded_stacks(self._chains or of_lines).encode(errors="replace"))

    def write_lcov(self, path: AnyPath) -> None:
        """Writes a tracefile for genhtml, an editor or a coverage service. Listings go into `PATH.listings`."""
        lcov.write_lcov(self.counts, self._branches, self._listings, Path(path))

    def append_lcov(self, path: AnyPath) -> "Coverage":
        """Adds to a tracefile, as other processes may at the same time. Returns all that it then holds."""
        total = Coverage()
        total._counts, total._branches = lcov.write_lcov(
            self.counts, self._branches, self._listings, Path(path), append=True
        )
        return total


def _built_for_each_machine(source: AnyPath) -> list[Program]:
    programs, errors = [], []
    for machine in MODELS:
        try:
            programs.append(build_program(source, machine))
        except InputError as error:
            errors.append(error)
    if not programs:
        raise errors[0]
    if not programs[0].source_map:
        raise InputError(f"{source}: this is a tokenized program, not its source")
    return programs
