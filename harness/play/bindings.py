"""What the user's keys mean to the Commodore, and the help line that says so."""

import re

from knockbridge.disk.basic.program import Program
from knockbridge.disk.errors import InputError
from knockbridge.harness.driver.input import keys
from knockbridge.harness.play.front_end import Help

WARP, MUTE, NEXT_ARROWS = "f9", "f10", "f12"
JOYSTICK_KEYS = {"up": "up", "down": "down", "left": "left", "right": "right", " ": "fire"}

_NAMED = {
    **{name: name for name in ("return", "up", "down", "left", "right", "home", *(f"f{n}" for n in range(1, 9)))},
    "backspace": "del",
    "delete": "del",
    "insert": "inst",
    "shift+home": "clr",
    "shift+return": "shift+return",
    "escape": "stop",
    "end": "stop",
    "pageup": "restore",
    "pagedown": "stop+restore",
}
_NAMED_ON_C128 = _NAMED | {"escape": "esc", "tab": "tab"}

# How a program reads each port: PEEK, BASIC 7.0's JOY, or LDA, LDX, LDY, AND and BIT in machine code.
_READS_PORT = {
    2: re.compile(rb"56320|\xcf *\( *2|[\xad\xae\xac\x2d\x2c]\x00\xdc"),
    1: re.compile(rb"56321|\xcf *\( *1|[\xad\xae\xac\x2d\x2c]\x01\xdc"),
}


def likely_port(program: Program) -> int:
    """The control port that a program seems to read, or 0."""
    return next((port for port, reads in _READS_PORT.items() if reads.search(program.prg)), 0)


def commodore_key(key: str, machine: str, lower_case: bool) -> str | None:
    """The name, as scripts write it, of what to press for one of the user's keys. None if there is no such key."""
    named = _NAMED_ON_C128 if machine == "c128" else _NAMED
    if len(key) == 1:
        # Where the unshifted letters are capitals, a shifted one would give a graphic.
        name = key if lower_case or not key.isascii() else key.lower()
    elif key.startswith("alt+") and len(key) == 5:
        name = f"shift+{key[-1].lower()}" if key[-1].isupper() else f"cbm+{key[-1]}"
    elif key.startswith("ctrl+") and len(key) == 6:
        name = key
    elif (name := named.get(key) or named.get(key.removeprefix("shift+"), "")) == "":
        return None
    try:
        keystroke = keys.for_name(name, machine)
    except InputError:
        return None
    return name if keystroke.keys or keystroke.restore else None


def help_line(machine: str, port: int, warp: bool, muted: bool | None = None) -> Help:
    """`muted` is None where there is no sound."""
    arrows = [("Arrows", f"joystick {port}"), ("Space", "fire")] if port else [("Arrows", "cursor")]
    return (
        ("Ctrl+C", "quit"),
        ("F9", "warp is ON" if warp else "warp"),
        *([] if muted is None else [("F10", "MUTED" if muted else "mute")]),
        *arrows,
        ("F12", "switch arrows"),
        ("End" if machine == "c128" else "Esc", "RUN/STOP"),
        ("PgUp", "RESTORE"),
        ("Alt", "C="),
    )
