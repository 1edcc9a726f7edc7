"""How long GINNY 64 takes over each kind of key, in emulated seconds.

python tests/benchmarks/ginny_pace.py [--games 20] [--seed 1] [--roms DIR]
"""

import statistics
import sys
from pathlib import Path

import click


@click.command(help=__doc__)
@click.option("--games", default=20, type=click.IntRange(min=1))
@click.option("--seed", default=1)
@click.option("--roms", metavar="DIR")
def main(games, seed, roms):
    sys.path.insert(0, str(Path(__file__).parents[1]))
    from support.games.ginny import delays

    click.echo(f"{'':26}{'keys':>7}{'mean':>7}{'most':>7}")
    for kind, seconds in sorted(delays(range(games), seed, roms=roms).items()):
        click.echo(f"{kind:26}{len(seconds):7}{statistics.mean(seconds):7.2f}{max(seconds):7.2f}")


if __name__ == "__main__":
    main()
