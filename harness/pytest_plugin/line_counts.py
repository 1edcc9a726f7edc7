"""The BASIC lines that one pytest run reached: gathers them, from xdist's workers too, and reports on them."""

from pathlib import Path
from typing import Any

import pytest

from knockbridge.harness.insight.observation import Observation

_PACKAGE = Path(__file__).parents[2]


class LineCounts:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        option, folder = config.option, config.invocation_params.dir
        self.observation = Observation(
            option.basic_coverage,
            option.basic_profile,
            folder / option.basic_lcov if option.basic_lcov else None,
            option.basic_fail_under,
            tuple(folder / name for name in option.basic_source),
            basic_only=option.basic_only,
        )
        self._summary = ""

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if sent := getattr(node, "workeroutput", {}).get("knockbridge_counts"):
            from knockbridge.harness.insight.coverage import Coverage
            from knockbridge.harness.insight.coverage.listings import Listing

            theirs = Coverage()
            for anchor, file, lines, listing in sent:
                name = file if anchor is None else str(self._anchors()[anchor] / file)
                theirs.counts[name] = lines
                if listing:
                    theirs._listings[name] = Listing(*listing)
            self.observation.lines.add(theirs)

    def _anchors(self) -> list[Path]:
        """The folders that lie elsewhere on a remote worker."""
        return [_PACKAGE, self._config.invocation_params.dir, self._config.rootpath]

    def _anchored(self, file: str) -> tuple[int | None, str]:
        for number, anchor in enumerate(self._anchors()):
            if Path(file).is_relative_to(anchor):
                return number, Path(file).relative_to(anchor).as_posix()
        return None, file

    def pytest_sessionstart(self) -> None:
        if self.observation.counting:
            from knockbridge.disk.errors import InputError

            try:
                self.observation.lines  # noqa: B018
            except InputError as error:
                raise pytest.UsageError(f"--basic-source: {error}") from None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if not self.observation.counting:
            return
        from knockbridge.disk.errors import InputError

        if hasattr(self._config, "workeroutput"):
            coverage = self.observation.lines
            self._config.workeroutput["knockbridge_counts"] = [
                (*self._anchored(file), lines, tuple(coverage._listings.get(file, ())))
                for file, lines in coverage.counts.items()
            ]
        elif not self._config.option.collectonly:
            try:
                self._summary, enough = self.observation.report()
            except (InputError, OSError) as error:
                self._summary, enough = f"--basic-lcov: {error}", False
            if not enough and session.exitstatus == pytest.ExitCode.OK:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._summary:
            terminalreporter.section("BASIC lines")
            terminalreporter.write_line(self._summary)
