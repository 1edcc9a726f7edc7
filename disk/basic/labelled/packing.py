"""Runs of statements to numbered lines of bytes."""

from knockbridge.disk import petscii
from knockbridge.disk.basic.crunch import keyword_at
from knockbridge.disk.basic.labelled.jumps import Run
from knockbridge.disk.basic.labelled.lexer import Kind, Token, at, keyword
from knockbridge.disk.basic.labelled.parser import Label, Simple
from knockbridge.disk.basic.program import LINE_HEADER, LONGEST_LINE, Line, Statement
from knockbridge.disk.basic.tokens import Dialect

# Every GOTO and GOSUB reads to the end of its own line first, so the longest lines are not the fastest.
_USUAL_LINE = 120


def pack(items: list[Run | Label], dialect: Dialect) -> tuple[list[Line], list[Statement]]:
    groups, numbers = _grouped(items)
    lines, source_map = [], []
    offset = LINE_HEADER
    for number, statements in enumerate(groups, 1):
        body = bytearray()
        for statement in statements:
            source_map.append(Statement(number, offset + len(body), *statement.origin))
            body += _stored(statement.tokens, numbers, dialect)
            if len(body) > LONGEST_LINE:
                raise statement.origin.error(f"this is too long for one BASIC line of {LONGEST_LINE} bytes")
            if statement is not statements[-1] and statement.tokens[-1].word not in ("then", "else"):
                body += b":"
        lines.append(Line(number, bytes(body)))
        offset += lines[-1].size
    return lines, source_map


def _grouped(items: list[Run | Label]) -> tuple[list[list[Simple]], dict[str, int]]:
    if isinstance(items[-1], Label):
        items = [*items, Run([Simple([keyword("end")], items[-1].origin)])]
    groups: list[list[Simple]] = []
    numbers = {}
    room = 0
    for item in items:
        if isinstance(item, Label):
            numbers[item.name] = len(groups) + 1
            room = 0
            continue
        size = item.size
        if size > room:
            groups.append([])
            room = _USUAL_LINE
        groups[-1] += item.statements
        room = 0 if item.ends_line else room - size
    return groups, numbers


def _stored(tokens: list[Token], numbers: dict[str, int], dialect: Dialect) -> bytes:
    stored = bytearray()
    for index, (kind, text) in enumerate(tokens):
        if kind is Kind.KEYWORD:
            stored += dialect.tokens[text]
        elif kind is Kind.LABEL:
            stored += b"%d" % numbers[text]
        elif kind is Kind.STRING:
            stored += b'"' + text.encode("latin-1") + b'"'
        elif kind is Kind.VERBATIM:
            stored += text.encode("latin-1")
        elif kind is Kind.NUMBER:
            stored += petscii.encode(_shortest_number(text))
        else:
            stored += petscii.encode(text)
            if kind is Kind.NAME and _runs_into_keyword(tokens, index, dialect):
                stored += b" "
    return bytes(stored)


def _shortest_number(text: str) -> str:
    """Without leading zeros. BASIC reads a lone point as 0, and does so faster."""
    digits = text.lstrip("0")
    return "." if digits[:1] in ("", "e") else digits


def _runs_into_keyword(tokens: list[Token], index: int, dialect: Dialect) -> bool:
    """`t and` needs its space, or editing the line on the machine would turn it into TAN."""
    name, following = tokens[index].text, at(tokens, index + 1)
    if following.kind is not Kind.KEYWORD or not following.text.isalpha():
        return False
    text = name + following.text + at(tokens, index + 2).text.lower()
    return any(keyword_at(text, start, dialect) for start in range(len(name)))
