"""`Symbols`: from a name to its address, and from an address to its name and source line."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from knockbridge.disk.errors import InputError, printable
from knockbridge.harness.symbols.assembly import number_in
from knockbridge.harness.symbols.names import NameIndex, UnknownName, ambiguity, as_in_source
from knockbridge.harness.symbols.records import BANK_SIZE, Meaning, Span, Symbol
from knockbridge.harness.symbols.sources import source_line

_FARTHEST_OFFSET = 0xFF  # from a label whose size is not known
_HIGHEST_BANK = 0xFF
_PAGE = 0x100


class Place(NamedTuple):
    address: int
    bank: int | None = None  # None where nothing says which


class Symbols(Mapping[str, int]):
    """A program's names with their values: `symbols["table+2"]`. An unknown name is an `InputError`.

    `files` are those that were read, and `warnings` say which of them seem out of date.
    """

    def __init__(
        self,
        symbols: Iterable[Symbol] = (),
        spans: Iterable[Span] = (),
        files: Iterable[str] = (),
        warnings: Iterable[str] = (),
    ) -> None:
        self.all = tuple(symbols)
        self.spans = tuple(spans)
        self.files = tuple(files)
        self.warnings = tuple(warnings)
        self._places: dict[str, Place] = {}  # a test may use one name thousands of times

    def __add__(self, other: "Symbols") -> "Symbols":
        """Those of two programs that are in memory together."""
        return Symbols(self.all + other.all, self.spans + other.spans, self.files + other.files)

    def __repr__(self) -> str:
        return f"<{len(self)} symbols from {', '.join(self.files) or 'no file'}>"

    @cached_property
    def _names(self) -> NameIndex:
        return NameIndex(self.all)

    def __iter__(self) -> Iterator[str]:
        """The full names that have just one value."""
        return (name for name in self._names.full_names() if len(self._names.candidates(name)) == 1)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, expression: str) -> int:
        return self._evaluate(expression)[0]

    def symbol(self, name: str) -> Symbol:
        """All that is known about one name."""
        candidates = self._names.candidates(name)
        if len(candidates) > 1:
            raise ambiguity(name, candidates)
        if candidates:
            return candidates[0]
        if not self.files and not self.all:
            raise UnknownName(f'there is no symbol "{name}", as no symbol file was given or found beside the program')
        nearest = self._names.nearest(name)
        advice = f"; did you mean {' or '.join(nearest)}?" if nearest else ""
        raise UnknownName(f'there is no symbol "{name}" in {" or ".join(self.files)}{advice}')

    def place(self, where: int | str) -> Place:
        """The 16-bit address and the bank that a number or an expression stands for."""
        if not isinstance(where, str):
            return self._find_place(where)
        if where not in self._places:
            self._places[where] = self._find_place(where)
        return self._places[where]

    def _find_place(self, where: int | str) -> Place:
        value, symbol = (where, None) if isinstance(where, int) else self._evaluate(where)
        if symbol and symbol.drive:
            raise InputError(f'"{where}" lies in the memory of drive {symbol.drive}, not of the computer')
        bank, address = divmod(value, BANK_SIZE)
        own_bank = symbol.value // BANK_SIZE if symbol else 0
        if bank != own_bank or not 0 <= bank <= _HIGHEST_BANK:
            raise InputError(f'"{where}" is {value}, which is not an address')
        return Place(address, bank or (symbol.bank if symbol else None))

    def _evaluate(self, expression: str) -> tuple[int, Symbol | None]:
        """Names and numbers joined by + and -. Also gives the first symbol among them."""
        if not isinstance(expression, str):
            raise UnknownName(f"{expression!r} is not a name")
        if self._names.candidates(expression):
            whole = self.symbol(expression)
            return whole.value, whole
        total, first = 0, None
        terms = [term.strip() for term in re.split(r"([+-])", expression)]
        for sign, term in zip(["+", *terms[1::2]], terms[::2], strict=True):
            if not term:
                raise UnknownName(f'"{expression}" is neither a name nor a sum such as "table+2"')
            if (value := number_in(term)) is None:
                symbol = self.symbol(term)
                value, first = symbol.value, first or symbol
            total += value if sign == "+" else -value
        return total, first

    @cached_property
    def _by_address(self) -> list[Symbol]:
        """Of those at one address, the one that names it best comes last."""

        def order(symbol: Symbol) -> tuple[int, ...]:
            is_generated = bool(re.search(r"^__|(^|\.)L[0-9A-F]{4}$", symbol.name))
            return symbol.value % BANK_SIZE, -is_generated, -symbol.meaning.value, -symbol.name.count(".")

        # A small constant is far more often a count than an address.
        placed = (s for s in self.all if not s.drive and (s.meaning is not Meaning.CONSTANT or s.value >= _PAGE))
        return sorted((s for s in placed if 0 <= s.value // BANK_SIZE <= _HIGHEST_BANK), key=order)

    def _at_or_below(self, address: int, bank: int | None) -> Iterator[Symbol]:
        if self.lines_at(address, bank) and not self.line_at(address, bank):
            return iter(())  # which of the overlays is in memory is not known
        end = bisect_right(self._by_address, address, key=lambda symbol: symbol.value % BANK_SIZE)
        nearest_first = (self._by_address[index] for index in reversed(range(end)))
        return (symbol for symbol in nearest_first if _is_in_bank(symbol.value, symbol.bank, bank))

    def name_at(self, address: int, bank: int | None = None) -> str | None:
        """Such as "draw" or "table+2"; None if no name is near."""
        for symbol in self._at_or_below(address, bank):
            offset = address - symbol.value % BANK_SIZE
            if offset <= _reach(symbol):
                return self._shown(symbol) + (f"+{offset}" if offset else "")
        return None

    def is_label(self, address: int) -> bool:
        """Whether a label, and no mere constant, stands at the address or has it within its size."""
        nearest = next(self._at_or_below(address, None), None)
        return bool(nearest and nearest.meaning is Meaning.LABEL and address - nearest.value <= _reach(nearest))

    def _shown(self, symbol: Symbol) -> str:
        plain = as_in_source(symbol.name)
        return plain if [each.value for each in self._names.candidates(plain)] == [symbol.value] else symbol.name

    def routine_at(self, address: int, bank: int | None = None) -> str | None:
        """The innermost procedure or function around the address, where the format says how long they are."""
        for symbol in self._at_or_below(address, bank):
            if symbol.meaning is Meaning.ROUTINE and address < symbol.value % BANK_SIZE + symbol.size:
                return self._shown(symbol)
        return None

    @cached_property
    def _spans_by_page(self) -> dict[int, list[Span]]:
        pages = defaultdict(list)
        for span in sorted(self.spans, key=lambda span: (span.in_macro, span.end - span.start)):
            start = span.start % BANK_SIZE
            for page in range(start // _PAGE, min(start + span.end - span.start - 1, BANK_SIZE) // _PAGE + 1):
                pages[page].append(span)
        return dict(pages)

    def lines_at(self, address: int, bank: int | None = None) -> list[Span]:
        """Every source line that put a byte there: a macro's call before its body, and those of each overlay."""
        return [
            span
            for span in self._spans_by_page.get(address // _PAGE, [])
            if 0 <= address - span.start % BANK_SIZE < span.end - span.start
            and _is_in_bank(span.start, span.bank, bank)
        ]

    def line_at(self, address: int, bank: int | None = None) -> Span | None:
        """The source line of an address. None if there is none, or if it depends on an overlay or an unknown bank."""
        spans = self.lines_at(address, bank)
        return spans[0] if len({(span.segment, span.start // BANK_SIZE) for span in spans}) == 1 else None

    def quote(self, address: int, bank: int | None = None) -> str | None:
        """Such as "game.s:12: lda lives", or just "game.s:12" if the source is not at hand."""
        if (span := self.line_at(address, bank)) is None:
            return None
        text = source_line(span.file, span.line).strip()
        return printable(f"{span}: {text}" if text else str(span))


def _is_in_bank(value: int, own: int | None, wanted: int | None) -> bool:
    """What names no bank is taken to be seen from all of them."""
    own = value // BANK_SIZE or own
    return own is None or wanted is None or own == wanted


def _reach(symbol: Symbol) -> int:
    """The largest offset from it that still belongs to it."""
    if symbol.size:
        return symbol.size - 1
    is_sure_to_be_memory = symbol.meaning is Meaning.LABEL or symbol.value >= _PAGE
    return _FARTHEST_OFFSET if is_sure_to_be_memory and symbol.meaning is not Meaning.CONSTANT else 0
