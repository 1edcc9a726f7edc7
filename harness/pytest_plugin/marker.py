"""`@pytest.mark.machine(video="ntsc")`: the settings of the machines that a test makes."""

import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any

import pytest

from knockbridge.harness import hosting


class MachineMarker:
    def __init__(self, config: pytest.Config) -> None:
        config.addinivalue_line("markers", 'machine(**settings): those of its C64 or C128, such as video="ntsc"')

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, request: pytest.FixtureRequest) -> Generator[None, object, object]:
        """A fixture of a wider scope goes by the markers of its class or module, not by those of its first test."""
        with _hosting(_settings_of(request.node)):
            return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, object, object]:
        settings = _settings_of(item)
        if settings:
            _check_fixtures(item, settings)
        with _hosting(settings):
            return (yield)


def _settings_of(node: Any) -> dict[str, object]:
    """The closest marker has the last word. One with no keyword is another project's marker of the same name."""
    return {name: value for mark in [*node.iter_markers("machine")][::-1] for name, value in mark.kwargs.items()}


@contextmanager
def _hosting(settings: dict[str, object]) -> Iterator[None]:
    outer, hosting.settings = hosting.settings, settings
    try:
        yield
    finally:
        hosting.settings = outer


def _check_fixtures(item: pytest.Item, settings: dict[str, object]) -> None:
    """A machine that was made before the test must not stand in for the one that the test asks for."""
    commodore = sys.modules.get("knockbridge.harness.driver.commodore")
    for fixture, machine in getattr(item, "funcargs", {}).items():
        if commodore and isinstance(machine, commodore.Commodore):
            wanted = type(machine.settings).of(settings)
            for name in settings:
                if (actual := getattr(machine.settings, name)) != getattr(wanted, name):
                    cause = f"the fixture {fixture!r} gives a machine with {name}={actual!r}"
                    pytest.fail(f"the test is marked with {name}={settings[name]!r}, but {cause}", pytrace=False)
