from pathlib import Path

import click

from knockbridge.disk.basic.build import build_program
from knockbridge.disk.basic.lister import list_program
from knockbridge.disk.basic.tokens import DIALECTS
from knockbridge.disk.errors import InputError
from knockbridge.disk.files import is_image_path, same_file, write_file
from knockbridge.harness.cli.output import say

_FILE = click.Path(path_type=Path)
_MACHINES = click.Choice(list(DIALECTS), case_sensitive=False)


@click.group()
def basic() -> None:
    """Turn BASIC text into a program file, and back."""


@basic.command()
@click.argument("source", type=_FILE)
@click.argument("out", type=_FILE)
@click.option("--machine", type=_MACHINES, help="[default: c64, unless the listing's header says c128]")
def tokenize(source: Path, out: Path, machine: str | None) -> None:
    """Write the program for a numbered listing or for source with labels. An OUT of - is standard output."""
    if same_file(source, out):
        raise InputError(f"{out}: the program would overwrite its own source")
    if is_image_path(out):
        raise InputError(f"{out}: a program is not a disk image; `knockbridge disk put` adds one to an image")
    program = build_program(source, machine)
    for warning in program.warnings:
        say(f"warning: {warning}", err=True)
    if str(out) == "-":
        click.echo(program.prg, nl=False)
    else:
        write_file(out, program.prg)


@basic.command("list")
@click.argument("prg", type=_FILE)
@click.option("--machine", type=_MACHINES, help="[default: by the load address]")
def list_(prg: Path, machine: str | None) -> None:
    """Print a listing that tokenizes back to the same bytes."""
    click.echo(list_program(build_program(prg, machine).prg, machine), nl=False)
