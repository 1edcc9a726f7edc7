"""`ld65 --dbgfile`: records such as `sym<TAB>id=0,name="main",val=0x80D`, which refer to each other by id."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from knockbridge.harness.symbols.records import BadLine, Content, Contents, Meaning, Span, Symbol

SIGNATURE = re.compile(r"\Aversion\s+major=")
_FIELD = r'(\w+)=(?:"([^"]*)"|([^,"]*))'
_RECORD = re.compile(rf"(\w+)\s+((?:{_FIELD},)*{_FIELD})")
_C_LINE, _MACRO_LINE = "1", "2"
_DEEPEST_SCOPE = 100


class _Record:
    def __init__(self, kind: str, fields: dict[str, str], line: int) -> None:
        self.kind, self.fields, self.line = kind, fields, line

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def text(self, key: str) -> str:
        if key not in self.fields:
            raise BadLine(self.line, f"this {self.kind} has no {key}")
        return self.fields[key]

    def number(self, key: str) -> int:
        try:
            return int(self.text(key), 0)
        except ValueError:
            raise BadLine(self.line, f"{key} is not a number: {self.text(key)[:40]!r}") from None


class _Records:
    def __init__(self, lines: list[str]) -> None:
        self._by_kind: dict[str, dict[str, _Record]] = defaultdict(dict)
        for number, line in enumerate(map(str.strip, lines), start=1):
            if found := _RECORD.fullmatch(line):
                fields = {key: quoted or bare for key, quoted, bare in re.findall(_FIELD, found[2])}
                self._by_kind[found[1]][fields.get("id", "")] = _Record(found[1], fields, number)
            elif line:
                raise BadLine(number, f"expected a record such as `sym id=0,name=...`, not {line[:40]!r}")

    def all(self, kind: str) -> list[_Record]:
        return list(self._by_kind[kind].values())

    def linked(self, record: _Record, key: str, kind: str = "") -> list[_Record]:
        """The records whose ids that field gives, joined by +."""
        of_kind = self._by_kind[kind or key]
        for each in (ids := record.text(key).split("+")):
            if each not in of_kind:
                raise BadLine(record.line, f"there is no {kind or key} with the id {each}; is the file cut off?")
        return [of_kind[each] for each in ids]

    def one(self, record: _Record, key: str, kind: str = "") -> _Record:
        return self.linked(record, key, kind)[0]


def read(lines: list[str], file: Path) -> Contents:
    records = _Records(lines)
    for version in records.all("version"):
        if version.number("major") != 2:
            raise BadLine(version.line, f"this is version {version.text('major')} of the format, and only 2 is read")
    contents = Contents(list(_symbols(records)), list(_spans(records)))
    for info in records.all("info"):
        if "sym" in info and (found := len(records.all("sym"))) < info.number("sym"):
            raise BadLine(info.line, f"it announces {info.text('sym')} symbols and has {found}; is the file cut off?")
    for segment in records.all("seg"):
        if "oname" in segment:
            name, end = PureWindowsPath(segment.text("oname")).name, segment.number("ooffs") + segment.number("size")
            contents.output_sizes[name] = max(end, contents.output_sizes.get(name, 0))
    if not contents.symbols:
        contents.warnings.append("it has no symbols; give -g to the compiler and the assembler")
    return contents


def _symbols(records: _Records) -> Iterator[Symbol]:
    procedures = {scope.text("sym"): scope for scope in records.all("scope") if "sym" in scope and "size" in scope}
    # The compiler gives a function's static variable a label such as L0003.
    c_names = {each.text("sym"): each.text("name") for each in records.all("csym") if "sym" in each}
    for symbol in records.all("sym"):
        if symbol.text("type") == "imp" or "val" not in symbol:
            continue
        names, scope = _path_of(symbol, records)
        if (c_name := c_names.get(symbol.text("id"))) and names[-1] != f"_{c_name}":
            names[-1] = c_name
        segment = records.one(symbol, "seg") if "seg" in symbol else None
        meaning, size = Meaning.LABEL if symbol.text("type") == "lab" else Meaning.CONSTANT, 0
        if procedure := procedures.get(symbol.text("id")):
            meaning, size = Meaning.ROUTINE, _length_of(procedure, symbol, records)
        elif segment and "oname" not in segment and "size" in symbol:
            size = symbol.number("size")  # elsewhere it is the size of the label's first line only
        module = PureWindowsPath(records.one(scope, "mod").text("name")).stem
        yield Symbol(".".join(names), symbol.number("val"), meaning, size, _bank_of(segment), module)


def _length_of(procedure: _Record, label: _Record, records: _Records) -> int:
    """A procedure may put bytes into other segments too."""
    spans = records.linked(procedure, "span") if "span" in procedure else []
    return sum(span.number("size") for span in spans if span.text("seg") == label.fields.get("seg"))


def _path_of(symbol: _Record, records: _Records) -> tuple[list[str], _Record]:
    """Its name after those of its scopes, and the outermost scope. A cheap local label lies in the label before it."""
    names, record = [symbol.text("name")], symbol
    if "parent" in symbol:
        record = records.one(symbol, "parent", "sym")
        names.insert(0, record.text("name"))
    scope = records.one(record, "scope")
    while "parent" in scope:
        if len(names) > _DEEPEST_SCOPE:
            raise BadLine(scope.line, "this scope lies within itself")
        names.insert(0, scope.text("name"))
        scope = records.one(scope, "parent", "scope")
    return names, scope


def _bank_of(segment: _Record | None) -> int | None:
    return segment.number("bank") if segment and "bank" in segment else None


def _spans(records: _Records) -> Iterator[Span]:
    lines = [line for line in records.all("line") if "span" in line]
    # What the compiler wrote for the assembler is not a source.
    c_files = {records.one(line, "file") for line in lines if line.fields.get("type") == _C_LINE}
    c_modules = {module for file in c_files for module in records.linked(file, "mod")}
    for line in lines:
        file, kind = records.one(line, "file"), line.fields.get("type")
        modules = records.linked(file, "mod")
        if kind != _C_LINE and c_modules.issuperset(modules):
            continue
        for span in records.linked(line, "span"):
            segment = records.one(span, "seg")
            if "oname" not in segment:  # it only reserves memory
                continue
            start = segment.number("start") + span.number("start")
            content = Content.CODE if kind == _C_LINE else Content.UNKNOWN
            yield Span(
                start,
                start + span.number("size"),
                file.text("name"),
                line.number("line"),
                Content.DATA if "type" in span else content,
                segment.text("name"),
                _bank_of(segment),
                in_macro=kind == _MACRO_LINE,
                in_library=all("lib" in module for module in modules),
            )
