"""A mismatch, as a person needs it: in words, as a script that replays it, and as a picture."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from knockbridge.disk.errors import InputError
from knockbridge.harness.check.cells import Difference
from knockbridge.harness.check.protocol import Input
from knockbridge.harness.screens.screen import Screen
from knockbridge.harness.screens.store import store
from knockbridge.harness.scripts.syntax import quote

if TYPE_CHECKING:
    from PIL.Image import Image

_ROWS_TOLD = 3
_WORDS_PER_LINE = 16
_NOUNS = {"press": "key", "joy": "joystick"}


@dataclass(frozen=True)
class Mismatch:
    game: str
    machine: str
    program: str
    sequence: int
    hand: int
    last_input: Input | None
    problem: str
    inputs: list[Input]
    expected: Screen
    picture: "Image"

    def __str__(self) -> str:
        given = self.last_input
        when = f'after {_NOUNS.get(given.verb, given.verb)} "{given.word}"' if given else "at the start"
        where = f"sequence {self.sequence}, hand {self.hand}, " if self.hand else ""
        return f"{self.game}, {where}{when}: {self.problem}"


def describe(difference: Difference) -> str:
    rows = (difference, *difference.others)
    told = [f"{row.subject}\n  expected  {row.expected.rstrip()}\n  actual    {row.actual.rstrip()}" for row in rows]
    untold = [f"and {len(told) - _ROWS_TOLD} more"] if len(told) > _ROWS_TOLD else []
    return "\n".join(told[:_ROWS_TOLD] + untold)


def script_lines(inputs: list[Input]) -> Iterator[str]:
    for verb, group in groupby(inputs, key=lambda given: given.verb):
        words = [quote(given.word) if verb == "type" else given.word for given in group]
        per_line = _WORDS_PER_LINE if verb in _NOUNS else 1
        for start in range(0, len(words), per_line):
            yield " ".join((verb, *words[start : start + per_line]))


def write_report(mismatch: Mismatch, script: Path, disk: Path | None, flags: list[str]) -> str:
    """Writes the script, the screen that it expects and the picture. `flags` are those that `replay` needs too."""
    picture = script.with_suffix(".png")
    try:
        _write_files(mismatch, script, picture, disk)
    except (OSError, InputError) as error:
        return f"{mismatch}\nno script and no picture: {error}"
    return f"{mismatch}\nreplay: {shlex.join(['knockbridge', 'replay', str(script), *flags])}    picture: {picture}"


def _write_files(mismatch: Mismatch, script: Path, picture: Path, disk: Path | None) -> None:
    store(mismatch.expected, script.with_suffix(".screens") / "expected.screen")
    mismatch.picture.save(picture)
    lines = (
        *(f"# {line}" for line in str(mismatch).split("\n")),
        f"machine {mismatch.machine}",
        f"disk {'games' if disk is None else quote(str(disk.resolve()))}",
        f"run {quote(mismatch.program)}",
        *script_lines(mismatch.inputs),
        "screen expected",
    )
    script.write_text("\n".join(lines) + "\n", encoding="utf-8")
