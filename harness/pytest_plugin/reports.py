"""The coverage, profile and mistakes of one pytest run: gathers them, from xdist's workers too, and reports on them."""

from pathlib import Path
from typing import Any

import pytest

from knockbridge.harness.insight.observation import Observation

_PACKAGE = Path(__file__).parents[2]


class Reports:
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
            flame=folder / option.basic_flame if option.basic_flame else None,
            find_mistakes=option.knockbridge_mistakes,
        )
        self._summary = ""

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        output = getattr(node, "workeroutput", {})
        if "knockbridge_mistakes" in output:
            from knockbridge.harness.insight.mistakes import Mistake

            found, notes = output["knockbridge_mistakes"]
            for mistake in found:
                self.observation.mistakes.add(Mistake(*mistake))
            for note in notes:
                self.observation.mistakes.note(note)
        if "knockbridge_counts" in output:
            from knockbridge.harness.insight.coverage import Coverage
            from knockbridge.harness.insight.coverage.listings import Listing

            theirs = Coverage()
            files, theirs._chains = output["knockbridge_counts"]
            for anchor, file, lines, branches, listing in files:
                name = file if anchor is None else str(self._anchors()[anchor] / file)
                theirs.counts[name] = lines
                if branches is not None:
                    theirs.branches[name] = branches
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
        if not (self.observation.counting or self.observation.find_mistakes):
            return
        from knockbridge.disk.errors import InputError

        if hasattr(self._config, "workeroutput"):
            self._send(self._config.workeroutput)
        elif not self._config.option.collectonly:
            try:
                self._summary, enough = self.observation.report()
            except (InputError, OSError) as error:
                self._summary, enough = f"{self._option_that_wrote(error)}: {error}", False
            if not enough and session.exitstatus == pytest.ExitCode.OK:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _option_that_wrote(self, error: Exception) -> str:
        flame = self.observation.flame
        return "--basic-flame" if flame and (not self.observation.lcov or str(flame) in str(error)) else "--basic-lcov"

    def _send(self, output: dict[str, object]) -> None:
        coverage, mistakes = self.observation.lines, self.observation.mistakes
        branches = coverage.branches
        files = [
            (*self._anchored(file), lines, branches.get(file), tuple(coverage._listings.get(file, ())))
            for file, lines in coverage.counts.items()
        ]
        output["knockbridge_counts"] = files, coverage._chains
        output["knockbridge_mistakes"] = list(map(tuple, mistakes.found)), mistakes.notes

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._summary:
            is_only_basic = not (self.observation.find_mistakes or self.observation.lines.routines)
            terminalreporter.section("BASIC lines" if is_only_basic else "knockbridge")
            terminalreporter.write_line(self._summary)
