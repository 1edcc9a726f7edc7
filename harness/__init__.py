"""Driving a Commodore program and judging its screens. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from knockbridge.disk.errors import InputError
    from knockbridge.harness.driver.commodore import C64, C128, Commodore
    from knockbridge.harness.driver.expect import expect
    from knockbridge.harness.failures import BasicError, Failure, MachineHalted, TimeLimit, Unsupported
    from knockbridge.harness.insight.coverage import Coverage
    from knockbridge.harness.insight.mistakes import Mistakes
    from knockbridge.harness.screens.region import Region
    from knockbridge.harness.screens.screen import Screen
    from knockbridge.harness.scripts.replay import replay
    from knockbridge.harness.snapshots.snapshot import Snapshot
    from knockbridge.harness.sound.notes import Note
    from knockbridge.harness.sound.sound import Sound

__all__ = [
    "C64",
    "C128",
    "BasicError",
    "Commodore",
    "Coverage",
    "Failure",
    "InputError",
    "MachineHalted",
    "Mistakes",
    "Note",
    "Region",
    "Screen",
    "Snapshot",
    "Sound",
    "TimeLimit",
    "Unsupported",
    "expect",
    "replay",
]

_HOMES = {
    "driver.commodore": ("C64", "C128", "Commodore"),
    "driver.expect": ("expect",),
    "snapshots.snapshot": ("Snapshot",),
    "failures": ("BasicError", "Failure", "InputError", "MachineHalted", "TimeLimit", "Unsupported"),
    "insight.coverage": ("Coverage",),
    "insight.mistakes": ("Mistakes",),
    "screens.region": ("Region",),
    "screens.screen": ("Screen",),
    "sound.notes": ("Note",),
    "sound.sound": ("Sound",),
    "scripts.replay": ("replay",),
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        # Late, so that the command line and the pytest plugin load only what they use.
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
