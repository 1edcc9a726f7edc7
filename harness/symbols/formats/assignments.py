"""Lines such as `name = $c000`, from `acme --symbollist` and `64tass --labels`."""

import re
from pathlib import Path

from knockbridge.harness.symbols.assembly import number_in, without_comment
from knockbridge.harness.symbols.names import dotted
from knockbridge.harness.symbols.records import BadLine, Contents, Symbol

_ASSIGNMENT = r"[ \t]*(?:!addr[ \t]+)?(?P<name>[.@]?[^\W\d][\w.]*)[ \t]*:?=[ \t]*(?P<value>\S.*)"
SIGNATURE = re.compile(rf"\A(?:[ \t]*;.*\n)*{_ASSIGNMENT}")
# Fractions, strings, lists and the like, which are no addresses.
_OTHER_VALUE = re.compile(r"""-?[0-9]*\.[0-9e+-]+$|[-~"'\[({]|[a-z]+[("']|(true|false|\?)$""")


def read(lines: list[str], file: Path) -> Contents:
    contents = Contents()
    for number, line in enumerate(map(without_comment, lines), start=1):
        if not line:
            continue
        if not (found := re.fullmatch(_ASSIGNMENT, line)):
            raise BadLine(number, f"expected an assignment such as `name = $c000`, not {line.strip()[:40]!r}")
        if (value := number_in(re.sub(r"^address\((.*)\)$", r"\1", found["value"]))) is not None:
            contents.symbols.append(Symbol(dotted(found["name"]), value))
        elif not _OTHER_VALUE.match(found["value"]):
            raise BadLine(number, f"the value of {found['name']} is not a number: {found['value'][:40]!r}")
    return contents
