from pathlib import Path

import click

from knockbridge.disk.errors import InputError
from knockbridge.harness.cli import options
from knockbridge.harness.driver.commodore import Commodore
from knockbridge.harness.failures import Failure
from knockbridge.harness.insight.observation import Observation
from knockbridge.harness.insight.trace import Trace, write_page
from knockbridge.harness.scripts.replay import Script


@click.command()
@click.argument("paths", metavar="SCRIPT...", nargs=-1, required=True, type=options.FILE)
@click.option("--update", is_flag=True, help="Store each `screen` that is new or differs.")
@click.option("--gif", type=options.FILE, help="Film the run of one script.")
@click.option(
    "--traces",
    metavar="DIR",
    type=options.FILE,
    default="failures",
    show_default=True,
    help="Where a failed script's trace goes.",
)
@options.backend
@options.roms
@options.observation
def replay(
    paths: tuple[Path, ...],
    update: bool,
    gif: Path | None,
    traces: Path,
    backend: str | None,
    roms: str | None,
    observation: Observation,
) -> int:
    """Replay keystroke scripts, or all that a folder holds, and compare their stored screens."""
    scripts = [Script(found) for path in paths for found in _scripts_in(path, traces)]
    if gif and len(scripts) > 1:
        raise InputError(f"{gif}: --gif films one script, not {len(scripts)}")
    setups: set[str] = set()
    pages: list[Path] = []
    for script in scripts:
        with script.kind(backend=backend, roms=roms) as machine, observation.of(machine, gif):
            page = traces / f"{script.path.stem}.html"
            page = page.with_stem(f"{page.stem}-{len(pages) + 1}") if page in pages else page
            if not _passes(script, machine, update, page):
                pages.append(page)
            setups.add(f"{machine.backend} with {machine.firmware}")
    click.echo(f"{len(scripts) - len(pages)} passed, {len(pages)} failed, on {' and '.join(sorted(setups))}")
    return int(bool(pages))


def _scripts_in(path: Path, traces: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # `check` leaves scripts beside the traces that are known to fail.
    left_out = None if path.resolve() == traces.resolve() else traces.resolve()
    if found := sorted(script for script in path.rglob("*.keys") if script.parent.resolve() != left_out):
        return found
    raise InputError(f"{path}: this folder holds no .keys script")


def _passes(script: Script, machine: Commodore, update: bool, page: Path) -> bool:
    trace = Trace(machine._driver)
    try:
        screens = script.replay(machine, update)
    except Failure as failure:
        click.echo(f"FAILED {failure}")
        try:
            write_page(page, trace.html(str(script.path), failure.summary))
        except OSError as error:
            click.echo(f"no trace: {page}: {error.strerror}")
        else:
            click.echo(f"trace: {page}")
        return False
    stored = f", {machine._driver.screens.stored} stored" if update else ""
    click.echo(f"ok     {script.path} ({screens} screen{'s' * (screens != 1)}{stored})")
    return True
