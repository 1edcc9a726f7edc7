"""Looks after the scripts and machines of one pytest run, and gathers their traces, from xdist's workers too."""

import os
import re
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakSet

import pytest

from knockbridge.harness import hosting
from knockbridge.harness.insight.observation import Observation
from knockbridge.harness.insight.trace_files import numbered_pages, remove_page, write_page

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver
    from knockbridge.harness.driver.journal import Journal
    from knockbridge.harness.insight.trace import Trace

_MOST_TRACES = 3  # for one test: those of the machines that it used last
_HARNESS = Path(__file__).parents[1]


class MachineHost:
    def __init__(self, config: pytest.Config, observation: Observation) -> None:
        self._config = config
        self._observation = observation
        option = config.option
        self.backend: str | None = option.knockbridge_backend
        roms = option.knockbridge_roms
        self.roms: Path | str | None = roms if roms in (None, "ours") else self._path(roms)
        self.traces = self._path(option.knockbridge_traces)
        self._test: pytest.Item | None = None
        self._films = 0
        self._used: dict[Trace, Journal] = {}  # by this test, the latest last
        self._has_fallen_back = False  # on py65, here or on a worker
        self._pages: set[Path] = set()  # written in this run
        self._open: WeakSet[Driver] = WeakSet()

    def _path(self, name: str) -> Path:
        return self._config.invocation_params.dir / name

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if not any(file_path.match(pattern) for pattern in self._config.getini("knockbridge_scripts")):
            return None
        # `check` leaves scripts there that are known to fail.
        if file_path.parent == self.traces and not parent.session.isinitpath(file_path):
            return None
        from knockbridge.harness.pytest_plugin.scripts import ScriptFile

        return ScriptFile.from_parent(parent, path=file_path)

    def adopt(self, driver: "Driver") -> None:
        from knockbridge.emulator.cpu.core import default_core
        from knockbridge.harness.insight.trace import Trace

        self._has_fallen_back |= not self.backend and driver.backend.name == "py65" and default_core() == "py65"
        gifs = self._config.option.knockbridge_gifs
        trace, journal = Trace(driver), driver.journal
        self._use(trace, journal)
        driver.step_observers.append(lambda _: self._use(trace, journal))
        self._open.add(driver)
        self._prepare(driver)
        self._films += 1
        name = _file_name(self._test.nodeid if self._test else "", self._films)
        gif = self._path(gifs) / f"{name}.gif" if gifs else None
        driver.cleanup.enter_context(self._observation.attached_to(driver, gif))

    def _use(self, trace: "Trace", journal: "Journal") -> None:
        self._used.pop(trace, None)
        self._used[trace] = journal
        if len(self._used) > _MOST_TRACES:
            del self._used[next(iter(self._used))]

    def _prepare(self, driver: "Driver") -> None:
        from knockbridge.harness.screens.store import ScreenStore

        if test := self._test:
            update = self._config.option.update_screens
            driver.screens = ScreenStore(test.path.with_suffix(".screens"), update, "--update-screens")
            driver.pictures_stem = self.traces / _file_name(test.nodeid)
            driver.folders = (test.path.parent, self._config.rootpath)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        self._test, self._films = item, 0
        for driver in self._open:  # one from a fixture of wider scope
            self._prepare(driver)
        outer, hosting.host = hosting.host, self
        try:
            return (yield)
        finally:
            hosting.host = outer
            self._used.clear()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        if call.excinfo and self._used and not self._config.option.fulltrace:
            _hide_our_frames(call.excinfo)
        report = yield
        if self._has_fallen_back:
            report.knockbridge_has_fallen_back = True
        if report.failed and call.excinfo and self._used:
            from knockbridge.harness.insight.trace import summary_of

            for note in filter(None, (journal.take_note() for journal in self._used.values())):
                _add_to_failure(report, note, "note")  # a plain `assert` has not told it
            # The page travels in the report, so that a remote worker's arrives where pytest was started.
            failure = summary_of(call.excinfo.value)
            report.knockbridge_traces = [trace.html(item.nodeid, failure) for trace in self._used]
        return report

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        """The traces of the test's last run are out of date, whether or not it fails again."""
        if not hasattr(self._config, "workerinput"):
            for page in self._free_pages(nodeid):
                if not remove_page(page):
                    break

    def _free_pages(self, test_id: str) -> Iterator[Path]:
        """A test may fail several times: in subtests, and again as its fixtures end."""
        return (page for page in numbered_pages(self.traces, _file_name(test_id)) if page not in self._pages)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if hasattr(self._config, "workerinput"):
            return
        self._has_fallen_back |= vars(report).pop("knockbridge_has_fallen_back", False)
        for html in vars(report).pop("knockbridge_traces", ()):
            page = next(self._free_pages(report.nodeid))
            self._pages.add(page)
            try:
                write_page(page, html)
            except OSError as error:
                _add_to_failure(report, f"none: {page}: {error.strerror}")
            else:
                _add_to_failure(report, os.path.relpath(page) if page.is_relative_to(Path.cwd()) else str(page))

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        """pytest shows what was logged only for a test that fails."""
        if self._has_fallen_back:
            from knockbridge.harness.backends.choose import FALLBACK_NOTICE

            terminalreporter.write_line(FALLBACK_NOTICE, yellow=True)


def _hide_our_frames(excinfo: pytest.ExceptionInfo[BaseException]) -> None:
    """A failure or a refusal is about the test's own line. Any other exception from here is our fault, and shows."""
    from knockbridge.disk.errors import InputError
    from knockbridge.harness.failures import Failure

    if not isinstance(excinfo.value, Failure | InputError):
        return
    last, depth = excinfo.tb, 1
    while last.tb_next and not _is_the_drivers(Path(last.tb_next.tb_frame.f_code.co_filename)):
        last, depth = last.tb_next, depth + 1
    last.tb_next = None
    excinfo.traceback = excinfo.traceback[:depth]


def _is_the_drivers(file: Path) -> bool:
    return file.parent in (_HARNESS / "driver", _HARNESS / "debugging", _HARNESS / "scripts")


def _add_to_failure(report: pytest.TestReport, text: str, title: str = "trace") -> None:
    """In the failure's own text, so that JUnit's file has it too."""
    if hasattr(report.longrepr, "addsection"):
        report.longrepr.addsection(f"knockbridge {title}", text)  # type: ignore[union-attr]
    else:
        report.longrepr = f"{report.longrepr}\n{title}: {text}"


def _file_name(test_id: str, number: int = 1) -> str:
    """Readable, and with a checksum where two tests might otherwise share it."""
    name, suffix = re.sub(r"/|::", "-", test_id), f"-{number}" if number > 1 else ""
    if re.fullmatch(r"\w[\w.-]{0,120}", name, re.ASCII):
        return name + suffix
    from zlib import crc32

    checksum = crc32(test_id.encode(errors="replace"))
    return f"{re.sub(r'[^A-Za-z0-9_.-]+', '-', name)[:100].strip('.-')}-{checksum:08x}{suffix}"
