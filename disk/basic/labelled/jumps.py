"""Blocks to plain BASIC 2.0: runs of statements that must share a line, and the labels between them."""

from itertools import count
from typing import NamedTuple

from knockbridge.disk.basic.labelled.constants import CLOSE, OPEN
from knockbridge.disk.basic.labelled.lexer import Kind, Origin, Token, keyword
from knockbridge.disk.basic.labelled.parser import Block, Label, Native, Node, Simple
from knockbridge.disk.basic.labelled.statements import depths

# A false IF reads past every byte that depends on it. Beyond about this many, a jump is quicker.
_LONGEST_SKIP = 100
_LONGEST_CONDITION = 140
_LINE_NUMBER_SIZE = 4
_RELATIONS = "<=>"


class Run(NamedTuple):
    statements: list[Simple]
    ends_line: bool = False

    @property
    def size(self) -> int:
        """At most this many bytes, with a colon after each statement."""
        return sum(1 + sum(map(_size, statement.tokens)) for statement in self.statements)


def _size(token: Token) -> int:
    if token.kind is Kind.LABEL:
        return _LINE_NUMBER_SIZE
    if token.kind is Kind.KEYWORD:
        return 2 if len(token.text) > 2 else 1
    return len(token.text) + 2 * (token.kind is Kind.STRING)


class Flattener:
    def __init__(self, used_labels: set[str]) -> None:
        self.used_labels = used_labels
        self.serial = count()

    def flatten(self, nodes: list[Node]) -> list[Run | Label]:
        items: list[Run | Label] = []
        for node in nodes:
            if isinstance(node, Label):
                if node.name in self.used_labels:
                    items.append(node)
            elif isinstance(node, Simple):
                items.append(Run([node], ends_line=node.tokens[0].word == "rem"))
            elif isinstance(node, Native):
                items.append(Run(node.statements, ends_line=True))
            else:
                items += self._block(node)
        return items

    def _label(self, origin: Origin) -> Label:
        return Label(f"<{next(self.serial)}>", origin)

    def _block(self, block: Block) -> list[Run | Label]:
        body, origin = self.flatten(block.body), block.head.origin
        if block.word == "while":
            top = self._label(origin)
            return [top, *self._guarded(block.head, [*body, Run([_goto(top)])])]
        otherwise = self.flatten(block.otherwise or [])
        if not otherwise or _never_falls_through(block.body):
            return self._guarded(block.head, body) + otherwise
        end = self._label(origin)
        return [*self._guarded(block.head, [*body, Run([_goto(end)])]), *otherwise, end]

    def _guarded(self, head: Simple, body: list[Run | Label]) -> list[Run | Label]:
        """`body` if the condition holds, and in any case what follows."""
        condition, origin = head.tokens[1:], head.origin
        runs = [item for item in body if isinstance(item, Run)]
        statements = [statement for run in runs for statement in run.statements]
        fits_the_line = (
            0 < len(runs) == len(body)
            and not any(run.ends_line for run in runs[:-1])
            and not any(statement.tokens[0].word in ("data", "begin", "bend") for statement in statements)
            and sum(run.size for run in runs) <= _LONGEST_SKIP
            and Run([head]).size <= _LONGEST_CONDITION
        )
        if fits_the_line:
            return [_if(condition, origin, statements)]
        skip = self._label(origin)
        return [_if(_negated(condition), origin, [_goto(skip)]), *body, skip]


def _goto(label: Label) -> Simple:
    return Simple([keyword("goto"), Token(Kind.LABEL, label.name)], label.origin)


def _if(condition: list[Token], origin: Origin, statements: list[Simple]) -> Run:
    first = statements[0]
    if first.tokens[0].word == "goto" and first.origin == origin:
        return Run([Simple([keyword("if"), *condition, *first.tokens], origin), *statements[1:]], ends_line=True)
    return Run([Simple([keyword("if"), *condition, keyword("then")], origin), *statements], ends_line=True)


def _never_falls_through(nodes: list[Node]) -> bool:
    last = nodes[-1] if nodes else None
    return isinstance(last, Simple) and last.tokens[0].word in ("goto", "return")


def _negated(condition: list[Token]) -> list[Token]:
    outside = [
        (index, token)
        for index, (token, depth) in enumerate(zip(condition, depths(condition), strict=True))
        if not depth
    ]
    relation = [index for index, token in outside if token.word in tuple(_RELATIONS)]
    is_logical = any(token.word in ("and", "or", "not") for _, token in outside)
    if relation and not is_logical and relation[-1] - relation[0] == len(relation) - 1:
        held = {condition[index].word for index in relation}
        if opposite := [keyword(word) for word in _RELATIONS if word not in held]:
            return condition[: relation[0]] + opposite + condition[relation[-1] + 1 :]
    first = next(token for token in condition if token != OPEN)
    is_string = first.kind is Kind.STRING or first.text.endswith("$")
    if is_string and not any(token.word in tuple(_RELATIONS) for token in condition):
        return [*condition, keyword("="), Token(Kind.STRING, "")]
    operand = [OPEN, *condition, CLOSE] if relation or is_logical else condition
    return [*operand, keyword("="), Token(Kind.NUMBER, "0")]
