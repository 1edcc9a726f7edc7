"""Checks a keystroke script, and runs it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath, read_file
from knockbridge.emulator.settings import DEFAULT_SETTINGS, Settings
from knockbridge.harness.driver.commodore import C64, MACHINES, Commodore, driver_of
from knockbridge.harness.failures import Failure
from knockbridge.harness.screens.store import ScreenStore
from knockbridge.harness.scripts.calls import arguments_for, perform
from knockbridge.harness.scripts.syntax import MOST_BYTES, Step, quote, read_steps
from knockbridge.harness.scripts.verbs import Verbs

if TYPE_CHECKING:
    from knockbridge.harness.insight.coverage import Coverage

_SETTINGS = asdict(DEFAULT_SETTINGS)


class Script:
    """A script whose verbs and words are all known."""

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        self.path = path
        self._data = read_file(path, MOST_BYTES, "a script") if data is None else data
        self.kind: type[Commodore] = C64
        self.settings: dict[str, Any] = {}
        self._hears = False
        step = None
        for step in self.steps():
            with _at(step.place):
                arguments_for(step.verb, step.words)
            self._hears |= step.verb == "hear"
        if step is None:
            raise InputError(f"{path}: the script has no steps")

    def steps(self) -> Iterator[Step]:
        """All but `version`, and the lines that say which machine it needs."""
        chosen: set[str] = set()
        has_begun = False  # a step has needed the machine
        for step in read_steps(self._data, str(self.path)):
            if has_begun or step.verb not in ("machine", *_SETTINGS):
                has_begun |= step.verb != "disk"
                yield step
                continue
            with _at(step.place):
                if step.verb in chosen:
                    raise InputError(f"`{step.verb}` must be given only once")
                chosen.add(step.verb)
                self._choose(step.verb, " ".join(step.words))

    def _choose(self, name: str, value: str) -> None:
        if name == "cartridge":
            value = str(self.path.parent / value)
        if name != "machine":
            Settings.of({name: value})
            self.settings[name] = value
        elif value.lower() in MACHINES:
            self.kind = MACHINES[value.lower()]
        else:
            raise InputError(f"the machine is {' or '.join(MACHINES)}")

    def start(
        self, backend: str | None = None, roms: AnyPath | None = None, settings: Mapping[str, Any] | None = None
    ) -> Commodore:
        """A fresh machine for it. `settings` overrule its own."""
        return self.kind(backend=backend, roms=roms, **{**self.settings, **(settings or {})})

    def replay(
        self, machine: Commodore, update: bool = False, how_to_update: str = "--update", screens: Path | None = None
    ) -> int:
        """Runs on a machine from `start`, and returns how many screens it compared."""
        driver = driver_of(machine)
        driver.screens = ScreenStore(screens or self.path.with_suffix(".screens"), update, how_to_update)
        verbs = Verbs(self.path, machine)
        with self.listening(verbs, machine):
            for step in self.steps():
                with _at(step.place):
                    perform(verbs, step.verb, *step.words)
        if machine.exit_status and not verbs.exit_was_expected:
            raise driver.failure(Failure, f"{self.path}: the program exited with status {machine.exit_status}")
        return verbs.screens

    @contextmanager
    def listening(self, verbs: Verbs, machine: Commodore) -> Iterator[None]:
        """A `hear` may come after its notes, so a script that has one listens from the start."""
        if not self._hears:
            yield
            return
        from knockbridge.harness.sound.tune_wait import TuneWait

        with machine.listen() as sound:
            verbs.tune_wait = TuneWait(driver_of(machine), sound)
            yield


def replay(
    script: AnyPath,
    *,
    update: bool = False,
    backend: str | None = None,
    roms: AnyPath | None = None,
    coverage: "Coverage | None" = None,
    **settings: object,
) -> None:
    """Runs a keystroke script on a fresh machine. With `update`, it stores each screen that is new or differs."""
    checked = Script(Path(script))
    with checked.start(backend, roms, settings) as machine:
        if coverage:
            coverage.watch(machine)
        checked.replay(machine, update, "knockbridge replay --update")


def setting_lines(settings: Settings) -> list[str]:
    """As a script states them. Those that have their default need no line."""
    changed = {name: str(value) for name, value in asdict(settings).items() if value != _SETTINGS[name]}
    return [f"{name} {value if re.fullmatch('[a-z0-9-]+', value) else quote(value)}" for name, value in changed.items()]


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (Failure, InputError) as error:
        error.args = (f"{place}: {error}",)
        if isinstance(error, Failure):
            error.summary = f"{place}: {error.summary}"
        raise
