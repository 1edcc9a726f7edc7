"""Tokenizing one typed line, as the machine does it.

A typed line is a string. An ASCII letter is a letter whose case is still as the author wrote it, any other character
below 256 is that PETSCII code, and `RAW + n` is the byte n, to be stored as it is.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from knockbridge.disk.basic.tokens import DATA, DIALECTS, REM, THEN, Dialect
from knockbridge.disk.petscii import PI

RAW = 0x100
_SMALL = "abcdefghijklmnopqrstuvwxyz"
_CAPITALS = _SMALL.upper()
_SHIFTED_LETTERS = bytes(range(0xC1, 0xDB)).decode("latin-1")
_FOLDED = str.maketrans(_CAPITALS + _SHIFTED_LETTERS, _SMALL * 2)
_RAW_BYTES = {RAW + code: code for code in range(256)}
_UNSHIFTED = _RAW_BYTES | str.maketrans(_SMALL, _CAPITALS)
_BY_CASE = _UNSHIFTED | str.maketrans(_CAPITALS, _SHIFTED_LETTERS)


class Case(NamedTuple):
    """What the capitals in a line mean."""

    capital_keywords: bool = False
    shifted_in_strings: bool = True


class Keyword(NamedTuple):
    word: str
    length: int
    abbreviated: bool = False


@cache
def _by_initial(machine: str) -> dict[str, list[str]]:
    words: dict[str, list[str]] = {}
    for word in DIALECTS[machine].tokens:
        words.setdefault(word[0], []).append(word)
    return words


def keyword_at(typed: str, at: int, dialect: Dialect) -> Keyword | None:
    """The keyword that the machine finds here. A shifted letter after its first letters stands for the rest."""
    if typed[at] == "?":
        return Keyword("print", 1, True)
    words = _by_initial(dialect.machine).get(typed[at].lower()) if typed[at] <= "z" else None
    if not words:
        return None
    ahead = typed[at : at + 10]
    folded = ahead.translate(_FOLDED)
    shift = 0 if ahead == folded else _shifted_letter(ahead, folded)
    for word in words:
        if 0 < shift < len(word) - 1 and word.startswith(folded[: shift + 1]):
            return Keyword(word, shift + 1, True)
        if folded.startswith(word):
            return Keyword(word, len(word))
    return None


def _shifted_letter(typed: str, folded: str) -> int:
    """Its index, or 0. A capital is a shifted letter only after small ones, as in pO; a graphic always is."""
    first = next((at for at in range(1, len(typed)) if typed[at] != folded[at]), 0)
    if not first or (typed[:first].islower() and typed[first].isascii()):
        return first
    return next((at for at, character in enumerate(typed) if character in _SHIFTED_LETTERS), 0)


def stored_text(typed: str, shifted: bool) -> bytes:
    """The bytes of a string or a remark."""
    return typed.translate(_BY_CASE if shifted else _UNSHIFTED).encode("latin-1")


def crunch(typed: str, dialect: Dialect, case: Case, warn: Callable[[str], None]) -> tuple[bytes, list[int]]:
    """The stored line, and where in it each statement starts. `warn` is told of each guess."""
    stored = bytearray()
    starts = [0]
    in_data = False
    at = 0
    while at < len(typed):
        character = typed[at]
        if character == '"':
            end = typed.find('"', at + 1) + 1 or len(typed)
            stored += stored_text(typed[at:end], case.shifted_in_strings)
            at = end
        elif not in_data and (keyword := _keyword(typed, at, dialect, case, warn)):
            token = dialect.tokens[keyword.word]
            stored += token
            at += keyword.length
            in_data = token == DATA
            if token == REM:
                is_prose = not case.capital_keywords or re.search("[a-z]", typed[at:]) is not None
                stored += stored_text(typed[at:], case.shifted_in_strings and is_prose)
                break
            if (token == THEN or keyword.word == "else") and not typed[at:].lstrip()[:1].isdigit():
                starts.append(len(stored))
        else:
            stored += _plain(character, case, warn)
            at += 1
            if character == ":":
                in_data = False
                starts.append(len(stored))
    starts = [len(stored) - len(stored[start:].lstrip(b" ")) for start in starts]
    return bytes(stored), [start for start in starts if stored[start : start + 1].strip(b":")]


def _keyword(typed: str, at: int, dialect: Dialect, case: Case, warn: Callable[[str], None]) -> Keyword | None:
    keyword = keyword_at(typed, at, dialect)
    if keyword is None:
        # Where capitals are the unshifted letters, a small letter is sometimes meant as the shifted one.
        inverse = re.match("[A-Z]+[a-z](?![a-z])", typed[at : at + 10]) if case.capital_keywords else None
        if inverse and (keyword := keyword_at(inverse[0].swapcase(), 0, dialect)):
            warn(f"{inverse[0]} is taken as short for {keyword.word.upper()}")
        return keyword
    spelling = typed[at : at + len(keyword.word)]
    if keyword.abbreviated:
        # fOr=1 and dEfna(x) are commonly meant as the machine reads them.
        if spelling.lower() == keyword.word and len(spelling) > keyword.length and keyword.word not in ("for", "def"):
            rest = spelling[keyword.length :]
            warn(f"the machine reads {spelling} as short for {keyword.word.upper()}, followed by {rest!r}")
    elif spelling != (keyword.word.upper() if case.capital_keywords else keyword.word):
        warn(f"{spelling} is not in the case of the other keywords; it is taken as {keyword.word.upper()}")
    return keyword


def _plain(character: str, case: Case, warn: Callable[[str], None]) -> bytes:
    if character == "\t":
        return b" "
    if 0x80 <= ord(character) < PI:
        warn(f"outside quotes the machine drops the shifted character {{${ord(character):02x}}}")
        return b""
    if "A" <= character <= "Z" and not case.capital_keywords:
        warn(f"outside quotes the machine would drop a shifted {character}; it is taken as unshifted")
    return stored_text(character, shifted=False)
