import json
from collections.abc import Callable
from pathlib import Path

import click

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import locked, read_file, write_file, writing
from knockbridge.disk.image import transfer
from knockbridge.disk.image.geometry import LARGEST_IMAGE, kind_for
from knockbridge.disk.image.image import WRITABLE_KINDS, Image
from knockbridge.harness.cli.output import say
from knockbridge.harness.cli.wildcards import expanded

_FILE = click.Path(path_type=Path)
_image = click.argument("path", metavar="IMAGE", type=_FILE)
_replace = click.option("--replace", is_flag=True, help="Overwrite one that exists.")


@click.group()
def disk() -> None:
    """Make, list, change and check D64, D71, D81 and G64 images."""


@disk.command()
@_image
@_replace
def games(path: Path, replace: bool) -> None:
    """Write the games disk."""
    from knockbridge.disk.games import games_disk

    built = games_disk()
    image = built if kind_for(path) == built.kind else Image.blank(kind_for(path), built.name, built.id)
    if image is not built:
        for entry in built.files():
            image.write(entry.name, built.read(entry), entry.kind)
    _create(path, image, lambda: replace or _is_earlier_build(path, image))


def _is_earlier_build(path: Path, image: Image) -> bool:
    try:
        old = Image.open(path)
        names = {entry.name for entry in old.files()}
    except InputError:
        return False
    return (old.name, old.id) == (image.name, image.id) and names <= {entry.name for entry in image.files()}


@disk.command()
@_image
@click.option("--name", help="Up to 16 characters. [default: from the file's name]")
@click.option("--id", "disk_id", default="01", show_default=True, help="Two characters.")
@_replace
def new(path: Path, name: str | None, disk_id: str, replace: bool) -> None:
    """Make an empty image. Its suffix chooses .d64, .d71, .d81 or .g64."""
    kind = kind_for(path)
    try:
        image = Image.blank(kind, transfer.name_on_disk(path) if name is None else name, disk_id)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    _create(path, image, lambda: replace)


@disk.command()
@_image
@click.argument("out", type=_FILE)
@_replace
def convert(path: Path, out: Path, replace: bool) -> None:
    """Write a D64 as a G64, or a G64 as a D64 if no track loses anything by that."""
    _create(out, Image.open(path).converted(kind_for(out)), lambda: replace)


def _create(path: Path, image: Image, may_replace: Callable[[], bool]) -> None:
    """`may_replace` is asked under the lock, as another writer may be adding to the file until then."""
    data = image.to_bytes()
    with writing(path), locked(path, create=True):
        if path.is_file() and not may_replace() and read_file(path, LARGEST_IMAGE, "a disk image") not in (b"", data):
            raise InputError(f"{path}: it exists already (--replace overwrites it)")
        write_file(path, data)


@disk.command()
@_image
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def ls(path: Path, as_json: bool) -> None:
    """Print the directory."""
    image = Image.open(path)
    names = image.unique_names()
    if as_json:
        files = [
            {"name": name, "type": e.kind, "blocks": e.blocks, "closed": e.is_closed, "locked": e.is_locked}
            for e, name in names.items()
        ]
        say(json.dumps({"name": image.name, "id": image.id, "blocks_free": image.blocks_free, "files": files}))
        return
    lines = [f'0 "{image.name:16}" {image.id:2} {image.dos_type}']
    for entry, name in names.items():
        kind = f"{' ' if entry.is_closed else '*'}{entry.kind}{'<' if entry.is_locked else ' '}"
        quoted = f'"{entry.text}"'
        lines.append(f"{entry.blocks:<4} {quoted:18}{kind} {name.removeprefix(entry.text)}".rstrip())
    say("\n".join([*lines, f"{image.blocks_free} blocks free."]))


@disk.command()
@_image
@click.argument("name")
@click.argument("out", type=click.Path())
def get(path: Path, name: str, out: str) -> None:
    """Copy a file to OUT, or to standard output for -. If OUT is a folder, it gets every file that NAME fits."""
    image = Image.open(path)
    if out == "-":
        click.echo(image.read(name), nl=False)
    elif out.endswith(("/", "\\")) or Path(out).is_dir():
        for written in transfer.get_into(image, name, Path(out)):
            say(written)
    else:
        transfer.get(image, name, Path(out))


@disk.command()
@_image
@click.argument("files", metavar="FILE...", type=_FILE, nargs=-1, required=True, callback=expanded)
@click.option("--name", help="Its name on the disk. [default: the file's, without the suffix]")
@click.option("--type", "kind", type=click.Choice(WRITABLE_KINDS), help="[default: by the suffix, or else prg]")
@click.option("--machine", type=click.Choice(["c64", "c128"], False), help="Which BASIC a .bas is in. [default: c64]")
@_replace
def put(
    path: Path, files: tuple[Path, ...], name: str | None, kind: str | None, machine: str | None, replace: bool
) -> None:
    """Add files, all or none. A .bas is tokenized on the way."""
    if name is not None and len(files) > 1:
        raise InputError(f"{path}: --name is for one file, and there are {len(files)}")
    with Image.edit(path) as image:
        warnings = [warning for file in files for warning in transfer.put(image, file, name, kind, machine, replace)]
    for warning in warnings:
        say(f"warning: {warning}", err=True)


@disk.command()
@_image
@click.argument("name")
def rm(path: Path, name: str) -> None:
    """Delete a file, or every file that a pattern with * and ? fits."""
    with Image.edit(path) as image:
        image.delete(name)


@disk.command()
@_image
def check(path: Path) -> None:
    """Report damage, and exit with 1 if there is any. The image is not changed."""
    image = Image.open(path)
    if problems := image.check():
        say("\n".join(f"{path}: {problem}" for problem in problems))
        raise SystemExit(1)
    count = len(image.files())
    say(f"{path}: ok, {count} file{'s' * (count != 1)}, {image.blocks_free} blocks free")
