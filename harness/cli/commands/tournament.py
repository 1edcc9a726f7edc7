import json

import click

from knockbridge.harness.check.games import NAMES, game_named
from knockbridge.harness.cli import options
from knockbridge.harness.cli.progress import progress
from knockbridge.reference.tournament import CONFIDENCE, Standing, rounds

_LEVELS = ("normal", "expert")
_OPPONENTS = ("simple", "patient", "strong")


@click.command()
@click.option("--game", "name", type=click.Choice(NAMES, case_sensitive=False), default=NAMES[0], show_default=True)
@click.option("--games", type=click.IntRange(min=1), default=2000, show_default=True)
@click.option("--seed", default=1, show_default=True, help="Fixes the deals.")
@click.option("--level", type=click.Choice(_LEVELS, case_sensitive=False), help="Ginny's level. [default: normal]")
@click.option("--against", type=click.Choice(_OPPONENTS, case_sensitive=False), help="Her opponent. [default: simple]")
@options.as_json
def tournament(name: str, games: int, seed: int, level: str | None, against: str | None, as_json: bool) -> None:
    """Measure the computer's strategy against a baseline over duplicate games, in the reference alone."""
    game, standing = game_named(name), Standing()
    play_round, title = game.play_round, f"{name}, against {game.baseline}"
    if level or against:
        if not game.pairings:
            raise click.UsageError(f"{name} has one level and one opponent: --level and --against are for ginny")
        level, against = level or _LEVELS[0], against or _OPPONENTS[0]
        play_round, title = game.pairings[level, against], f"{name} at the {level} level, against the {against} player"
    with progress(name, games) as show:
        for results in rounds(play_round, games, seed):
            standing.add(results)
            show(standing.games, f"won {standing.won / standing.games:.1%}")
    if as_json:
        click.echo(json.dumps({figure: getattr(standing, figure) for figure in ("games", "won", "hands", "knocks")}))
        return
    low, high = standing.interval()
    click.echo(
        f"{title}:\n"
        f"  won      {standing.won:,} of {standing.games:,} games, {standing.won / standing.games:.1%} "
        f"({CONFIDENCE:.0%} confidence interval: {low:.1%} to {high:.1%})\n"
        f"  knocked  in {standing.knocks:,} of {standing.hands:,} hands, {standing.knocks / standing.hands:.1%}"
    )
