from pathlib import Path
from typing import Any

import click

from knockbridge.disk.errors import InputError, one_line
from knockbridge.disk.files import is_stream, same_file
from knockbridge.harness.cli import options
from knockbridge.harness.cli.output import say
from knockbridge.harness.cli.wildcards import expanded
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.failures import Failure
from knockbridge.harness.insight.observation import Observation
from knockbridge.harness.insight.trace import Trace
from knockbridge.harness.insight.trace_files import numbered_pages, remove_page, write_page
from knockbridge.harness.scripts.replay import Script


@click.command()
@click.argument("paths", metavar="SCRIPT...", nargs=-1, required=True, type=options.FILE, callback=expanded)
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
@options.settings
@options.mistakes
@options.observation
def replay(
    paths: tuple[Path, ...],
    update: bool,
    gif: Path | None,
    traces: Path,
    backend: str | None,
    roms: str | None,
    settings: dict[str, Any],
    observation: Observation,
) -> int:
    """Replay keystroke scripts, or all that a folder holds, and compare their stored screens."""
    scripts = [Script(found) for path in paths for found in _scripts_in(path, traces)]
    if gif and len(scripts) > 1:
        raise InputError(f"{gif}: --gif films one script, not {len(scripts)}")
    for output in filter(None, (gif, observation.lcov, observation.flame)):
        if any(same_file(output, script.path) for script in scripts):
            raise InputError(f"{output}: this would overwrite a script")
    setups: set[str] = set()
    pages: set[Path] = set()
    failed = 0
    for script in scripts:
        page = next(page for page in numbered_pages(traces, script.path.stem) if page not in pages)
        pages.add(page)
        with script.start(backend, roms, settings) as machine, observation.of(machine, gif):
            failed += not _passes(script, machine, update, page)
            setups.add(f"{machine.backend} with {machine.firmware}")
    say(f"{len(scripts) - failed} passed, {failed} failed, on {' and '.join(sorted(setups))}")
    return int(failed > 0)


def _scripts_in(path: Path, traces: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # `check` leaves scripts beside the traces that are known to fail.
    left_out = None if path.resolve() == traces.resolve() else traces.resolve()
    found = sorted(script for script in path.rglob("*.keys") if script.parent.resolve() != left_out)
    for pipe in (script for script in found if is_stream(script) and not script.is_dir()):
        say(f"warning: {one_line(pipe)}: left out, as it is not a plain file", err=True)
    if scripts := [script for script in found if not is_stream(script)]:
        return scripts
    raise InputError(f"{path}: this folder holds no .keys script")


def _passes(script: Script, machine: Commodore, update: bool, page: Path) -> bool:
    driver = driver_of(machine)
    driver.pictures_stem = page.with_suffix("")
    trace = Trace(driver)
    try:
        screens = script.replay(machine, update)
    except Failure as failure:
        say(f"FAILED {failure}")
        try:
            write_page(page, trace.html(str(script.path), failure.summary))
        except OSError as error:
            say(f"no trace: {page}: {error.strerror}")
        else:
            say(f"trace: {page}")
        return False
    remove_page(page)
    stored = f", {driver.screens.stored} stored" if update else ""
    say(f"ok     {script.path} ({screens} screen{'s' * (screens != 1)}{stored})")
    return True
