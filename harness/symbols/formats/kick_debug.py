"""KickAssembler's `-debugdump`: XML elements that hold rows, whose columns their `values` attribute names.

It is read line by line, since the rows are not escaped: a condition or a path may hold `<` or `&`.
"""

import re
from pathlib import Path

from knockbridge.harness.symbols.assembly import number_in
from knockbridge.harness.symbols.records import BadLine, Content, Contents, Span, Symbol

SIGNATURE = re.compile(r"<C64debugger\b")
_TAG = re.compile(r"<(?P<closes>/?)(?P<element>[\w?]+)(?P<attributes>.*)>")
_OWN_FILES = "KickAss.jar:"


def read(lines: list[str], file: Path) -> Contents:
    contents = Contents()
    sources: dict[int, str] = {}
    element, attributes, is_whole = "", {}, False
    for number, line in enumerate(map(str.strip, lines), start=1):
        if tag := _TAG.fullmatch(line):
            is_whole = bool(tag["closes"]) and tag["element"] == "C64debugger"
            if tag["element"] != "Block":  # its rows have the columns of its segment
                element = "" if tag["closes"] else tag["element"]
                attributes = dict(re.findall(r'(\w+)="([^"]*)"', tag["attributes"]))
        elif line and element in ("Sources", "Segment", "Labels"):
            columns = attributes.get("values", "").split(",")
            row = dict(zip(columns, line.split(",", len(columns) - 1), strict=False))
            try:
                if element == "Sources":
                    sources[_number(row, "INDEX")] = row["FILE"]
                elif element == "Segment":
                    contents.spans.append(_span(row, sources, attributes.get("name", "")))
                else:
                    contents.symbols.append(Symbol(row["NAME"], _number(row, "ADDRESS")))
            except KeyError as column:
                raise BadLine(number, f"this row of {element} has no {column.args[0]}") from None
            except ValueError as error:
                raise BadLine(number, str(error)) from None
    if not is_whole:
        raise BadLine(len(lines), "the file is cut off before </C64debugger>")
    return contents


def _number(row: dict[str, str], column: str) -> int:
    if (value := number_in(row[column].strip())) is None:
        raise ValueError(f"{column} is not a number: {row[column][:40]!r}")
    return value


def _span(row: dict[str, str], sources: dict[int, str], segment: str) -> Span:
    start, end, index = _number(row, "START"), _number(row, "END") + 1, _number(row, "FILE_IDX")
    if index not in sources:
        raise ValueError(f"there is no source with the index {index}")
    # The columns mark the statement's first word, and a directive has a dot besides its letters.
    has_three_letters = "COL2" in row and _number(row, "COL2") - _number(row, "COL1") == 2
    content = Content.INSTRUCTION if has_three_letters and end - start <= 3 else Content.UNKNOWN
    source = sources[index]
    return Span(start, end, source, _number(row, "LINE1"), content, segment, in_library=source.startswith(_OWN_FILES))
