"""One game, played on a machine and in the reference at once."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from knockbridge.disk.games import games_disk_for
from knockbridge.disk.image.image import Image
from knockbridge.harness.check.protocol import Game, Input, Referee
from knockbridge.harness.check.report import Mismatch, describe
from knockbridge.harness.driver.commodore import MACHINES, Commodore, driver_of
from knockbridge.harness.failures import Failure
from knockbridge.harness.insight.coverage import Counts
from knockbridge.harness.insight.observation import Observation
from knockbridge.harness.scripts.calls import perform
from knockbridge.harness.scripts.verbs import Verbs
from knockbridge.harness.snapshots.snapshot import Snapshot

# One input may start a whole hand between computers, at a calm pace, for a player who is out and watches.
SECONDS_PER_INPUT = 600.0

_started: dict[object, Snapshot] = {}


@dataclass(frozen=True)
class Setup:
    disk: Path | None = None  # None: the games disk
    backend: str | None = None
    roms: str | None = None
    seconds: float | None = None  # emulated; a game is left unfinished after that long
    count_lines: bool = False
    sources: tuple[Path, ...] = ()

    def image(self, game: Game) -> Image:
        return games_disk_for(game.machine) if self.disk is None else Image.open(self.disk)


@dataclass
class Outcome:
    ran_on: str = ""
    hands: int = 0
    screens: int = 0  # that agreed
    seconds: float = 0  # emulated
    met: Counter[str] = field(default_factory=Counter)
    mismatch: Mismatch | None = None
    counts: Counts = field(default_factory=dict)


def check_game(game: Game, setup: Setup, seed: int, number: int) -> Outcome:
    """Each game has a fresh machine and its own chance, so it does not matter which process plays it, or when."""
    return check_with(game, setup, game.referee(random.Random(f"{seed}/{number}"), number))


def check_with(game: Game, setup: Setup, referee: Referee) -> Outcome:
    """Plays until the referee has no more inputs, or up to the first screen that differs."""
    observation = Observation(coverage=setup.count_lines, sources=setup.sources)
    machine = MACHINES[game.machine](backend=setup.backend, roms=setup.roms)
    outcome = Outcome(met=referee.met, counts=observation.counts)
    inputs: list[Input] = []
    with machine, observation.of(machine):
        try:
            _start(game, setup, machine)
            with referee.watch(machine):
                problem = _play(setup, referee, machine, inputs, outcome)
        except Failure as failure:
            problem = failure.summary
        if problem:
            outcome.mismatch = _mismatch(game, referee, machine, inputs, problem)
        outcome.ran_on = f"{machine.backend} with {machine.firmware}"
        outcome.hands, outcome.seconds = referee.hands, machine.cycles / machine.settings.timing.cycles_per_second
    return outcome


def _play(setup: Setup, referee: Referee, machine: Commodore, inputs: list[Input], outcome: Outcome) -> str | None:
    verbs = Verbs(Path(), machine)
    machine.time_limit = SECONDS_PER_INPUT
    while not (difference := referee.difference(machine)):
        outcome.screens += 1
        given = referee.next_input()
        if given is None or (
            setup.seconds is not None and machine.cycles > setup.seconds * machine.settings.timing.cycles_per_second
        ):
            return None
        inputs.append(given)
        try:
            perform(verbs, given.verb, given.word)
        finally:  # after a BASIC error too, so that the report has the screen that should have come
            referee.follow(given, machine)
    return describe(difference)


def _start(game: Game, setup: Setup, machine: Commodore) -> None:
    """To load and start costs as much as a whole game, so on our cores later games go on from a snapshot of the first.

    Where lines are counted, each game must run its own start.
    """
    what = (game.program, machine.backend, setup.roms, setup.disk and setup.disk.read_bytes(), setup.count_lines)
    if what not in _started:
        machine.insert(setup.image(game))
        machine.load(game.program)
        if not setup.count_lines:
            machine.type("run\r")
        if driver_of(machine).traits.has_cheap_snapshots:
            _started.clear()
            _started[what] = machine.snapshot()
    if what in _started:
        machine.restore(_started[what])
    if setup.count_lines:
        machine.type("run\r")


def _mismatch(game: Game, referee: Referee, machine: Commodore, inputs: list[Input], problem: str) -> Mismatch:
    cells, actual = referee.expected(), machine.screen
    return Mismatch(
        game=game.name,
        machine=game.machine,
        program=game.program,
        sequence=referee.sequence,
        hand=referee.hands,
        last_input=inputs[-1] if inputs else None,
        problem=problem,
        inputs=referee.repeatable(inputs),
        expected=replace(actual, codes=bytes(cells.codes), colors=bytes(cells.colors)),
        picture=driver_of(machine).backend.picture(),
    )
