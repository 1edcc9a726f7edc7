"""Tells from a BASIC program's text whether it calls machine code, which the count of its lines does not see."""

import re

from knockbridge.disk.basic.program import Line
from knockbridge.disk.basic.tokens import DATA, REM, Dialect
from knockbridge.harness.insight.coverage.counts import IN_DATA, UNMEASURED

_ROMS = {"c64": (range(0xA000, 0xC000), range(0xE000, 0x10000)), "c128": (range(0x4000, 0x10000),)}
_NOT_CODE = re.compile(rb'"[^"]*"?|%s.*|%s(?:"[^"]*"?|[^:"])*| ' % (REM, DATA), re.DOTALL)
_LOADS = ("load", "bload", "dload", "boot")


def mark_for(lines: list[Line], tail: bytes, dialect: Dialect) -> str | None:
    """How its machine code is marked in the counts, or None if it calls none but the ROMs'.

    `tail` is what its file holds behind the lines.
    """
    code = b":".join(_NOT_CODE.sub(b"", line.body) for line in lines)
    tokens = dialect.tokens
    selects_a_bank = "bank" in tokens and re.search(re.escape(tokens["bank"]) + rb"(?!15)", code)
    roms = () if selects_a_bank else _ROMS[dialect.machine]
    targets = re.findall(tokens["sys"] + rb"([^:,]*)", code)
    if tokens["usr"] not in code and all(_is_in(roms, target) for target in targets):
        return None
    loads = any(tokens[word] in code for word in _LOADS if word in tokens)
    pokes_its_data = tokens["read"] in code and tokens["poke"] in code
    return IN_DATA if pokes_its_data and not loads and not tail.strip(b"\0\x1a") else UNMEASURED


def _is_in(roms: tuple[range, ...], target: bytes) -> bool:
    """A target that is not a plain number may be anywhere."""
    number = re.fullmatch(rb"\(?([0-9]{1,5})\)?[A-Z]?\$?", target)  # some of the ROMs' routines read a name behind it
    return number is not None and any(int(number[1]) in rom for rom in roms)
