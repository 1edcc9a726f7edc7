"""Chooses between the two cores."""

import os
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from knockbridge.emulator.cpu.bus import Bus
    from knockbridge.emulator.cpu.exact import ExactCpu

REGISTERS = ("pc", "a", "x", "y", "sp", "p")


def default_core() -> str:
    return "fast" if find_spec("knockbridge.emulator.cpu.fast_core") else "py65"


def make_core(name: str, bus: "Bus", translate: bool = True) -> "ExactCpu":
    if name == "fast":
        from knockbridge.emulator.cpu.fast_core import FastCore

        return FastCore(bus, translate=translate and not os.environ.get("KNOCKBRIDGE_INTERPRET"))
    from knockbridge.emulator.cpu.py65_core import Py65Core

    return Py65Core(bus)
