"""The options by which a command is told which program to run, on which machine and with which disk."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from knockbridge.disk.errors import InputError, one_line
from knockbridge.disk.files import is_cartridge_path, is_image_path, locked, same_file
from knockbridge.emulator.systems.models import MODELS
from knockbridge.harness.cli import options
from knockbridge.harness.cli.output import say
from knockbridge.harness.driver.commodore import MACHINES, TIME_LIMIT, Commodore, driver_of
from knockbridge.harness.driver.input.keys import Keystroke, for_text
from knockbridge.harness.programs import finding

if TYPE_CHECKING:
    from knockbridge.disk.image.geometry import Block
    from knockbridge.disk.image.image import Image

_MOST_SECONDS = 10**9

name_option = click.option("--name", help="Which program of a disk image. [default: the first]")
machine_option = click.option(
    "--machine", "machine_name", type=click.Choice(list(MODELS), False), help="[default: by the load address]"
)
symbols_option = click.option(
    "--symbols", type=options.FILE, multiple=True, help="A symbol file. [default: those with the program's name]"
)
_OPTIONS = (
    name_option,
    machine_option,
    click.option("--disk", metavar="IMAGE", type=options.FILE, help="A disk image for drive 8."),
    click.option("--disk9", metavar="IMAGE", type=options.FILE, help="A disk image for drive 9."),
    click.option("--write", is_flag=True, help="Keep what the program writes to disk images and cartridges."),
)


class Chosen(NamedTuple):
    found: finding.Found
    disks: dict[int, "Image"]  # by drive
    kept_cartridge: Path | None = None  # where to write what the program saves on it
    keeps_disks: bool = False

    @contextmanager
    def machine(self, backend: str | None, roms: str | None, settings: dict[str, Any]) -> Iterator[Commodore]:
        """One of the program's kind, with the disks in its drives. BASIC errors do not raise."""
        kind = MACHINES[self.found.program.machine]
        with kind(backend=backend, roms=roms, allow_errors=True, **settings) as machine:
            for drive, image in self.disks.items():
                machine.insert(image, drive=drive)
            try:
                yield machine
            except Exception:
                with suppress(InputError):  # the backend itself may be what failed
                    self._finish_writing(machine)
                    self._keep_cartridge(machine)
                raise
            self._finish_writing(machine)
            self._keep_cartridge(machine)

    def _keep_cartridge(self, machine: Commodore) -> None:
        if self.kept_cartridge and machine.settings.cartridge:
            crt = machine.cartridge()
            if crt != machine.settings.cartridge:
                crt.save(self.kept_cartridge)

    def _finish_writing(self, machine: Commodore) -> None:
        if self.keeps_disks:
            driver_of(machine).backend.finish_writing()


def program_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def seconds_option(help: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def checked(_context: object, _option: object, seconds: float) -> float:
        if not 0 < seconds <= _MOST_SECONDS:
            raise click.BadParameter(f"{seconds:g} is not above 0 and at most {_MOST_SECONDS:,}")
        return seconds

    return click.option(
        "--seconds", metavar="N", type=float, default=TIME_LIMIT, show_default=True, callback=checked, help=help
    )


@contextmanager
def chosen_program(
    file: Path,
    name: str | None,
    machine_name: str | None,
    disk: Path | None,
    disk9: Path | None,
    write: bool,
    symbols: Sequence[Path] = (),
    cartridge: str | None = None,
) -> Iterator[Chosen]:
    """With `write` the disks are saved afterwards, whatever went wrong; only Ctrl-C leaves them as they were."""
    disk = _disk_for(file, name, disk)
    if cartridge and is_cartridge_path(file) and not same_file(file, cartridge):
        raise InputError(f"{file}: this goes into the expansion port itself, so --cartridge has no room")
    kept_cartridge = _cartridge_for(file, cartridge) if write else None
    if write and not (disk or disk9 or kept_cartridge):
        raise InputError(f"{file}: --write needs a disk image or a cartridge to write to")
    if write and disk and disk9 and same_file(disk, disk9):
        raise InputError(f"{disk9}: with --write, one image cannot be in both drives")
    with ExitStack() as cleanup:
        if kept_cartridge:
            cleanup.enter_context(locked(kept_cartridge))
            _warn_if_read_only(kept_cartridge)
        # All runs lock their images in the same order, or two could each hold what the other waits for.
        paths = sorted(((drive, path) for drive, path in ((8, disk), (9, disk9)) if path), key=_real_path)
        images = {drive: cleanup.enter_context(_opened(path, write)) for drive, path in paths}
        image = images.get(8)
        if image and disk == file:
            found = finding.on_disk(image, name, machine_name, str(file))
        elif image and not file.exists() and finding.holds(image, str(file)):
            found = finding.on_disk(image, str(file), machine_name, str(disk))
        else:
            found = finding.in_file(file, machine_name)
        found = finding.with_symbols(found, symbols)
        for warning in found.warnings:
            say(f"warning: {warning}", err=True)
        yield Chosen(found, dict(sorted(images.items())), kept_cartridge, write)


def _cartridge_for(file: Path, setting: str | None) -> Path | None:
    if is_cartridge_path(file):
        return file
    return Path(setting) if setting else None


def _warn_if_read_only(file: Path) -> None:
    if not os.access(file, os.W_OK):
        say(f"warning: {one_line(file)}: it is read-only, so what the program writes cannot be kept", err=True)


def _real_path(in_drive: tuple[int, Path]) -> str:
    return os.path.realpath(in_drive[1])


@contextmanager
def _opened(disk: Path, write: bool) -> Iterator["Image"]:
    from knockbridge.disk.image.image import Image  # late, as many runs have no disk

    if not write:
        yield Image.open(disk)
        return
    failure = None
    with Image.edit(disk) as image:
        _warn_if_read_only(disk)
        before = image.sectors.read_errors()
        try:
            yield image
        except Exception as error:  # it must not pass through the edit, which would then save nothing
            failure = error
    _warn_of_new_errors(disk, before, image.sectors.read_errors())
    if failure:
        raise failure


def _warn_of_new_errors(disk: Path, before: dict["Block", int], after: dict["Block", int]) -> None:
    """Drive code may have meant them, or may have been stopped in the middle of a sector."""
    new = [block for block in after if block not in before]
    for track, group in groupby(new, key=lambda block: block[0]):
        blocks = list(group)
        sectors = f"{len(blocks)} sectors" if blocks[1:] else f"sector {blocks[0][1]}"
        errors = " and ".join(map(str, sorted({int(after[block]) for block in blocks})))
        say(f"warning: {one_line(disk)}: track {track} is saved with read error {errors} in {sectors}", err=True)


def chosen_keys(keys: str, machine: str) -> list[Keystroke]:
    try:
        return for_text(keys.replace("\\r", "\r").replace("\\n", "\n"), machine) if keys else []
    except InputError as error:
        raise InputError(f"--keys: {error}") from None


def _disk_for(file: Path, name: str | None, disk: Path | None) -> Path | None:
    if is_image_path(file):
        if disk and not same_file(disk, file):
            raise InputError(f"{file}: this goes into drive 8 itself; --disk9 puts another image into drive 9")
        return file
    if name:
        raise InputError(f"{file}: --name chooses a program of a disk image, and this is not one")
    return disk
