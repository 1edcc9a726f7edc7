from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import click

from knockbridge.disk.errors import InputError, one_line
from knockbridge.disk.files import same_file
from knockbridge.harness.backends.monitors import has_unseen_80_columns
from knockbridge.harness.cli import options
from knockbridge.harness.cli.output import say
from knockbridge.harness.cli.program import chosen_keys, chosen_program, program_options, seconds_option, symbols_option
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.driver.unattended import run_unattended
from knockbridge.harness.insight.observation import Observation


@click.command()
@click.argument("file", type=options.FILE)
@program_options
@symbols_option
@click.option("--keys", default="", help=r"What to type. Lower case is unshifted; \r or {return}, {down} and so on.")
@seconds_option("Emulated time limit.")
@click.option("--frames", metavar="N", type=click.IntRange(1, 10**9), help="Run just that many frames, as for a demo.")
@options.as_json
@click.option("--png", type=options.FILE, help="Write the last picture.")
@click.option("--gif", type=options.FILE, help="Film the run.")
@click.option("--wav", type=options.FILE, help="Record the sound, and let music play on to its end or the time limit.")
@click.option("--view", type=click.Choice(["40", "80"]), help="The C128's screen to show. [default: the one in use]")
@options.backend
@options.roms
@options.settings
@options.mistakes
@options.observation
def run(
    file: Path,
    name: str | None,
    machine_name: str | None,
    disk: Path | None,
    disk9: Path | None,
    write: bool,
    symbols: tuple[Path, ...],
    keys: str,
    seconds: float,
    frames: int | None,
    as_json: bool,
    png: Path | None,
    gif: Path | None,
    wav: Path | None,
    view: str | None,
    backend: str | None,
    roms: str | None,
    settings: dict[str, Any],
    observation: Observation,
) -> int:
    """Run a .bas, a .prg, a .crt, a disk image or a T64, type keys, and print the screen."""
    inputs = (file, disk, disk9, settings.get("cartridge"), *symbols, *observation.sources)
    for output in filter(None, (png, gif, wav, observation.lcov, observation.flame)):
        if any(given and same_file(output, given) for given in inputs):
            raise InputError(f"{output}: this would overwrite a file that the run reads")
    with (
        chosen_program(file, name, machine_name, disk, disk9, write, symbols, settings.get("cartridge")) as chosen,
        chosen.machine(backend, roms, settings) as machine,
        _recording(machine, wav, None if frames else seconds),
        observation.of(machine, gif),
    ):
        machine.view = int(view) if view else None
        keystrokes = chosen_keys(keys, chosen.found.program.machine)
        failure = run_unattended(machine, chosen.found, keystrokes, seconds, frames)
        try:
            if png:
                machine.screenshot(png)
        finally:
            _print_screen(machine, as_json)
        if not view and has_unseen_80_columns(driver_of(machine).backend):
            say("the 80-column screen holds something too: --view 80 shows it", err=True)
        if note := driver_of(machine).journal.doubt:
            say(f"note: {note}", err=True)
        status = machine.exit_status
        # VICE brings ROMs of its own, and the environment may name some.
        if not as_json and (machine.backend == "vice" or machine.firmware != "our firmware"):
            say(f"ran on {machine.backend} with {machine.firmware}", err=True)
    if failure:
        say(f"{one_line(file)}: {failure.summary}", err=True)
    if status:
        say(f"{one_line(file)}: the program exited with status {status}", err=True)
    return status or int(failure is not None)


def _recording(machine: Commodore, wav: Path | None, seconds: float | None) -> AbstractContextManager[None]:
    if not wav:
        return nullcontext()
    from knockbridge.harness.sound.recording import recording

    return recording(driver_of(machine), wav, seconds)


def _print_screen(machine: Commodore, as_json: bool) -> None:
    if as_json:
        import json

        driver = driver_of(machine)
        cycles = max(0, driver.runner.idle_since - driver.started_at)
        facts: dict[str, object] = {"cycles": cycles, "backend": machine.backend, "firmware": machine.firmware}
        facts["exit_status"] = machine.exit_status
        say(json.dumps(machine.screen.to_json() | facts))
    else:
        say(machine.screen.text.rstrip())
