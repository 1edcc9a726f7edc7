"""Measures knockbridge beside VICE, py65 and sim65, and prints the tables of docs/benchmarks.md."""

import tempfile
from pathlib import Path

import click

from benchmarks.speed import bare_cpu, commands, counting, growth, harness_costs, loading, machine_code, programs, sound
from benchmarks.speed.measure import describe_host

PARTS = {
    "programs": programs,
    "machine-code": machine_code,
    "loading": loading,
    "sound": sound,
    "bare-cpu": bare_cpu,
    "commands": commands,
    "harness": harness_costs,
    "counting": counting,
    "growth": growth,
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rounds", default=3, show_default=True, type=click.IntRange(min=1), help="Runs of each measurement.")
@click.option(
    "--checkouts",
    type=click.Path(exists=True, file_okay=False),
    help="The folder that holds OWNER/NAME for each repository in public_programs.tsv and loaders.tsv.",
)
@click.option(
    "--release",
    type=click.Path(exists=True, dir_okay=False),
    help="The `knockbridge` command of another release, for the part `commands` to time beside this one.",
)
def main(parts, rounds, checkouts, release):
    extras = {"machine-code": [checkouts], "loading": [checkouts], "commands": [release]}
    click.echo(describe_host(rounds))
    with tempfile.TemporaryDirectory() as folder:
        for name in parts or PARTS:
            for block in PARTS[name].report(Path(folder), rounds, *extras.get(name, [])):
                click.echo(f"\n{block}")


main(prog_name="make bench")
