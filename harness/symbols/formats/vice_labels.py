"""Commands for VICE's monitor, as most tools can write them: `al C:c000 .name`."""

import re
from pathlib import Path

from knockbridge.harness.symbols.names import dotted
from knockbridge.harness.symbols.records import BadLine, Contents, Symbol

SIGNATURE = re.compile(r"(?im)^[ \t]*(al|add_label)[ \t]+(\w+:)?\$?[0-9a-f]+[ \t]+\.")
_LABEL = re.compile(
    r"(?i)(?:al|add_label)\s+(?:(?:c|(?P<drive>8|9|10|11)):)?\$?(?P<value>[0-9a-f]{1,16})\s+(?P<name>\S+)"
)
# Labels are often kept in one file with what else the monitor should do at the start.
_OTHER_COMMAND = re.compile(
    r"(?i)$|[;#]|(bank|bk|break|clear_labels|cl|command|cond|condition|del|delete|g|goto|l|ll|load|load_labels|r|tr|trace"
    r"|un|until|w|watch|x)(\s|$)"
)


def read(lines: list[str], file: Path) -> Contents:
    contents = Contents()
    for number, line in enumerate(map(str.strip, lines), start=1):
        if found := _LABEL.match(line):
            value, drive = int(found["value"], 16), int(found["drive"] or 0)
            contents.symbols.append(Symbol(dotted(found["name"]), value, drive=drive))
        elif not _OTHER_COMMAND.match(line):
            raise BadLine(number, f"expected a label such as `al C:c000 .name`, not {line[:40]!r}")
    return contents
