"""Short names for the variables."""

import string
from collections import Counter
from collections.abc import Iterator

from knockbridge.disk.basic.labelled.lexer import Kind, Origin, Token, at
from knockbridge.disk.basic.labelled.parser import Simple
from knockbridge.disk.basic.labelled.statements import depths
from knockbridge.disk.basic.tokens import C128, Dialect

_SETTING_STATEMENTS = ("read", "input", "input#", "get", "dim", "rreg", "sshape", "sprsav")
_RESERVED = {*C128.tokens, *C128.system_variables}
_LETTERS = string.ascii_lowercase
_SHORT_NAMES = [*_LETTERS, *(a + b for a in _LETTERS for b in _LETTERS + string.digits if a + b not in _RESERVED)]


def _variables(tokens: list[Token], dialect: Dialect) -> Iterator[tuple[int, str]]:
    """Each variable's index and full name, such as `hand(` or `fn value(`: BASIC keeps those kinds apart."""
    for index, token in enumerate(tokens):
        if token.kind is Kind.NAME:
            name = f"{token.text}(" if at(tokens, index + 1).word == "(" else token.text
            if name not in dialect.system_variables:
                yield index, f"fn {name}" if at(tokens, index - 1).word == "fn" else name


def _parts(name: str) -> tuple[str, str, str]:
    bare = name.removeprefix("fn ")
    stem = bare.rstrip("$%(")
    return name.removesuffix(bare), stem, bare.removeprefix(stem)


def _sets(tokens: list[Token], index: int) -> bool:
    word = tokens[0].word
    if word in _SETTING_STATEMENTS:
        return depths(tokens)[index] == 0
    return index == 0 or (word == "for" and index == 1) or (word == "def" and index <= 4)


def shorten(statements: list[Simple], dialect: Dialect) -> tuple[dict[str, str], list[str]]:
    """Rename the variables in place. Returns the short name of each, and warnings about those that are never set."""
    uses: Counter[str] = Counter()
    first_use: dict[str, Origin] = {}
    are_set = set()
    for statement in statements:
        for index, name in _variables(statement.tokens, dialect):
            uses[name] += 1
            first_use.setdefault(name, statement.origin)
            if _sets(statement.tokens, index):
                are_set.add(name)

    short = _allocate([name for name, _ in uses.most_common()], first_use)
    for statement in statements:
        for index, name in list(_variables(statement.tokens, dialect)):
            statement.tokens[index] = Token(Kind.NAME, short[name].removeprefix("fn ").removesuffix("("))
    unset = [name for name in first_use if name not in are_set]
    return short, [f"{first_use[name]}: {name.replace('(', '()')} is read but never set" for name in unset]


def _allocate(names: list[str], first_use: dict[str, Origin]) -> dict[str, str]:
    kinds: dict[tuple[str, str], list[str]] = {}
    for name in names:
        prefix, _, suffix = _parts(name)
        kinds.setdefault((prefix, suffix), []).append(name)
    short = {}
    for (prefix, suffix), group in kinds.items():
        if len(group) > len(_SHORT_NAMES):
            raise first_use[group[-1]].error(f"BASIC has names for only {len(_SHORT_NAMES)} variables of one kind")
        free = dict.fromkeys(_SHORT_NAMES)
        for rank, name in enumerate(group):
            # A name keeps its first letters where it can, so that a listing can still be followed.
            wish = _parts(name)[1][: 1 if rank < len(_LETTERS) else 2]
            chosen = wish if wish in free else next(iter(free))
            del free[chosen]
            short[name] = prefix + chosen + suffix
    return short
