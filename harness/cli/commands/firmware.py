from pathlib import Path

import click

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import write_file, writing
from knockbridge.emulator.roms import find_roms
from knockbridge.emulator.systems.models import MODELS
from knockbridge.harness.cli import options
from knockbridge.harness.cli.output import say


@click.command()
@click.argument("folder", metavar="DIR", type=options.FILE)
@click.option("--replace", is_flag=True, help="Overwrite other ROMs of the same names.")
def firmware(folder: Path, replace: bool) -> None:
    """Write our ROM images to DIR/C64 and DIR/C128."""
    images = {
        folder / machine.upper() / part: find_roms(machine, "ours").image(part)
        for machine, model in MODELS.items()
        for part in model.rom_sizes
    }
    for path, image in images.items():
        if not replace and path.exists() and path.read_bytes() != image:
            raise InputError(f"{path}: another ROM is already there (--replace overwrites it)")
    for path, image in images.items():
        with writing(path):
            write_file(path, image)
        say(path)
