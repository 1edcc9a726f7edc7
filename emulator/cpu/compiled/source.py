"""Puts the compiled core's Cython source together from the templates beside this file.

This runs while the package is built, so it imports only from this folder, and loads the opcode table by path.
"""

import json
import re
import runpy
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import cases
from .drive_cases import drive_case
from .staging import constants_of

_HERE = Path(__file__).parent
_TEMPLATES = (
    *("head", "arithmetic", "slow_accesses", "stalls"),
    *("code_cache", "decoder", "translator", "dispatcher", "interpreter"),
)

_PIECE_SIZE = 64
_PADDING = 0xCC  # no piece may end in this byte
_NUMBER = 0x7A6B5C4D
_MOST_CROSSINGS = 2  # of indexes into the next page, in one run: each costs a cycle that was not charged at its start
_WIDE_FIELDS = [
    *(("unsigned char*", name) for name in ("memory", "flags", "cache")),
    ("int*", "pages"),
    *(("void*", name) for name in ("bus", "read", "write", "take_stalls")),
    *(("long long", name) for name in ("left", "budget", "polls")),
]
_NARROW_FIELDS = [
    *("pc", "a", "x", "y", "stack", "nz", "carry", "overflow", "masked"),
    *("selector", "irq", "came_back", "base", "address", "unmodified", "last_reader", "repeats", "has_switched"),
    *("stalled_at", "stalled_with", "stalls_alike"),
]
_KINDS = ("IMPLIED", "READS", "WRITES", "MODIFIES", "BRANCHES", "GOES", "CALLS", "RETURNS")


def fast_core_source(substitute: Callable[..., str]) -> str:
    """`substitute` is Tempita's."""
    constants = {"MOST_CROSSINGS": _MOST_CROSSINGS}
    for module in ("bus.py", "stops.py", "opcodes.py"):
        constants |= constants_of(_HERE.parent / module)
    names = runpy.run_path(str(_HERE.parent / "opcodes.py")) | vars(cases)
    pieces = (_HERE / "x86_64.s").read_text(encoding="utf-8")
    names |= {
        "NEVER": constants.pop("NEVER"),  # too large for a C enum
        "constants": constants,
        "indent": _indented,
        "c_strings": _c_strings,
        "assembly": _assembly(pieces, constants),
        "pieces": re.findall(r"^piece (\w+)", pieces, re.MULTILINE),
        "kind_of": lambda opcode: _kind_of(opcode, names["STORES"], names["MODIFIES"]),
        "MODES": sorted({opcode.mode for opcode in names["OPCODES"]}),
        "KINDS": _KINDS,
        "PIECE_SIZE": _PIECE_SIZE,
        "PADDING": _PADDING,
        "NUMBER": _NUMBER,
        "REGISTER_FIELDS": _WIDE_FIELDS + [("unsigned", name) for name in _NARROW_FIELDS],
    }
    return "\n\n".join(substitute(_template(name), **names) for name in _TEMPLATES)


def quick_drive_source(substitute: Callable[..., str]) -> str:
    constants: dict[str, int] = {}
    for module in (
        "cpu/bus.py",
        "cpu/opcodes.py",
        "chips/via.py",
        "drive/hardware/board.py",
        "drive/hardware/c1541.py",
    ):
        constants |= constants_of(_HERE.parents[1] / module)
    names = runpy.run_path(str(_HERE.parent / "opcodes.py")) | vars(cases)
    bodies = []
    for opcode in names["OPCODES"]:
        access = _kind_of(opcode, names["STORES"], names["MODIFIES"])
        bodies.append(drive_case(opcode, cases.operation_of(opcode, names["COMBINED"]), access))
    names |= {
        "NEVER": constants["NEVER"],
        "constants": {name: value for name, value in constants.items() if value < 1 << 31},
        "indent": _indented,
        "drive_switch": cases.switch(names["OPCODES"], bodies),
    }
    return "\n\n".join(substitute(_template(name), **names) for name in ("drive", "arithmetic"))


def _template(name: str) -> str:
    return (_HERE / f"{name}.pyx.in").read_text(encoding="utf-8")


def _indented(text: str, columns: int) -> str:
    return textwrap.indent(text, " " * columns)


def _kind_of(opcode: Any, stores: set[str], modifies: set[str]) -> str:
    if opcode.name in ("JMP", "JSR", "RTS"):
        return {"JMP": "GOES", "JSR": "CALLS", "RTS": "RETURNS"}[opcode.name]
    if opcode.mode in ("imp", "acc", "rel"):
        return "BRANCHES" if opcode.mode == "rel" else "IMPLIED"
    return "WRITES" if opcode.name in stores else "MODIFIES" if opcode.name in modifies else "READS"


def _assembly(pieces: str, shared: dict[str, int]) -> str:
    """The pieces as read-only data, with each constant spelt out, which every assembler takes alike."""
    constants = {"PIECE_SIZE": _PIECE_SIZE, "PADDING": _PADDING, "NUMBER": _NUMBER}
    constants |= {name: shared[name] for name in ("MAP_COUNT", "MOST_CROSSINGS")}
    constants |= {f"AT_{name}": 8 * index for index, (_, name) in enumerate(_WIDE_FIELDS)}
    constants |= {f"AT_{name}": 8 * len(_WIDE_FIELDS) + 4 * index for index, name in enumerate(_NARROW_FIELDS)}
    code = re.sub(r"\w+", lambda word: str(constants.get(word[0], word[0])), re.sub("#.*", "", pieces))
    head = f".pushsection .rodata\n.intel_syntax noprefix\n.balign {_PIECE_SIZE}\nknockbridge_pieces:"
    return f"{head}\n{code}\n.att_syntax\n.popsection"


def _c_strings(text: str) -> str:
    # Escaped twice, as they stand inside a Cython string.
    return "\n".join(json.dumps(f"{line}\n").replace("\\", "\\\\") for line in text.splitlines() if line.strip())
