"""`64tass --list`: a table whose header names its columns. `.c000` begins a row of code, and `>c00a` one of data.

Not every 64tass fills the column of line numbers, so rows are matched with their source's lines by their text.
"""

import re
from collections import defaultdict
from difflib import SequenceMatcher
from pathlib import Path

from knockbridge.harness.symbols.assembly import number_in, split_label, without_comment
from knockbridge.harness.symbols.records import BadLine, Content, Contents, Meaning, Span, Symbol
from knockbridge.harness.symbols.sources import find_source, source_lines

SIGNATURE = re.compile(r"\A; 64tass .* listing file")
_FILE = re.compile(r";\*+ +(?:Processing input file|Processing file|Return to file): (.*)")
_ROW = re.compile(
    r"(?P<kind>[.>])(?P<offset>[0-9a-f]{4,6})(?: +(?P<pc>[0-9a-f]{4,6})\b)?(?: +(?P<bytes>(?:[0-9a-f]{2}(?: |$))+))?"
)
_CONSTANT = re.compile(r"=(\S+)\s+([^\W\d]\w*)\s*=")
_MACRO_CALL = re.compile(r"#[^\W\d]")


def read(lines: list[str], file: Path) -> Contents:
    tab_size = re.search(r"--tab-size[= ]([1-9][0-9]?)", "".join(lines[:2]))
    lines = [line.expandtabs(int(tab_size[1]) if tab_size else 8) for line in lines]
    header = next((line for line in lines if re.search(r";(Offset|Addr)", line)), "")
    if ";Source" not in header:
        raise BadLine(1, "the listing has no column of source; leave out --no-source")
    first_column, source_column = len(re.split(r";Offset|;Addr", header)[0]), header.index(";Source")
    contents, source = Contents(), ""
    rows: dict[str, list[tuple[Span, str]]] = defaultdict(list)  # by source, each with its text
    for number, line in enumerate(lines, start=1):
        line, text = line[first_column:] if line[:1] != ";" else line, line[source_column:]
        if named := _FILE.match(line):
            source = named[1].strip()
        elif constant := _CONSTANT.match(line):
            if (value := number_in(constant[1])) is not None:
                contents.symbols.append(Symbol(constant[2], value))
        elif row := _ROW.fullmatch(line.rstrip()):  # with no source beside them, bytes may reach into its column
            _add_row(row, "", source, contents, rows[source])
        elif row := _ROW.match(line[: source_column - first_column]):
            _add_row(row, text, source, contents, rows[source])
        elif line[:1] not in ("", " ", ";", "="):
            raise BadLine(number, f"expected an address such as `.c000`, not {line[:40]!r}")
    for source, listed in rows.items():
        if written := source_lines(find_source(source, file)):
            contents.spans += _with_line_numbers(listed, written)
        elif listed:
            contents.warnings.append(f"its source {source} is not at hand, so it gives no line numbers for that")
    return contents


def _add_row(row: re.Match[str], text: str, source: str, contents: Contents, rows: list[tuple[Span, str]]) -> None:
    stored_at, start = int(row["offset"], 16), int(row["pc"] or row["offset"], 16)
    data = bytes.fromhex(row["bytes"] or "")
    contents.known_bytes.update(enumerate(data, stored_at))
    label = split_label(text)[0]
    if label and not label.startswith("."):
        contents.symbols.append(Symbol(label, start, Meaning.LABEL))
    if data and not text.strip() and rows:  # more bytes of the row before
        span, text = rows.pop()
        rows.append((span._replace(end=start + len(data)), text))
    elif data:
        content = Content.CODE if row["kind"] == "." else Content.DATA
        rows.append((Span(start, start + len(data), source, 0, content, "logical" if row["pc"] else ""), text))


def _with_line_numbers(listed: list[tuple[Span, str]], written: list[str]) -> list[Span]:
    """A row that a macro made belongs to the macro's call. One that cannot be placed is left out."""
    numbers = [number for number, line in enumerate(written, start=1) if without_comment(line)]
    listed_texts = ["".join(text.split()) for _, text in listed]
    written_texts = ["".join(written[number - 1].split()) for number in numbers]
    spans: list[Span] = []
    line_with: dict[str, int] = {}  # of the latest stretch, which a loop may repeat
    matcher = SequenceMatcher(None, listed_texts, written_texts, autojunk=False)
    for tag, first, end, first_written, end_written in matcher.get_opcodes():
        gap = numbers[first_written:end_written]
        if tag == "equal":
            spans += [span._replace(line=line) for (span, _), line in zip(listed[first:end], gap, strict=True)]
            line_with = dict(zip(listed_texts[first:end], gap, strict=True))
            continue
        calls = [number for number in gap if _MACRO_CALL.match(split_label(written[number - 1])[1])]
        for (span, _), text in zip(listed[first:end], listed_texts[first:end], strict=True):
            if len(calls) == 1:
                spans.append(span._replace(line=calls[0]))
            elif not calls and text in line_with:
                spans.append(span._replace(line=line_with[text]))
    return spans
