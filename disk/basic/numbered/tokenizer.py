"""A numbered listing to a program: what the machine would hold had the lines been typed in this order."""

import re
from functools import partial
from typing import NamedTuple

from knockbridge.disk.basic.crunch import Case, crunch
from knockbridge.disk.basic.numbered.case import cases_of
from knockbridge.disk.basic.numbered.spelling import (
    has_quotation_in_a_string,
    plain_typography,
    shows_bracket_codes,
    typed_line,
    uses_brackets,
)
from knockbridge.disk.basic.program import (
    END_MARKER,
    HIGHEST_LINE_NUMBER,
    LINE_HEADER,
    LONGEST_LINE,
    MEMORY_SIZE,
    Line,
    Program,
    Statement,
    check_fits,
    link,
    with_links,
)
from knockbridge.disk.basic.tokens import C64, C128, Dialect, dialect_at
from knockbridge.disk.errors import InputError, one_line

# The comments by which the lister keeps what typing could not produce.
EXACT = ";exact"
LINKS = ";links"
TAIL = ";tail"
_ADDRESS = r";.*==([0-9a-fA-F]{4})=="

_BLANKS = " \t\f\v"
_NUMBERED = re.compile(r"([0-9]+(?: +[0-9]+)*)[ \t]*(.*)", re.DOTALL)
_IGNORED = r"(?i)$|[#;!']|//|```|rem\b|(start|stop) +(tok|bas)|\(bastext|(ready\.|list|run|new)$"
_FOR_C128 = r"(?i)start +tok128|#RetroDevStudio.*BASIC V7"
_MOST_WARNINGS = 20
_MOST_GUESSES = 10_000
_LONGEST_KEYWORD = len("directory")
# Lines that are typed again take no room, so a listing may hold somewhat more than fits.
_MOST_BYTES = MEMORY_SIZE * 5 // 4


class _Entry(NamedTuple):
    text_line: int
    number: int
    text: str


class _Stored(NamedTuple):
    text_line: int
    line: Line
    statements: list[int]


def is_numbered(lines: list[str]) -> bool:
    """Whether this is a numbered listing rather than source with labels."""
    stripped = (line.strip() for line in lines)
    numbered = [line[0] in "0123456789" for line in stripped if not _is_ignored(line)]
    if not numbered:
        return any(line.startswith((TAIL, EXACT)) for line in lines)
    return numbered[0] or 2 * sum(numbered) >= len(numbered)


def _is_ignored(line: str) -> bool:
    """Most listings have no such line, and are spared the making of the pattern."""
    return not line[:1].isdigit() and re.match(_IGNORED, line) is not None


def tokenize_listing(lines: list[str], dialect: Dialect | None, name: str) -> Program:
    """Without a `dialect`, it is BASIC 2.0 unless a header of the listing says otherwise."""
    return _Listing(name).tokenize(lines, dialect)


def _least_size(typed: str) -> int:
    letters = sum(map(str.isalpha, typed.encode("ascii", "ignore").decode()))
    return LINE_HEADER + 1 + len(typed) - letters + letters // _LONGEST_KEYWORD


class _Listing:
    def __init__(self, name: str) -> None:
        self.name = name
        self.guesses: dict[tuple[int, str], None] = {}
        self.exact = False
        self.tail: bytes | None = None
        self.links: list[int] = []
        self.address: int | None = None
        self.dialect = C64

    def tokenize(self, text: list[str], dialect: Dialect | None) -> Program:
        self.exact = EXACT in text
        entries = self._entries(text)
        if dialect is not None and dialect is not self.dialect:
            self.dialect, self.address = dialect, self.address if self.exact else None
        stored = self._crunched(entries)
        if not self.exact:
            stored = self._in_order(stored)
        if not stored and self.tail is None:
            raise InputError(f"{self.name}: there is no BASIC line in it")
        if dialect is None and self.dialect is C64 and not self.exact:
            self._warn_of_basic_7(entries)

        lines = [each.line for each in stored]
        check_fits(lines, self.dialect, self.name)
        start = self.dialect.start if self.address is None else self.address
        try:
            prg = link(lines, start, END_MARKER if self.tail is None else self.tail)
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from None
        if len(self.links) == len(lines):
            prg = with_links(prg, lines, self.links)
        return Program(prg, self.dialect.machine, self._source_map(stored), self._warnings())

    def _warn(self, text_line: int, cause: str) -> None:
        if len(self.guesses) < _MOST_GUESSES:
            self.guesses[text_line, cause] = None

    def _error(self, text_line: int, cause: object) -> InputError:
        return InputError(f"{self.name}:{text_line}: {cause}")

    def _warnings(self) -> tuple[str, ...]:
        warnings = [f"{self.name}:{line}: {cause}" for line, cause in sorted(self.guesses)]
        if len(warnings) > _MOST_WARNINGS:
            warnings[_MOST_WARNINGS:] = [f"{self.name}: and {len(warnings) - _MOST_WARNINGS} more warnings"]
        return tuple(map(one_line, warnings))

    def _entries(self, text: list[str]) -> list[_Entry]:
        entries: list[_Entry] = []
        for text_line, line in enumerate(text, 1):
            typed, line = line, plain_typography(line).strip(_BLANKS)
            if numbered := _NUMBERED.match(line):
                if has_quotation_in_a_string(typed):
                    self._warn(text_line, "curly quotes count as plain ones and end the string; use chr$(34)")
                entries.append(_Entry(text_line, self._line_number(text_line, numbered[1]), numbered[2]))
            elif _is_ignored(line):
                self._read_header(text_line, line)
            elif entries:
                raise self._error(text_line, f"no line number before {line[:20]!r}; a wrapped line must be joined")
            else:
                self._warn(text_line, "no line number: taken as a title and left out")
        return entries

    def _line_number(self, text_line: int, digits: str) -> int:
        number = int(digits.replace(" ", ""))
        if number > (MEMORY_SIZE - 1 if self.exact else HIGHEST_LINE_NUMBER):
            raise self._error(text_line, f"line number {digits[:20]} is over {HIGHEST_LINE_NUMBER}")
        if " " in digits:
            self._warn(text_line, f"the machine reads {digits} as line number {number}")
        return number

    def _read_header(self, text_line: int, comment: str) -> None:
        if address := re.match(_ADDRESS, comment):
            self.address = int(address[1], 16)
            self.dialect = dialect_at(self.address)
        elif re.match(_FOR_C128, comment):
            self.dialect = C128
        elif re.fullmatch(f"{LINKS}( [0-9a-f]{{4}})*", comment):
            self.links += [int(word, 16) for word in comment.split()[1:]]
        elif re.fullmatch(f"{TAIL}( [0-9a-f]{{2}})*", comment):
            self.tail = (self.tail or b"") + bytes.fromhex(comment.removeprefix(TAIL))
            if len(self.tail) > MEMORY_SIZE:
                raise self._too_large()

    def _crunched(self, entries: list[_Entry]) -> list[_Stored]:
        brackets = not self.exact and uses_brackets(entry.text for entry in entries)
        if brackets and not any(shows_bracket_codes(entry.text) for entry in entries):
            first = next(entry for entry in entries if "[" in entry.text)
            self._warn(first.text_line, "names in brackets are taken as control codes; write {91} for a plain [")
        typed, least_size = [], 0
        for entry in entries:
            try:
                typed.append(typed_line(entry.text, brackets, partial(self._warn, entry.text_line)))
            except InputError as error:
                raise self._error(entry.text_line, error) from None
            least_size += _least_size(typed[-1])
            if least_size > _MOST_BYTES:
                raise self._too_large()
        if self.exact:
            cases = [Case()] * len(typed)
        else:
            cases = cases_of(typed, lambda index, cause: self._warn(entries[index].text_line, cause))
        stored, size = [], 0
        for each in zip(entries, typed, cases, strict=True):
            stored.append(self._crunched_line(*each))
            size += stored[-1].line.size
            if size > _MOST_BYTES:
                raise self._too_large()
        return stored

    def _too_large(self) -> InputError:
        return InputError(f"{self.name}: the program is too large for memory")

    def _crunched_line(self, entry: _Entry, typed: str, case: Case) -> _Stored:
        body, statements = crunch(typed, self.dialect, case, partial(self._warn, entry.text_line))
        if len(body) > LONGEST_LINE and not self.exact:
            cause = f"line {entry.number} is too long: {len(body)} bytes, and BASIC can hold {LONGEST_LINE}"
            raise self._error(entry.text_line, cause)
        if 0 in body and not self.exact:
            raise self._error(entry.text_line, "code 0 would end the line; use chr$(0)")
        return _Stored(entry.text_line, Line(entry.number, body), statements)

    def _in_order(self, stored: list[_Stored]) -> list[_Stored]:
        by_number: dict[int, _Stored] = {}
        for each in stored:
            number = each.line.number
            if earlier := by_number.pop(number, None):
                verb = "replaces" if each.line.body else "deletes"
                cause = f"line number {number} is used twice; this {verb} the one on line {earlier.text_line}"
                self._warn(each.text_line, cause)
            if each.line.body:
                by_number[number] = each
        return [by_number[number] for number in sorted(by_number)]

    def _warn_of_basic_7(self, entries: list[_Entry]) -> None:
        for entry in entries:
            code = re.sub(r'"[^"]*"?|rem.*', "", entry.text.lower())
            for word in re.findall(r"(?:^|:) *+([a-z]++)[^=:]*+(?=:|$)", code):
                if word in C128.tokens and word not in C64.tokens:
                    self._warn(entry.text_line, f"{word.upper()} is BASIC 7.0; for that, use --machine c128")
                    return

    def _source_map(self, stored: list[_Stored]) -> tuple[Statement, ...]:
        statements, offset = [], LINE_HEADER
        for each in stored:
            statements += [
                Statement(each.line.number, offset + at, self.name, each.text_line) for at in each.statements
            ]
            offset += each.line.size
        return tuple(statements)
