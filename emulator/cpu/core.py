"""What the two cores have in common, besides the exact CPU that both are built on."""

import os
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from knockbridge.emulator.cpu.bus import Bus
    from knockbridge.emulator.cpu.exact import ExactCpu

REGISTERS = ("pc", "a", "x", "y", "sp", "p")

# Why a core stopped.
GOING_ON = 0  # for no reason but the time
AT_TRAP = 1  # it has jumped to a trapped place
JAMMED = 2  # it stands on an opcode that halts the processor
STRAYED = 3  # code in RAM has gone to a place in ROM that is not kept for it
AT_BREAKPOINT = 4

NO_LEVEL = -1  # as a core's `return_level`

# Programs set these vectors, so a jump through one counts as theirs, even where the ROM makes it.
FIRST_VECTOR = 0x0200
LAST_VECTOR = 0x03FF


def default_core() -> str:
    return "fast" if find_spec("knockbridge.emulator.cpu.fast_core") else "py65"


def make_core(name: str, bus: "Bus") -> "ExactCpu":
    if name == "fast":
        from knockbridge.emulator.cpu.fast_core import FastCore

        return FastCore(bus, translate=not os.environ.get("KNOCKBRIDGE_INTERPRET"))
    from knockbridge.emulator.cpu.py65_core import Py65Core

    return Py65Core(bus)
