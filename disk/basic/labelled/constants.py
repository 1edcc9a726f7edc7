"""Constants, and the arithmetic that the build does in the program's place."""

import math
import operator
import re
from collections.abc import Callable
from typing import Any

from knockbridge.disk.basic.labelled.lexer import NOTHING, Kind, Origin, Token, at, keyword
from knockbridge.disk.basic.program import LONGEST_LINE
from knockbridge.disk.errors import InputError

Value = float | str

_BINARY: dict[str, tuple[int, Callable[[Any, Any], Value]]] = {
    "or": (1, lambda left, right: math.floor(left) | math.floor(right)),
    "and": (2, lambda left, right: math.floor(left) & math.floor(right)),
    "+": (4, operator.add),
    "-": (4, operator.sub),
    "*": (5, lambda left, right: (left + 0) * (right + 0)),  # adding 0 refuses a string, which Python would repeat
    "/": (5, operator.truediv),
    "^": (7, math.pow),
}
_UNARY: dict[str, tuple[int, Callable[[Any], Value]]] = {
    "not": (3, lambda value: ~math.floor(value)),
    "-": (6, operator.neg),
    "+": (6, operator.pos),
    "int": (8, math.floor),
    "abs": (8, abs),
    "len": (8, len),
    "asc": (8, lambda text: ord(text[0])),
    "chr$": (8, lambda code: bytes([math.floor(code)]).decode("latin-1")),
}
_ARITHMETIC = ("+", "-", "*", "/", "^")
_LARGEST_NUMBER = 1.7e38
_LARGEST_EXACT = 999_999_999
OPEN, CLOSE = Token(Kind.SYMBOL, "("), Token(Kind.SYMBOL, ")")


class Constants:
    def __init__(self) -> None:
        self.values: dict[str, Value] = {}
        self.origins: dict[str, Origin] = {}

    def define(self, tokens: list[Token], origin: Origin) -> None:
        """`tokens` are: name = expression."""
        name = at(tokens, 0)
        if name.kind is Kind.KEYWORD:
            raise origin.error(f"{name.text} is a keyword, so it cannot name a constant")
        if name.kind is not Kind.NAME or at(tokens, 1).word != "=":
            raise origin.error("expected: const name = expression")
        if name.text in self.values:
            raise origin.error(f"the constant {name.text} is already defined at {self.origins[name.text]}")
        try:
            value = self.evaluate(tokens[2:])
        except InputError as error:
            raise origin.error(error) from None
        if isinstance(value, str) != name.text.endswith("$"):
            raise origin.error(f"the name of a string ends in $, and that of a number does not: {name.text}")
        self.values[name.text], self.origins[name.text] = value, origin

    def evaluate(self, tokens: list[Token]) -> Value:
        pending = [NOTHING, *reversed(tokens)]
        try:
            value = self._expression(pending, 0)
        except (TypeError, ValueError, IndexError, ArithmeticError, RecursionError):
            raise InputError("this constant cannot be worked out") from None
        if pending != [NOTHING]:
            raise InputError(f"unexpected {pending[-1].text!r} in a constant")
        fits = len(value) <= LONGEST_LINE if isinstance(value, str) else abs(value) < _LARGEST_NUMBER
        if not fits:
            raise InputError("this constant is too large for BASIC")
        return value

    def _expression(self, pending: list[Token], above: int) -> Value:
        value = self._operand(pending)
        while pending[-1].word in _BINARY and _BINARY[pending[-1].word][0] > above:
            precedence, operation = _BINARY[pending.pop().word]
            value = operation(value, self._expression(pending, precedence))
        return value

    def _operand(self, pending: list[Token]) -> Value:
        token = pending.pop()
        if token.kind is Kind.NUMBER:
            return float("0" + token.text)
        if token.kind is Kind.STRING:
            return token.text
        if token.kind is Kind.NAME:
            if token.text not in self.values:
                raise InputError(f"{token.text} is not a constant defined above")
            return self.values[token.text]
        if token.word == "π":
            return math.pi
        if token.word in _UNARY:
            precedence, operation = _UNARY[token.word]
            return operation(self._expression(pending, precedence))
        if token == OPEN:
            value = self._expression(pending, 0)
            if pending.pop() == CLOSE:
                return value
        raise ValueError(token)

    def substituted(self, tokens: list[Token], origin: Origin) -> list[Token]:
        """A statement with values in place of the constants, and folded."""
        result: list[Token] = []
        for index, token in enumerate(tokens):
            if token.kind is Kind.NAME and token.text in self.values:
                before, after = at(tokens, index - 1).word, at(tokens, index + 1).word
                if index == 0 or before in ("for", "next", "dim", "read", "get", "fn"):
                    where = self.origins[token.text]
                    raise origin.error(f"{token.text} is a constant (defined at {where}), so it cannot be a variable")
                if after == "(" and not token.text.endswith("$"):
                    raise origin.error(f"{token.text} is a constant, so it cannot be an array")
                result += _literal(self.values[token.text], after != "^" and before in (*_ARITHMETIC, *"=<>(,"))
            else:
                result.append(token)
        return _folded(result)


def number_text(value: float) -> str:
    return re.sub(r"^(-?)0\.", r"\1.", f"{value + 0.0:.10g}")


def _literal(value: Value, may_have_sign: bool) -> list[Token]:
    if isinstance(value, str):
        return _string_literal(value)
    number = Token(Kind.NUMBER, number_text(abs(value)))
    if value >= 0:
        return [number]
    return [keyword("-"), number] if may_have_sign else [OPEN, keyword("-"), number, CLOSE]


def _string_literal(text: str) -> list[Token]:
    """Quotes and zeros cannot stand between quotes."""
    tokens: list[Token] = []
    for piece in re.findall('["\0]|[^"\0]+', text) or [""]:
        if piece in ('"', "\0"):
            tokens += [keyword("+"), keyword("chr$"), OPEN, Token(Kind.NUMBER, str(ord(piece))), CLOSE]
        else:
            tokens += [keyword("+"), Token(Kind.STRING, piece)]
    return tokens[1:]


def _folded(tokens: list[Token]) -> list[Token]:
    index = 0
    while index + 2 < len(tokens):
        if (result := _fold_at(tokens, index)) is None:
            index += 1
        else:
            tokens[index : index + 3] = [result]
            index = max(0, index - 2)
    return tokens


def _fold_at(tokens: list[Token], index: int) -> Token | None:
    """One token for the three at `index`, where that cannot change what BASIC computes."""
    left, middle, right = tokens[index : index + 3]
    if middle.kind is not Kind.NUMBER and middle.text not in ("+", "-", "*"):
        return None
    before, after = at(tokens, index - 1), at(tokens, index + 3).word
    if left.kind is right.kind is Kind.STRING and middle.word == "+":
        return Token(Kind.STRING, left.text + right.text)
    if left == OPEN and right == CLOSE and middle.kind is Kind.NUMBER and before.word in (*_ARITHMETIC, *"=<>(,"):
        return middle
    if not all(token.kind is Kind.NUMBER and token.text.isdigit() and len(token.text) < 10 for token in (left, right)):
        return None
    starts_sum = before.word not in _ARITHMETIC
    earlier = at(tokens, index - 2)
    starts_term = before.word in ("+", "-") and (earlier.kind in (Kind.NAME, Kind.NUMBER) or earlier == CLOSE)
    is_product = middle.word == "*" and (starts_sum or starts_term) and after != "^"
    is_sum = middle.word in ("+", "-") and starts_sum and after not in ("*", "/", "^")
    if not (is_product or is_sum):
        return None
    value = int(_BINARY[middle.word][1](int(left.text), int(right.text)))
    return Token(Kind.NUMBER, str(value)) if 0 <= value <= _LARGEST_EXACT else None
