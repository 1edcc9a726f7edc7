"""Lines of tokens to a tree of labels, statements and blocks."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from knockbridge.disk.basic.labelled.constants import Constants
from knockbridge.disk.basic.labelled.lexer import Kind, Origin, SourceLine, Token, at, keyword

_DEEPEST_NESTING = 100


@dataclass
class Label:
    name: str
    origin: Origin


@dataclass
class Simple:
    tokens: list[Token]
    origin: Origin


@dataclass
class Native:
    """A line with BEGIN or BEND, whose meaning depends on where it ends."""

    statements: list[Simple]


@dataclass
class Block:
    """An IF or a WHILE. `head` is that keyword and the condition."""

    head: Simple
    body: list["Node"] = field(default_factory=list)
    otherwise: list["Node"] | None = None
    is_else_if: bool = False

    @property
    def word(self) -> str:
        return self.head.tokens[0].word

    @property
    def open_branch(self) -> list["Node"]:
        return self.body if self.otherwise is None else self.otherwise


Node = Label | Simple | Native | Block


def parse(lines: Iterable[SourceLine], constants: Constants) -> list[Node]:
    program: list[Node] = []
    blocks: list[Block] = []
    for origin, tokens in lines:
        branch = blocks[-1].open_branch if blocks else program
        if len(blocks) + sum(token.word == "if" for token in tokens) > _DEEPEST_NESTING:
            raise origin.error(f"blocks are nested over {_DEEPEST_NESTING} deep")
        if len(tokens) == 2 and tokens[0].kind is Kind.KEYWORD and tokens[1].word == ":":
            raise origin.error(f"{tokens[0].text} is a keyword, so it cannot name a label")
        if tokens[0].kind is Kind.NAME and at(tokens, 1).word == ":":
            branch.append(Label(tokens[0].text, origin))
            tokens = tokens[2:]
        if at(tokens, 0) == Token(Kind.NAME, "elseif"):
            tokens = [keyword("else"), keyword("if"), *tokens[1:]]
        words = [token.word for token in tokens]

        if at(tokens, 0) == Token(Kind.NAME, "const") and at(tokens, 1).word not in ("=", "("):
            for definition in _split(tokens, (":", ",")):
                has_its_own_const = definition[0] == tokens[0]
                constants.define(definition[1:] if has_its_own_const else definition, origin)
        elif "begin" in words or "bend" in words:
            branch.append(Native([Simple(each, origin) for each in _native_statements(tokens)]))
        elif words in (["end", "if"], ["end", "while"]):
            _close(blocks, words[1], origin)
        elif words[:1] == ["else"]:
            _else(blocks, tokens[1:], origin)
        elif words[:1] == ["while"] or _opens_if(tokens):
            blocks.append(Block(Simple(tokens[:-1] if words[0] == "if" else tokens, origin)))
            branch.append(blocks[-1])
        else:
            branch += _whole_line(tokens, origin)
    if blocks:
        raise blocks[-1].head.origin.error(f"this {blocks[-1].word} has no end {blocks[-1].word}")
    return program


def _opens_if(tokens: list[Token]) -> bool:
    words = [token.word for token in tokens]
    return words[:1] == ["if"] and "then" in words and words.index("then") == len(words) - 1


def _close(blocks: list[Block], word: str, origin: Origin) -> None:
    if not blocks:
        raise origin.error(f"end {word} without {word}")
    if blocks[-1].word != word:
        raise origin.error(f"end {word}, but the {blocks[-1].word} at {blocks[-1].head.origin} is still open")
    while blocks.pop().is_else_if:
        pass


def _else(blocks: list[Block], rest: list[Token], origin: Origin) -> None:
    if not blocks or blocks[-1].word != "if" or blocks[-1].otherwise is not None:
        raise origin.error("else without an open if")
    if _opens_if(rest):
        following = Block(Simple(rest[:-1], origin), is_else_if=True)
        blocks[-1].otherwise = [following]
        blocks.append(following)
    else:
        blocks[-1].otherwise = _whole_line(rest, origin)


def _split(tokens: list[Token], separators: tuple[str, ...]) -> list[list[Token]]:
    pieces: list[list[Token]] = [[]]
    for token in tokens:
        if token.word in separators:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return [piece for piece in pieces if piece]


def _native_statements(tokens: list[Token]) -> list[list[Token]]:
    colon = Token(Kind.SYMBOL, ":")
    spread = {"then": [keyword("then"), colon], "else": [colon, keyword("else"), colon]}
    return _split([each for token in tokens for each in spread.get(token.word, [token])], (":",))


def _whole_line(tokens: list[Token], origin: Origin) -> list[Node]:
    pending = tokens[::-1]
    nodes = _sequence(pending, origin)
    if pending:
        raise origin.error("else without an if")
    return nodes


def _sequence(pending: list[Token], origin: Origin, is_branch: bool = False) -> list[Node]:
    """The statements up to an ELSE, which belongs to the nearest IF."""
    nodes: list[Node] = []
    while pending and pending[-1].word != "else":
        if pending[-1].word == "if":
            nodes.append(_one_line_if(pending, origin))
        elif pending[-1].word == "while":
            raise origin.error("a while must start its line")
        elif tokens := _take_until(pending, (":", "else")):
            is_target = is_branch and not nodes and len(tokens) == 1 and tokens[0].kind in (Kind.NAME, Kind.NUMBER)
            nodes.append(Simple([keyword("goto"), *tokens] if is_target else tokens, origin))
        else:
            pending.pop()
    return nodes


def _one_line_if(pending: list[Token], origin: Origin) -> Block:
    block = Block(Simple(_take_until(pending, ("then", "goto", ":")), origin))
    if not pending or pending[-1].word == ":":
        raise origin.error("if without then")
    if pending[-1].word == "then":
        pending.pop()
    if not pending:
        raise origin.error("an if that goes on over several lines must start its line")
    block.body = _sequence(pending, origin, is_branch=True)
    if pending:
        pending.pop()
        block.otherwise = _sequence(pending, origin, is_branch=True)
    return block


def _take_until(pending: list[Token], ends: tuple[str, ...]) -> list[Token]:
    taken = []
    while pending and pending[-1].word not in ends:
        taken.append(pending.pop())
    return taken
