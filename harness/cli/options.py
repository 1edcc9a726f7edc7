"""Options that several commands take."""

from collections.abc import Callable
from dataclasses import Field, fields
from functools import reduce, wraps
from pathlib import Path
from typing import Any

import click

from knockbridge.emulator.settings import Settings
from knockbridge.harness.backends.choose import BACKENDS
from knockbridge.harness.cli.output import say
from knockbridge.harness.insight.observation import Observation

FILE = click.Path(path_type=Path)

backend = click.option("--backend", type=click.Choice(BACKENDS), help="[default: fast, or py65 if it is not compiled]")
roms = click.option(
    "--roms", metavar="DIR", help="A folder of ROMs as in VICE, or `ours`. [default: $KNOCKBRIDGE_ROMS, or ours]"
)
mistakes = click.option("--mistakes", "find_mistakes", is_flag=True, help="Fail on mistakes that a real machine hides.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")

_OBSERVATION_OPTIONS = (
    click.option("--coverage", is_flag=True, help="Show which source lines ran."),
    click.option("--profile", is_flag=True, help="Show which lines and routines took the most cycles."),
    click.option("--flame", type=FILE, help="Write the cycles of each chain of calls, for speedscope."),
    click.option("--lcov", type=FILE, help="Write coverage as LCOV."),
    click.option("--lcov-append", is_flag=True, help="Add to what the LCOV file already holds."),
    click.option("--fail-under", metavar="PERCENT", type=click.FloatRange(0, 100), help="Fail if fewer lines ran."),
    click.option("--basic-only", is_flag=True, help="Judge the BASIC lines, though they call machine code."),
    click.option("--source", "sources", type=FILE, multiple=True, help="The source of a program on a disk."),
)
_OBSERVATION_NAMES = ("coverage", "profile", "lcov", "lcov_append", "fail_under", "basic_only", "sources", "flame")


def settings(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives a command a flag for each of the machine's settings, and those that were given as `settings`."""

    @wraps(command)
    def with_settings(**arguments: Any) -> Any:
        values = {setting.name: arguments.pop(setting.name) for setting in fields(Settings)}
        given = {name: value for name, value in values.items() if value is not None}
        Settings.of(given)  # so that a wrong one is refused before any work
        return command(settings=given, **arguments)

    return reduce(lambda wrapped, setting: _flag_for(setting)(wrapped), reversed(fields(Settings)), with_settings)


def _flag_for(setting: Field[Any]) -> Callable[[Any], Any]:
    meaning, choices = setting.metadata["meaning"], setting.metadata.get("choices")
    metavar = f"[{'|'.join(map(str, choices))}]" if choices else None
    default = "" if setting.default is None else f" [default: {setting.default}]"
    return click.option(f"--{setting.name}", metavar=metavar, help=f"{meaning[0].upper()}{meaning[1:]}.{default}")


def observation(command: Callable[..., int]) -> Callable[..., None]:
    """Gives a command an `observation` and reports on it afterwards. The command returns its exit status."""

    @wraps(command)
    def observed(**arguments: Any) -> None:
        wanted = {name: arguments.pop(name) for name in _OBSERVATION_NAMES}
        observation = Observation(**wanted, find_mistakes=arguments.pop("find_mistakes", False))
        try:
            status = command(observation=observation, **arguments)
        except BrokenPipeError:  # as under `| head`, which should not cost the LCOV file
            observation.report()
            raise
        text, enough = observation.report()
        if text:
            say(f"\n{text}", err=bool(arguments.get("as_json")))
        raise SystemExit(status or int(not enough))

    return reduce(lambda wrapped, option: option(wrapped), reversed(_OBSERVATION_OPTIONS), observed)
