"""Measures knockbridge beside VICE, py65 and sim65, and prints the tables of docs/benchmarks.md."""

import tempfile
from pathlib import Path

import click

from benchmarks.speed import bare_cpu, counting, growth, harness_costs, machine_code, programs, sound
from benchmarks.speed.measure import describe_host

PARTS = {
    "programs": programs,
    "machine-code": machine_code,
    "sound": sound,
    "bare-cpu": bare_cpu,
    "harness": harness_costs,
    "counting": counting,
    "growth": growth,
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rounds", default=3, show_default=True, type=click.IntRange(min=1), help="Runs of each measurement.")
def main(parts, rounds):
    click.echo(describe_host(rounds))
    with tempfile.TemporaryDirectory() as folder:
        for name in parts or PARTS:
            for block in PARTS[name].report(Path(folder), rounds):
                click.echo(f"\n{block}")


main(prog_name="make bench")
