"""Working out what a listing's capitals mean.

With keywords in small letters, capitals are shifted. With keywords in capitals they are unshifted, except in strings
if the author also uses small letters there.
"""

import re
from collections.abc import Callable

from knockbridge.disk.basic.crunch import Case
from knockbridge.disk.basic.tokens import C64

_SMALL, _CAPITAL = re.compile("[a-z]"), re.compile("[A-Z]")
_WORDS = "|".join(word.rstrip("#($") for word in C64.tokens if word[0].isalpha())
_KEYWORD = f"(?i:{_WORDS})|[a-z][A-Z](?![A-Z])"
_ENOUGH_TO_TELL = 80


def _leaning(typed: str) -> int:
    """Positive if most keywords of the line are in capitals, negative if in small letters or abbreviated."""
    code = re.sub(r"(?i)(?<=rem).*|(?<=data)[^:]*", "", re.sub(r'"[^"]*"?', ":", typed))
    words = re.findall(_KEYWORD, code[:_ENOUGH_TO_TELL])
    return sum(1 if word[0].isupper() else -1 for word in words)


def cases_of(lines: list[str], warn: Callable[[int, str], None]) -> list[Case]:
    """How to read each typed line. `warn` is told the index of a line and the guess made there."""
    if not any(map(_CAPITAL.search, lines)):
        return [Case()] * len(lines)
    if not any(map(_SMALL.search, lines)):
        return [Case(capital_keywords=True, shifted_in_strings=False)] * len(lines)
    leanings = [_leaning(line) for line in lines]
    usual = sum(leanings) or -1
    capitals = [(leaning or usual) > 0 for leaning in leanings]
    if len(set(capitals)) > 1:
        warn(capitals.index(usual < 0), "keywords are in both cases; each line is read in the case of its own")

    strings = [(at, text) for at, line in enumerate(lines) if capitals[at] for text in _strings(line)]
    shifted = any(_SMALL.search(text) for _, text in strings)
    shouted = [at for at, text in strings if _CAPITAL.search(text) and not _SMALL.search(text)]
    if shifted and shouted:
        warn(shouted[0], "these capitals are taken as shifted, because other strings have small letters")
    return [Case(capital, shifted or not capital) for capital in capitals]


def _strings(typed: str) -> list[str]:
    pieces = re.findall(r'(?i)"[^"]*"?|rem.*', typed)
    return [piece for piece in pieces if piece[0] == '"']
