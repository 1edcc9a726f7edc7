"""Reads a keystroke script into steps: one a line, a verb and its words."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from knockbridge.disk.basic.text import unmarked_utf_16
from knockbridge.disk.errors import InputError
from knockbridge.disk.formats.foreign import refuse_foreign

VERSION = 1
MOST_BYTES = 10_000_000
LONGEST_LINE = 20_000

_WORD = re.compile(
    r"""\s*+(?:(?:\#.*)?$
    | (?: "(?P<quoted>(?:\\.|[^"\\])*+)" | [“„](?P<curly>[^”“]*+)[”“] | ['‘](?P<single>[^'’]++)['’] ) (?=\s|\#|$)
    | (?P<bare>'(?=\s|$)|[^\s"“„'‘][^\s"“]*+) (?=\s|$) )""",
    re.VERBOSE,
)
_ESCAPES = {"r": "\r", "n": "\r", '"': '"', "\\": "\\"}


class Step(NamedTuple):
    place: str  # file and line
    verb: str
    words: list[str]


def read_steps(data: bytes, name: str) -> Iterator[Step]:
    """One at a time, so that a long script takes no more memory than its bytes."""
    refuse_foreign(data, name, "a script")
    encoding = _encoding(data)
    if not encoding.startswith("utf-16") and 0 in data:
        raise InputError(f"{name}: this is not text, so it is not a script")
    text = io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace")
    is_first = True
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), start=1):
        place = f"{name}:{number}"
        if not (words := _words(line.rstrip("\n\x1a").lstrip("\ufeff"), place)):
            continue
        step = Step(place, words[0].lower(), words[1:])
        if re.match(r"(?i)\W*wait\s+[0-9.]+\s*(#|$)", line):
            raise InputError(f'{place}: write `advance {words[1]:.9}` for seconds, or `wait "{words[1]:.9}"` for text')
        if step.verb != "version" or not is_first:
            yield step
        elif step.words != [str(VERSION)]:
            raise InputError(f"{place}: this knockbridge reads scripts of version {VERSION} only")
        is_first = False


def _encoding(data: bytes) -> str:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return "utf-16"
    if unmarked := unmarked_utf_16(data):
        return unmarked
    if data.isascii():
        return "ascii"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _words(line: str, place: str) -> list[str]:
    if len(line) > LONGEST_LINE:
        raise InputError(f"{place}: the line is too long (over {LONGEST_LINE:,} characters)")
    words: list[str] = []
    position = 0
    while found := _WORD.match(line, position):
        if not found.lastgroup:
            return words
        words.append(re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[0]), found[found.lastgroup]))
        position = found.end()
    raise InputError(f'{place}: a quote is not closed, or needs a space beside it; inside text, write it as \\"')


def quote(text: str) -> str:
    """Text as one word of a script."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\r", "\\r").replace("\n", "\\r") + '"'
