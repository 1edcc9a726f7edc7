"""KickAssembler's `.sym`: `.label name=$20cb` and `.namespace name`, each of which may open a scope with `{`."""

import re
from pathlib import Path

from knockbridge.harness.symbols.assembly import number_in, without_comment
from knockbridge.harness.symbols.records import BadLine, Contents, Meaning, Symbol

SIGNATURE = re.compile(r"\A(?:[ \t]*//.*\n)*[ \t]*\.(label|namespace|const)\s")
_DEFINITION = re.compile(
    r"\.(?P<kind>label|const|namespace)\s+(?P<name>[^\s={]+)\s*(?:=\s*(?P<value>[^\s{]+))?\s*(?P<opens>\{)?"
)


def read(lines: list[str], file: Path) -> Contents:
    contents = Contents()
    scopes: list[tuple[str, int]] = []  # with the line that opens each
    for number, line in enumerate((without_comment(line).strip() for line in lines), start=1):
        if line == "}":
            if not scopes:
                raise BadLine(number, "this } closes no scope")
            scopes.pop()
        elif found := _DEFINITION.fullmatch(line):
            if found["kind"] != "namespace":
                if (value := number_in(found["value"] or "")) is None:
                    raise BadLine(number, f"the value of {found['name']} is not a number")
                name = ".".join([*(scope for scope, _ in scopes), found["name"]])
                meaning = Meaning.CONSTANT if found["kind"] == "const" else Meaning.UNKNOWN
                contents.symbols.append(Symbol(name, value, meaning))
            if found["opens"]:
                scopes.append((found["name"], number))
        elif line:
            raise BadLine(number, f"expected `.label name=$c000` or `.namespace name {{`, not {line[:40]!r}")
    if scopes:
        raise BadLine(scopes[-1][1], f"the scope {scopes[-1][0]} is never closed, so the file is cut off")
    return contents
