"""The pytest plugin. Every pytest run loads it, so it imports the rest of knockbridge only when a test needs it."""

import re
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pluggy
import pytest

if TYPE_CHECKING:
    from knockbridge.harness.driver.commodore import C64, C128

# To pass over one of these in silence would give a wrong result.
_OPTIONS_THAT_NEED_THE_HOOKS = (
    *("knockbridge_backend", "knockbridge_roms", "knockbridge_mistakes"),
    *("basic_lcov", "basic_flame", "basic_fail_under"),
)


def pytest_addoption(parser: "pytest.Parser") -> None:
    add = parser.getgroup("knockbridge", "Commodore 64 and 128 programs").addoption
    add("--knockbridge-backend", choices=("fast", "py65", "vice"), help="What runs the machines.")
    add("--knockbridge-roms", metavar="DIR", help="A folder of ROMs as in VICE, or `ours`.")
    add("--knockbridge-traces", metavar="DIR", default="failures", help="Where failed tests' traces go.")
    add("--knockbridge-gifs", metavar="DIR", help="Film each test into this folder.")
    add("--update-screens", action="store_true", help="Store each screen that is new or differs.")
    add("--knockbridge-mistakes", action="store_true", help="Fail on mistakes that a real machine hides.")
    add(*_both_names("coverage"), action="store_true", help="Show which source lines ran.")
    add(*_both_names("profile"), action="store_true", help="Show which lines and routines took the most cycles.")
    add(*_both_names("flame"), metavar="FILE", help="Write the cycles of each chain of calls, for speedscope.")
    add(*_both_names("lcov"), metavar="FILE", help="Write coverage as LCOV.")
    add(*_both_names("fail-under"), metavar="PERCENT", type=float, help="Fail if fewer lines ran.")
    add("--basic-only", action="store_true", help="Judge the BASIC lines, though they call machine code.")
    add("--basic-source", metavar="FILE", action="append", default=[], help="The source of a program on a disk.")
    parser.addini("knockbridge_scripts", "The files that are keystroke scripts.", type="args", default=["*.keys"])


def _both_names(option: str) -> tuple[str, str]:
    return f"--basic-{option}", f"--knockbridge-{option}"


def pytest_configure(config: "pytest.Config") -> None:
    if reason := _reason_to_stand_aside():
        if any(value for name, value in vars(config.option).items() if name in _OPTIONS_THAT_NEED_THE_HOOKS):
            raise pytest.UsageError(reason)
        if not hasattr(config, "workerinput"):
            print(reason, file=sys.stderr)
        return
    from knockbridge.harness.pytest_plugin.machine_host import MachineHost
    from knockbridge.harness.pytest_plugin.marker import MachineMarker
    from knockbridge.harness.pytest_plugin.reports import Reports

    config.pluginmanager.register(MachineMarker(config), "knockbridge-marker")
    reports = Reports(config)
    config.pluginmanager.register(reports, "knockbridge-reports")
    config.pluginmanager.register(MachineHost(config, reports.observation), "knockbridge-machines")


def _reason_to_stand_aside() -> str | None:
    """A project that has nothing to do with knockbridge may share its environment, and must go on working."""
    if _release(pytest.__version__) >= (7, 0) and _release(pluggy.__version__) >= (1, 2):
        return None
    found = f"pytest {pytest.__version__} with pluggy {pluggy.__version__}"
    return f'knockbridge: its plugin is off, as {found} is too old for it: pip install --upgrade "pytest>=8"'


def _release(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"[0-9]+", version)[:2]))


@pytest.fixture
def c64() -> Iterator["C64"]:
    """A fresh Commodore 64 at its READY prompt."""
    from knockbridge.harness.driver.commodore import C64

    _refuse_without_the_plugin()
    with C64() as machine:
        yield machine


@pytest.fixture
def c128() -> Iterator["C128"]:
    """A fresh Commodore 128 at its READY prompt."""
    from knockbridge.harness.driver.commodore import C128

    _refuse_without_the_plugin()
    with C128() as machine:
        yield machine


def _refuse_without_the_plugin() -> None:
    if reason := _reason_to_stand_aside():
        pytest.fail(reason, pytrace=False)
