"""How long Thirty-One keeps a player waiting, in emulated seconds.

python tests/benchmarks/thirty_one_pace.py [--games 12] [--roms DIR]
"""

import statistics
import sys
from pathlib import Path

import click

from knockbridge.reference.thirty_one.table import PACES


@click.command(help=__doc__)
@click.option("--games", default=12, type=click.IntRange(min=1))
@click.option("--roms", metavar="DIR")
def main(games, roms):
    sys.path.insert(0, str(Path(__file__).parents[1]))
    from support.games.thirty_one import delays

    click.echo(f"{'':18}{'times':>7}{'mean':>7}{'most':>7}")
    for pace in PACES:
        for kind, seconds in sorted(delays(range(1, games + 1), pace, roms=roms).items()):
            click.echo(f"{pace:6}{kind:12}{len(seconds):7}{statistics.mean(seconds):7.2f}{max(seconds):7.2f}")


if __name__ == "__main__":
    main()
