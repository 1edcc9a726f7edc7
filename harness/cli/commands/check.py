import json
from contextlib import closing
from pathlib import Path

import click

from knockbridge.disk.errors import InputError
from knockbridge.harness.backends.backend import TRAITS
from knockbridge.harness.backends.choose import default_backend
from knockbridge.harness.check.games import NAMES, game_named
from knockbridge.harness.check.loop import Setup
from knockbridge.harness.check.protocol import Game
from knockbridge.harness.check.report import Mismatch, write_report
from knockbridge.harness.check.series import Summary, outcomes
from knockbridge.harness.cli import options
from knockbridge.harness.cli.output import say
from knockbridge.harness.cli.progress import progress
from knockbridge.harness.insight.coverage import merge
from knockbridge.harness.insight.observation import Observation

_GAMES_IF_CHEAP = 10
_SECONDS_IF_SLOW = 60
_MOST_MISMATCHES = 5


@click.command()
@click.option("--game", "name", type=click.Choice(NAMES, case_sensitive=False), help="[default: both]")
@click.option(
    "--games",
    type=click.IntRange(min=1),
    help=f"How many in all. [default: {_GAMES_IF_CHEAP} of each; on a slower backend, 1 or part of one]",
)
@click.option("--seed", default=1, show_default=True, help="Fixes the deals and the players' keys.")
@click.option("--jobs", type=click.IntRange(min=1), default=1, show_default=True, help="Games played at once.")
@click.option("--disk", metavar="IMAGE", type=options.FILE, help="[default: the games disk]")
@click.option(
    "--failures",
    metavar="DIR",
    type=options.FILE,
    default="failures",
    show_default=True,
    help="Where a mismatch's script and picture go.",
)
@options.backend
@options.roms
@options.as_json
@options.observation
def check(
    name: str | None,
    games: int | None,
    seed: int,
    jobs: int,
    disk: Path | None,
    failures: Path,
    backend: str | None,
    roms: str | None,
    as_json: bool,
    observation: Observation,
) -> int:
    """Play whole games with seeded players, and compare every screen with the Python reference."""
    core = backend or default_backend()
    seconds = _SECONDS_IF_SLOW if games is None and TRAITS[core].is_slow else None
    setup = Setup(disk, backend, roms, seconds, observation.counting, observation.sources)
    titles = _titles(name, setup)
    if seconds:
        say(f"{core} is slow, so each game stops after {seconds} emulated seconds; --games N plays on.", err=True)
    games = games or len(titles) * (_GAMES_IF_CHEAP if TRAITS[core].is_cheap else 1)
    for game in titles[games:]:
        say(f"--games {games} leaves no game for {game.name}.", err=True)
    total = Summary()
    for place, game in enumerate(titles[:games]):
        summary, share = Summary(), len(range(place, games, len(titles)))
        mismatches: list[Mismatch] = []
        try:
            with progress(game.name, share) as show, closing(outcomes(game.name, setup, share, seed, jobs)) as series:
                for outcome in series:
                    summary.add(outcome)
                    total.add(outcome)
                    merge(observation.counts, outcome.counts)
                    show(summary.games, f"{summary.screens:,} screens agreed, {summary.mismatches} differed")
                    mismatches += filter(None, [outcome.mismatch])
                    if len(mismatches) == _MOST_MISMATCHES:
                        break
        finally:  # after Ctrl-C too
            for report in _reports(mismatches, failures, setup):
                say(f"{report}\n", err=as_json)
        say(_in_words(game, summary, finished=seconds is None), err=as_json)
    if len(titles[:games]) > 1:
        say(f"in all: {_count(total.screens, 'screen')} agreed, {_mismatches(total)}", err=as_json)
    if as_json:
        figures = {figure: getattr(total, figure) for figure in ("games", "hands", "screens", "mismatches")}
        say(json.dumps(figures))
    return int(total.mismatches > 0)


def _titles(name: str | None, setup: Setup) -> list[Game]:
    wanted = [game_named(one) for one in ([name] if name else NAMES)]
    on_disk = {entry.text.lower() for game in wanted for entry in setup.image(game).files()}
    if missing := [game.program.upper() for game in wanted if game.program not in on_disk]:
        advice = "".join(f"; --game {game.name} checks what it does hold" for game in wanted if game.program in on_disk)
        raise InputError(f"{setup.disk}: it holds no {' and no '.join(missing)}{advice}")
    return wanted


def _reports(mismatches: list[Mismatch], folder: Path, setup: Setup) -> list[str]:
    given = (("--backend", setup.backend), ("--roms", setup.roms))
    flags = [word for flag, value in given if value for word in (flag, value)]
    # Games that went wrong before their deal, or on the same one, would share a file: the first speaks for them.
    first: dict[Path, Mismatch] = {}
    for mismatch in mismatches:
        first.setdefault(folder / f"{mismatch.game}-{mismatch.sequence}.keys", mismatch)
    return [write_report(mismatch, script, setup.disk, flags) for script, mismatch in first.items()]


def _in_words(game: Game, summary: Summary, finished: bool) -> str:
    played = _count(summary.games, "game") if finished else "part of a game"
    minutes = _count(round(summary.seconds / 60), "emulated minute")
    stopped = ", at which it stopped" * (summary.mismatches == _MOST_MISMATCHES)
    return (
        f"{game.name}: {_count(summary.screens, 'screen')} agreed with the reference, {_mismatches(summary)}{stopped}\n"
        f"  played  {played}, {_count(summary.hands, 'hand')}, {minutes}\n"
        f"  met     {', '.join(f'{event} {summary.met[event]:,}' for event in game.events)}\n"
        f"  ran on  {summary.ran_on}"
    )


def _mismatches(summary: Summary) -> str:
    return _count(summary.mismatches, "mismatch", "es")


def _count(number: int, noun: str, plural: str = "s") -> str:
    return f"{number:,} {noun}{plural * (number != 1)}"
