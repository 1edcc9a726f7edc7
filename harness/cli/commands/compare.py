from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from knockbridge.disk.errors import InputError
from knockbridge.harness.backends.choose import BACKENDS
from knockbridge.harness.cli import options
from knockbridge.harness.cli.program import chosen_keys, chosen_program, machine_option, name_option, seconds_option
from knockbridge.harness.compare import moves
from knockbridge.harness.compare.lockstep import compare_moves
from knockbridge.harness.compare.report import report
from knockbridge.harness.driver.commodore import MACHINES
from knockbridge.harness.screens.difference import parse_mask
from knockbridge.harness.scripts.replay import Script

_BACKEND = click.Choice(BACKENDS)


@click.command()
@click.argument("file", type=options.FILE)
@click.option("--backend", type=_BACKEND, help="On the right. [default: vice; with --roms alone, as on the left]")
@click.option("--roms", metavar="DIR", help="On the right: a folder of ROMs, or `ours`. [default: as for `run`]")
@click.option("--left-backend", type=_BACKEND, help="[default: fast, or py65 if it is not compiled]")
@click.option("--left-roms", metavar="DIR", default="ours", show_default=True)
@name_option
@machine_option
@click.option("--disk", metavar="IMAGE", type=options.FILE, help="For drive 8. Each side gets a copy.")
@click.option("--keys", default="", help="What to type, as for `run`. The screens are compared after each key.")
@seconds_option("Emulated time limit of each wait.")
@click.option(
    "--mask", "masks", metavar="PART", multiple=True, help="What may differ: 24, 0:30-39, sprites, border, background."
)
@click.option("--every-step", is_flag=True, help="In a script with `screen` steps, compare between them too.")
@options.settings
def compare(
    file: Path,
    backend: str | None,
    roms: str | None,
    left_backend: str | None,
    left_roms: str,
    name: str | None,
    machine_name: str | None,
    disk: Path | None,
    keys: str,
    seconds: float,
    masks: tuple[str, ...],
    every_step: bool,
    settings: dict[str, Any],
) -> None:
    """Run a program or a .keys script on two set-ups, and show the first screen that differs."""
    mask = [parse_mask(word) for word in masks]
    setups = (left_backend, left_roms), (backend or (left_backend if roms else "vice"), roms)
    with ExitStack() as cleanup:
        if file.suffix.lower() == ".keys":
            if keys or machine_name or name or disk:
                raise InputError(f"{file}: a script names its own machine, disk, program and keys")
            script, image = Script(file), None
            settings = script.settings | settings
            every_step = every_step or not moves.names_its_screens(script)
            kind, steps = script.kind, moves.of_script(script, every_step)
        else:
            chosen = cleanup.enter_context(chosen_program(file, name, machine_name, disk, None, write=False))
            found, image = chosen.found, chosen.disks.get(8)
            kind, every_step = MACHINES[found.program.machine], True
            steps = moves.of_program(found, chosen_keys(keys, found.program.machine), seconds)
        common = {"time_limit": seconds, "allow_errors": True, **settings}
        left, right = (
            cleanup.enter_context(kind(image and image.copy(), backend=core, roms=folder, **common))
            for core, folder in setups
        )
        # A mask cannot follow its cells as they scroll.
        comparison = compare_moves(left, right, steps, mask, scrolling=every_step and not mask)
    click.echo(report(comparison))
    raise SystemExit(int(comparison.differs or comparison.failed))
