"""Checks a keystroke script, and runs it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath, read_file
from knockbridge.harness.driver.commodore import C64, MACHINES, Commodore
from knockbridge.harness.failures import Failure
from knockbridge.harness.screens.store import ScreenStore
from knockbridge.harness.scripts.calls import arguments_for, perform
from knockbridge.harness.scripts.syntax import MOST_BYTES, Step, read_steps
from knockbridge.harness.scripts.verbs import Verbs

if TYPE_CHECKING:
    from knockbridge.harness.insight.coverage import Coverage


class Script:
    """A script whose verbs and words are all known."""

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        self.path = path
        self._data = read_file(path, MOST_BYTES, "a script") if data is None else data
        self.kind: type[Commodore] = C64
        step = None
        for step in self.steps():
            with _at(step.place):
                arguments_for(step.verb, step.words)
        if step is None:
            raise InputError(f"{path}: the script has no steps")

    def steps(self) -> Iterator[Step]:
        """All but `version` and `machine`."""
        may_choose = True
        for step in read_steps(self._data, str(self.path)):
            chooses, may_choose = may_choose and step.verb == "machine", may_choose and step.verb == "disk"
            if not chooses:
                yield step
            elif len(step.words) == 1 and step.words[0].lower() in MACHINES:
                self.kind = MACHINES[step.words[0].lower()]
            else:
                raise InputError(f"{step.place}: the machine is {' or '.join(MACHINES)}")

    def replay(
        self, machine: Commodore, update: bool = False, how_to_update: str = "--update", screens: Path | None = None
    ) -> int:
        """Runs on a fresh machine of its `kind`, and returns how many screens it compared."""
        machine._driver.screens = ScreenStore(screens or self.path.with_suffix(".screens"), update, how_to_update)
        verbs = Verbs(self.path, machine)
        for step in self.steps():
            with _at(step.place):
                perform(verbs, step.verb, *step.words)
        if machine.exit_status and not verbs.exit_was_expected:
            raise machine._driver.failure(Failure, f"{self.path}: the program exited with status {machine.exit_status}")
        return verbs.screens


def replay(
    script: AnyPath,
    *,
    update: bool = False,
    backend: str | None = None,
    roms: AnyPath | None = None,
    coverage: "Coverage | None" = None,
) -> None:
    """Runs a keystroke script on a fresh machine. With `update`, it stores each screen that is new or differs."""
    checked = Script(Path(script))
    with checked.kind(backend=backend, roms=roms) as machine:
        if coverage:
            coverage.watch(machine)
        checked.replay(machine, update, "knockbridge replay --update")


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (Failure, InputError) as error:
        error.args = (f"{place}: {error}",)
        if isinstance(error, Failure):
            error.summary = f"{place}: {error.summary}"
        raise
