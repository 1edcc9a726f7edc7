"""As much of a line of assembly as all assemblers agree on: its label, and whether an instruction or data follows."""

import re

from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.harness.symbols.records import Content

# The others are what some assemblers call undocumented instructions.
_MNEMONICS = {opcode.name.lower() for opcode in OPCODES} | {"asr", "axs", "dcm", "dop", "isb", "kil", "top", "xaa"}
# These are compiled when first used, as most runs have no symbols.
_DATA_DIRECTIVE = (
    r"(?i)[.!](0?8|16|24|32|addr|align|asciiz?|bi|bin|binary|by|byt|byte|char|dbyt|dword|faraddr|fi|fill|h|hex|hibytes"
    r"|incbin|lobytes|long|null|pet|ptext|raw|res|rta|scr|scrxor|shift|sint|tag|text|tx|wo|word)\b"
)
_LABEL = r"\s*([.@]?[^\W\d]\w*)(:|(?=\s|$))"
_ANONYMOUS_LABEL = r"\s*(:|[+-]+(?=\s|$))"
_NUMBER = r"(?i)(?:\$|0x)(?P<hex>[0-9a-f]{1,16})|%(?P<binary>[01]{1,64})|(?P<decimal>[0-9]{1,20})"


def number_in(text: str) -> int | None:
    """The value of `$c000`, `0xc000`, `%101` or `49152`, and None for any other text."""
    if not (found := re.fullmatch(_NUMBER, text)):
        return None
    return int(found[found.lastgroup or 0], {"hex": 16, "binary": 2}.get(found.lastgroup or "", 10))


def without_comment(line: str) -> str:
    """Strings are emptied too, as they may hold anything."""
    return re.sub(r""""[^"]*"|'.'|(;|//).*""", lambda found: "" if found[1] else '""', line).rstrip()


def split_label(line: str) -> tuple[str, str]:
    """The label, which may be empty, and the statement behind it."""
    line = without_comment(line)
    if anonymous := re.match(_ANONYMOUS_LABEL, line):
        return "", line[anonymous.end() :].strip()
    found = re.match(_LABEL, line)
    if not found or (not found[2] and (found[1].lower() in _MNEMONICS or re.fullmatch(_DATA_DIRECTIVE, found[1]))):
        return "", line.strip()
    return found[1], line[found.end() :].strip()


def content_of(line: str) -> Content:
    statement = split_label(line)[1]
    if re.split(r"[\s.+#(]", statement, maxsplit=1)[0].lower() in _MNEMONICS:
        # A colon with a space beside it separates statements; `::` and `:+` are parts of an operand.
        return Content.CODE if re.search(r":\s*[a-zA-Z]{3}\b", statement.replace("::", "")) else Content.INSTRUCTION
    return Content.DATA if re.match(_DATA_DIRECTIVE, statement) else Content.UNKNOWN
