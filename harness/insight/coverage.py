"""Line coverage and the cycle profile of BASIC programs, added up over any number of machines."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from knockbridge.disk.basic.build import build_program
from knockbridge.disk.basic.program import Program
from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath
from knockbridge.emulator.systems.models import MODELS
from knockbridge.harness.driver.commodore import Commodore
from knockbridge.harness.insight import coverage_report
from knockbridge.harness.insight.meter import Counts as Counts
from knockbridge.harness.insight.meter import Layout, Meter


def merge(into: Counts, more: Counts) -> None:
    for file, lines in more.items():
        for line, (runs, cycles) in lines.items():
            tally = into.setdefault(file, {}).setdefault(line, [0, 0])
            tally[0] += runs
            tally[1] += cycles


class Coverage:
    """`sources` are the .bas files of programs that run from a disk or as a .prg. They count even if they never run.

    `counts` holds `[runs, cycles]` for each file and line.
    """

    def __init__(self, sources: Iterable[AnyPath | Program] = (), counts: Counts | None = None) -> None:
        self.counts: Counts = {} if counts is None else counts
        self._programs: list[Program] = []
        for source in sources:
            programs = [source] if isinstance(source, Program) else _built_for_each_machine(source)
            Layout(programs[0], self.counts)
            self._programs += programs

    def watch(self, machine: Commodore) -> None:
        """Counts all that the machine runs from now on."""
        Meter(machine._driver, self.counts, lambda: self._known_programs(machine._MACHINE))

    def _known_programs(self, machine: str) -> Iterator[Program]:
        from knockbridge.disk.games import GAMES, game_program

        yield from self._programs
        yield from (game_program(name) for name, (_, made_for) in GAMES.items() if made_for == machine)

    def add(self, other: "Coverage | Counts") -> None:
        """Adds what was counted elsewhere."""
        merge(self.counts, other.counts if isinstance(other, Coverage) else other)

    def only(self, folder: AnyPath) -> "Coverage":
        """The part that is about that file, or the files beneath that folder."""
        place = Path(folder).resolve()
        kept = {file: lines for file, lines in self.counts.items() if Path(file).resolve().is_relative_to(place)}
        if not kept:
            raise InputError(f"{folder}: no BASIC source from there was counted")
        return Coverage(counts=kept)

    @property
    def percent(self) -> float:
        """The share of the lines that ran."""
        return coverage_report.percent_covered(self.counts)

    def missing(self) -> dict[str, list[int]]:
        """The lines that never ran, for each file that has any."""
        missed = {file: sorted(line for line in lines if not lines[line][0]) for file, lines in self.counts.items()}
        return {file: lines for file, lines in missed.items() if lines}

    def table(self) -> str:
        """A row for each file, for the terminal."""
        return coverage_report.coverage_table(self.counts)

    def profile(self) -> str:
        """The lines that took the most cycles, for the terminal."""
        return coverage_report.profile_table(self.counts)

    def write_lcov(self, path: AnyPath) -> None:
        """Writes a tracefile for genhtml, an editor or a coverage service."""
        coverage_report.write_lcov(self.counts, Path(path))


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
