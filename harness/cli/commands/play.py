from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import click

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import is_image_path, same_file
from knockbridge.disk.games import games_disk
from knockbridge.harness.cli import options
from knockbridge.harness.cli.program import Chosen, chosen_program, program_options
from knockbridge.harness.play.bindings import likely_port
from knockbridge.harness.play.pacer import PlayOptions
from knockbridge.harness.play.playing import play_program
from knockbridge.harness.play.recording.recorder import Recorder
from knockbridge.harness.programs import finding

# The name on the games disk, and the port that the arrow keys work.
_GAMES = {"ginny": ("ginny 64", 0), "thirty-one": ("thirty-one", 2)}
_PORTS = {"none": 0, "1": 1, "2": 2}


class _Choice(NamedTuple):
    chosen: Chosen
    play_options: PlayOptions
    # As a recording names them.
    disks: dict[int, Path | str]
    program: Path | str


@click.command()
@click.argument("what", metavar="ginny|thirty-one|FILE")
@click.option("--terminal", is_flag=True, help="Play in this terminal. [default: in a window, if there can be one]")
@click.option("--record", metavar="SCRIPT", type=options.FILE, help="Write what you do as a keystroke script.")
@click.option("--keep-time", is_flag=True, help="Record each input's time, even if waits would do.")
@click.option(
    "--joystick", type=click.Choice(list(_PORTS)), help="The port that the arrow keys work. [default: by the program]"
)
@click.option("--mute", is_flag=True, help="Start with the sound off. F10 turns it on and off.")
@program_options
@click.option("--gif", type=options.FILE, help="Film the game.")
@options.backend
@options.roms
@options.settings
def play(
    what: str,
    terminal: bool,
    record: Path | None,
    keep_time: bool,
    joystick: str | None,
    mute: bool,
    name: str | None,
    machine_name: str | None,
    disk: Path | None,
    disk9: Path | None,
    write: bool,
    gif: Path | None,
    backend: str | None,
    roms: str | None,
    settings: dict[str, Any],
) -> None:
    """Play one of the two games, a .bas, a .prg, a .crt, a disk image or a T64, at the real machine's speed."""
    if keep_time and not record:
        raise InputError("--keep-time needs --record")
    if write and record:
        raise InputError(f"{record}: it would not replay on a disk that --write has changed, so choose one of the two")
    if gif and any(given and same_file(gif, given) for given in (what, disk, disk9, record, settings.get("cartridge"))):
        raise InputError(f"{gif}: the film would overwrite a file that is needed")
    with ExitStack() as cleanup:
        if what.lower() in _GAMES:
            if name or disk or disk9 or write:
                raise InputError(
                    f"{what}: --name, --disk, --disk9 and --write are for a FILE, and this game has its own disk"
                )
            choice = _game(*_GAMES[what.lower()], machine_name)
        elif Path(what).exists():
            given = Path(what), name, machine_name, disk, disk9, write
            chosen = cleanup.enter_context(chosen_program(*given, cartridge=settings.get("cartridge")))
            choice = _file(Path(what), disk, disk9, chosen)
        else:
            raise InputError(f"{what}: there is no such file, and the games are {' and '.join(_GAMES)}")
        play_options = choice.play_options._replace(port=_PORTS[joystick]) if joystick else choice.play_options
        recorder = Recorder(record, choice.disks, choice.program, roms, keep_time) if record else None
        machine = cleanup.enter_context(choice.chosen.machine(backend, roms, settings))
        if gif:
            cleanup.enter_context(machine.film(gif))
        status = play_program(machine, choice.chosen.found, play_options._replace(muted=mute), terminal, recorder)
    raise SystemExit(status)


def _game(name: str, port: int, machine_name: str | None) -> _Choice:
    image = games_disk()
    found = finding.on_disk(image, name, machine_name, image.source)
    return _Choice(Chosen(found, {8: image}), PlayOptions(port, slow_start=True), {8: "games"}, name)


def _file(file: Path, disk: Path | None, disk9: Path | None, chosen: Chosen) -> _Choice:
    disk, program = (file, chosen.found.label) if is_image_path(file) else (disk, file)
    disks: dict[int, Path | str] = {drive: path for drive, path in ((8, disk), (9, disk9)) if path}
    return _Choice(chosen, PlayOptions(likely_port(chosen.found.program)), disks, program)
