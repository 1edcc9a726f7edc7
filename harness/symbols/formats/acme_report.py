"""`acme --report`: each source line after its number, its address and its first eight bytes."""

import re
from pathlib import Path

from knockbridge.harness.symbols.assembly import content_of, number_in, split_label
from knockbridge.harness.symbols.records import BadLine, Content, Contents, Meaning, Span, Symbol

SIGNATURE = re.compile(r"\A; \*+ Source: ")
_SOURCE = re.compile(r"; \*+ Source: (.*)")
_ROW = re.compile(
    r" *(?P<line>[0-9]{1,9})(?:  (?P<address>[0-9a-f]{4}) (?P<bytes>(?:[0-9a-f]{2})+)(?P<more>\.\.\.)?|\s|$)"
)
_SOURCE_COLUMN = 32
# The report also shows lines that were not assembled, and only these blocks are sure to have been.
_ASSEMBLED_BLOCKS = ("!zone", "!zn", "!pseudopc", "!addr", "!address")


class _Report:
    def __init__(self) -> None:
        self.contents = Contents()
        self.file = ""
        self._blocks: list[str] = []  # the directive that opened each
        self._labels: list[str] = []  # that wait for the next address
        self._is_cut_short = False  # the last span has more bytes than the report shows
        # The report gives the address at which a byte is stored, and !pseudopc the one at which it runs.
        self._runs_at: int | None = None
        self._shift: int | None = 0  # None where an expression gives it

    def add(self, row: re.Match[str], text: str) -> None:
        label, statement = split_label(text)
        if statement.startswith("="):
            value = number_in(statement[1:].strip())
            if label and value is not None and all(block in _ASSEMBLED_BLOCKS for block in self._blocks):
                self.contents.symbols.append(Symbol(label.lstrip("."), value))
        elif label:
            self._labels.append(label.lstrip("."))
        if row["address"]:
            self._add_bytes(row, content_of(text))
        if re.match(r"\*\s*=", statement):
            self._labels, self._is_cut_short = [], False
        self._follow_blocks(statement)

    def _add_bytes(self, row: re.Match[str], content: Content) -> None:
        stored_at, data, spans = int(row["address"], 16), bytes.fromhex(row["bytes"]), self.contents.spans
        self.contents.known_bytes.update(enumerate(data, stored_at))
        if self._is_cut_short and self._shift is not None:
            spans[-1] = spans[-1]._replace(end=max(spans[-1].end, stored_at + self._shift))
        if self._runs_at is not None:
            self._shift, self._runs_at = self._runs_at - stored_at, None
        labels, self._labels, self._is_cut_short = self._labels, [], False
        if self._shift is not None:
            start = stored_at + self._shift
            self.contents.symbols += [Symbol(label, start, Meaning.LABEL) for label in labels]
            segment = "pseudopc" if self._shift else ""
            spans.append(Span(start, start + len(data), self.file, int(row["line"]), content, segment))
            self._is_cut_short = bool(row["more"])

    def _follow_blocks(self, statement: str) -> None:
        directive, _, operand = statement.lower().replace("\t", " ").partition(" ")
        for brace in re.findall(r"[{}]", statement):
            if brace == "{":
                self._blocks.append(directive)
                if directive == "!pseudopc":
                    self._runs_at = number_in(operand.partition("{")[0].strip())
                    self._shift = None if self._runs_at is None else self._shift
                    self._labels = []
            elif self._blocks:
                closed = self._blocks.pop()
                if closed == "!pseudopc":
                    self._shift = None if "!pseudopc" in self._blocks else 0
                    self._runs_at, self._is_cut_short = None, False
                if closed not in ("!zone", "!zn"):
                    self._labels = []


def read(lines: list[str], file: Path) -> Contents:
    report = _Report()
    for number, line in enumerate(lines, start=1):
        if source := _SOURCE.match(line):
            report.file = source[1].strip()
        elif row := _ROW.match(line):
            report.add(row, line[_SOURCE_COLUMN:])
        elif line.strip():
            raise BadLine(number, f"expected a line's number, address and bytes, not {line.strip()[:40]!r}")
    return report.contents
