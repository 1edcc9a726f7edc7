"""Finds a symbol by any of the ways in which a user may spell its name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from knockbridge.disk.errors import InputError, one_line
from knockbridge.harness.symbols.records import Symbol

_PROG8_PREFIX = r"(?:^|(?<=\.))p8[a-z]?_"
_MOST_OFFERED = 5


class UnknownName(InputError, KeyError):
    """It is a `KeyError` too, as `Symbols` is a mapping."""

    def __str__(self) -> str:
        return one_line(self.args[0])


def dotted(name: str) -> str:
    """Assemblers join scopes with `::`, `:` or `.`, and any of these will do."""
    return re.sub(r"[:.]+", ".", name).strip(".")


def as_in_source(name: str) -> str:
    """Without what a compiler put in front: cc65 makes `_lives` of `lives`, and prog8 makes `p8v_lives`."""
    return re.sub(rf"{_PROG8_PREFIX}|(?:^|(?<=\.))_(?!_)", "", name)


def _with_fewer_scopes(name: str) -> Iterator[str]:
    while name := name.partition(".")[2]:
        yield name


class NameIndex:
    """A name as the file has it comes first, then as its source has it, then without some of its scopes."""

    def __init__(self, symbols: Iterable[Symbol]) -> None:
        self._tiers: list[dict[str, list[Symbol]]] = [defaultdict(list) for _ in range(3)]
        exact, plain, shortened = self._tiers
        for symbol in symbols:
            spellings = {symbol.name, as_in_source(symbol.name)}
            exact[symbol.name].append(symbol)
            plain[as_in_source(symbol.name)].append(symbol)
            for name in spellings:
                if symbol.module:
                    plain[f"{symbol.module}.{name}"].append(symbol)
                for short in _with_fewer_scopes(name):
                    shortened[short].append(symbol)

    def full_names(self) -> Iterable[str]:
        return self._tiers[0].keys()

    def candidates(self, name: str) -> list[Symbol]:
        """One for each place that the name may mean."""
        name = dotted(name)
        found = next((tier[name] for tier in self._tiers if name in tier), [])
        return list({(symbol.value, symbol.bank, symbol.drive): symbol for symbol in reversed(found)}.values())[::-1]

    def nearest(self, name: str) -> list[str]:
        from difflib import get_close_matches

        spellings = {spelling.lower(): spelling for tier in reversed(self._tiers) for spelling in tier}
        return [spellings[close] for close in get_close_matches(dotted(name).lower()[:200], spellings, 3)]


def ambiguity(name: str, candidates: list[Symbol]) -> InputError:
    names = [symbol.name for symbol in candidates]
    choices = [
        f"{symbol.module}.{symbol.name}" if symbol.module and names.count(symbol.name) > 1 else symbol.name
        for symbol in candidates
    ]
    offered = [f"{choice} (${symbol.value:04X})" for choice, symbol in zip(choices, candidates, strict=True)]
    rest = f" and {len(offered) - _MOST_OFFERED} more" if len(offered) > _MOST_OFFERED else ""
    return InputError(f'"{name}" may mean {", ".join(offered[:_MOST_OFFERED])}{rest}')
