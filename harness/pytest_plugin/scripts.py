"""A keystroke script as a test."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest


class ScriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield ScriptItem.from_parent(self, name=self.path.stem)


class ScriptItem(pytest.Item):
    def runtest(self) -> None:
        from knockbridge.harness.scripts.replay import Script

        script = Script(self.path.relative_to(Path.cwd()) if self.path.is_relative_to(Path.cwd()) else self.path)
        with script.start() as machine:
            script.replay(machine, self.config.getoption("update_screens"), "--update-screens")

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        from knockbridge.harness import Failure, InputError

        return str(excinfo.value) if excinfo.errisinstance((Failure, InputError)) else super().repr_failure(excinfo)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name
