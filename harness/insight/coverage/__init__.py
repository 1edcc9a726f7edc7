"""Line coverage and the cycle profile of BASIC programs, added up over any number of machines."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from knockbridge.disk.basic.build import build_program
from knockbridge.disk.basic.program import Program
from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath
from knockbridge.emulator.systems.models import MODELS
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.insight.coverage import lcov, listings, tables
from knockbridge.harness.insight.coverage.counts import Counts as Counts
from knockbridge.harness.insight.coverage.counts import merge as merge
from knockbridge.harness.insight.coverage.counts import percent_covered, program_of, unmeasured
from knockbridge.harness.insight.coverage.layout import Layout
from knockbridge.harness.insight.coverage.line_profiler import LineProfiler


class Coverage:
    """`sources` are the .bas files of programs that run from a disk or as a .prg. They count even if they never run.

    `counts` holds `[runs, cycles]` for each file and line.
    """

    def __init__(self, sources: Iterable[AnyPath | Program] = (), counts: Counts | None = None) -> None:
        self.counts: Counts = {} if counts is None else counts
        self._listings: listings.Listings = {}
        self._programs: list[Program] = []
        for source in sources:
            programs = [source] if isinstance(source, Program) else _built_for_each_machine(source)
            Layout(programs[0], self.counts)
            self._programs += programs

    def watch(self, machine: Commodore) -> None:
        """Counts all that the machine runs from now on."""
        self.attach(driver_of(machine))

    def attach(self, driver: Driver) -> None:
        """`watch` for the harness's own use."""
        LineProfiler(driver, self.counts, self._listings, lambda: self._known_programs(driver.kind))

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
            merge(self.counts, {names.get(name, name) + entry.removeprefix(name): lines})

    def only(self, folder: AnyPath) -> "Coverage":
        """The part that is about that file, or the files beneath that folder."""
        place = Path(folder).resolve()
        part = self._part(entry for entry in self.counts if Path(program_of(entry)).resolve().is_relative_to(place))
        if not part.counts:
            raise InputError(f"{folder}: no BASIC source from there was counted")
        return part

    def basic_only(self) -> "Coverage":
        """The part that is about BASIC lines, whatever machine code they call."""
        return self._part(entry for entry in self.counts if entry == program_of(entry))

    def _part(self, entries: Iterable[str]) -> "Coverage":
        part = Coverage(counts={entry: self.counts[entry] for entry in entries})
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
        return tables.coverage_table(self.counts, self._listings)

    def profile(self) -> str:
        """The lines that took the most cycles, for the terminal."""
        return tables.profile_table(self.counts, self._listings)

    def write_lcov(self, path: AnyPath) -> None:
        """Writes a tracefile for genhtml, an editor or a coverage service. Listings go into `PATH.listings`."""
        lcov.write_lcov(self.counts, self._listings, Path(path))

    def append_lcov(self, path: AnyPath) -> "Coverage":
        """Adds to a tracefile, as other processes may at the same time. Returns all that it then holds."""
        return Coverage(counts=lcov.write_lcov(self.counts, self._listings, Path(path), append=True))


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
