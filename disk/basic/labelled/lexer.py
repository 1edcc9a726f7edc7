"""Source text to lines of tokens, with its includes."""

import os
import re
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from knockbridge.disk import petscii
from knockbridge.disk.basic.numbered.spelling import has_quotation_in_a_string, plain_typography
from knockbridge.disk.basic.text import LARGEST_SOURCE, decode_source, read_source, split_text
from knockbridge.disk.basic.tokens import Dialect
from knockbridge.disk.errors import InputError
from knockbridge.disk.files import is_stream


class Kind(Enum):
    KEYWORD = auto()  # operators too
    NAME = auto()
    NUMBER = auto()
    STRING = auto()  # its text is PETSCII, without the quotes
    SYMBOL = auto()
    VERBATIM = auto()  # PETSCII that is stored as it is
    LABEL = auto()


_KINDS_OF_WORDS = (Kind.KEYWORD, Kind.SYMBOL)


class Token(NamedTuple):
    kind: Kind
    text: str

    @property
    def word(self) -> str:
        """The text of a keyword or symbol, so that no name or string can be mistaken for one."""
        return self.text if self.kind in _KINDS_OF_WORDS else "?"


NOTHING = Token(Kind.SYMBOL, "")


class Origin(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def error(self, cause: object) -> InputError:
        return InputError(f"{self}: {cause}")


class SourceLine(NamedTuple):
    origin: Origin
    tokens: list[Token]


_COMMENT = r"(?:^\s*#|\s#(?:\s|$)).*"
_TOKEN = re.compile(
    r"""\s*(?:"(?P<string>[^"]*)(?P<closed>"?) | \$(?P<hex>[0-9a-f]+) | %(?P<binary>[01]+)
    | (?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]*)(?:e[+-]?[0-9]+)?)
    | (?P<word>(?:print|input)\s*\#|(?:tab|spc)\s*\(|[a-z_][a-z0-9_]*[$%]?) | (?P<symbol>\{pi\}|\S))""",
    re.IGNORECASE | re.VERBOSE,
)
_CODE = re.compile(rf'"[^"]*"?|(?P<comment>{_COMMENT})')
_INCLUDE = re.compile(rf'(?i)\s*include\s+["“„]([^"\0]+?)["“”](?:\s+with\s(.*))?\s*(?:{_COMMENT})?')
_WORD = r'"[^"]*"|[$%]?\w+[$%]?'  # a string, a number or a name
_ARGUMENT = re.compile(rf"(?i)\s*([a-z_]\w*[$%]?)\s*=\s*({_WORD})\s*(?:,|$)")
_DATA_ITEM = re.compile(r'(?:"[^"]*"?|[^,:"])*')
_SPELLINGS = {"?": "print", "↑": "^", "{pi}": "π", "~": "π"}
_TWO_WORDS = {"getkey": ("get", "key"), "endif": ("end", "if")}
_DEEPEST_INCLUDE = 100


def keyword(word: str) -> Token:
    return Token(Kind.KEYWORD, word)


def at(tokens: list[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else NOTHING


class Lexer:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.characters = 0
        self._known: dict[str, list[Token]] = {}  # a program has few different words

    def lines(
        self, text: list[str], name: str, including: tuple[str, ...] = (), arguments: dict[str, str] | None = None
    ) -> Iterator[SourceLine]:
        including += (os.path.realpath(name),)
        code = [_without_comment(plain_typography(line)) for line in text]
        all_capitals = not any(re.search("[a-z]", re.sub(r"\{.*?\}", "", line)) for line in code)
        continued, first = "", 1
        for number, line in enumerate(code, 1):
            if not text[number - 1].isascii() and has_quotation_in_a_string(_without_comment(text[number - 1])):
                raise Origin(name, number).error("a string cannot hold a quote; use chr$(34)")
            if line.endswith("\\") and number < len(code):
                continued += line[:-1].rstrip() + " "
                continue
            origin, line = Origin(name, first), continued + line
            spelt = _with_arguments(line.lower() if all_capitals else line, arguments)
            continued, first = "", number + 1
            # A file's name keeps its dashes and spaces as they were typed.
            if include := _INCLUDE.fullmatch(text[origin.line - 1]) or _INCLUDE.fullmatch(line):
                in_code = _INCLUDE.fullmatch(spelt) or include
                yield from self._included(include[1], origin, including, _arguments(in_code[2] or "", origin))
            elif line:
                try:
                    tokens = self.tokens(spelt)
                except InputError as error:
                    raise origin.error(error) from None
                yield SourceLine(origin, tokens)

    def _included(
        self, relative: str, origin: Origin, including: tuple[str, ...], arguments: dict[str, str]
    ) -> Iterator[SourceLine]:
        path = os.path.normpath(Path(origin.file).parent / relative)
        if os.path.realpath(path) in including:
            raise origin.error(f"{relative} includes itself")
        if len(including) > _DEEPEST_INCLUDE:
            raise origin.error(f"includes are nested over {_DEEPEST_INCLUDE} deep")
        if is_stream(path):
            raise origin.error(f"{relative} is not a plain file")
        try:
            data = read_source(path)
        except InputError as error:
            raise origin.error(error) from None
        self.characters += len(data) + len(path)
        if self.characters > LARGEST_SOURCE:
            raise origin.error(f"the included files are too large (over {LARGEST_SOURCE:,} bytes)")
        return self.lines(split_text(decode_source(data, path), path), path, including, arguments)

    def tokens(self, line: str) -> list[Token]:
        tokens: list[Token] = []
        position = 0
        while match := _TOKEN.match(line, position):
            position = match.end()
            if match[0] not in self._known:
                self._known[match[0]] = self._tokens_of(match)
            tokens += self._known[match[0]]
            word = tokens[-1].word
            if word == "rem":
                return [*tokens, Token(Kind.VERBATIM, petscii_text(line[position:]))]
            if word == "data":
                position = _read_data(line, position, tokens)
        return tokens

    def _tokens_of(self, match: re.Match[str]) -> list[Token]:
        if match["string"] is not None:
            if not match["closed"]:
                raise InputError("the string has no closing quote")
            text = petscii_text(match["string"])
            if '"' in text:
                raise InputError("a string cannot hold a quote; use chr$(34)")
            return [Token(Kind.STRING, text)]
        if digits := match["hex"] or match["binary"]:
            return [Token(Kind.NUMBER, str(int(digits[:32], 16 if match["hex"] else 2)))]
        if match["number"]:
            return [Token(Kind.NUMBER, match["number"].lower())]
        text = "".join(match[0].lower().split())
        text = _SPELLINGS.get(text, text)
        if text in _TWO_WORDS and _TWO_WORDS[text][1] in self.dialect.tokens:
            return [keyword(word) for word in _TWO_WORDS[text]]
        if text in self.dialect.tokens or text in ("else", "while"):
            return [keyword(text)]
        if match["word"] and text.isascii():
            return [Token(Kind.NAME, text)]
        if text in "(),:;#π":
            return [Token(Kind.SYMBOL, text)]
        raise InputError(f"unexpected character {text!r}")


def _without_comment(line: str) -> str:
    if "#" not in line:
        return line.strip()
    return _CODE.sub(lambda match: "" if match["comment"] else match[0], line).strip()


def _arguments(text: str, origin: Origin) -> dict[str, str]:
    """Of an include: `pip$ = "♣", ink = 2`."""
    if _ARGUMENT.sub("", text).strip():
        raise origin.error('expected: include "file" with name = value, where a value is one string, number or name')
    return {name.lower(): value for name, value in _ARGUMENT.findall(text)}


def _with_arguments(line: str, arguments: dict[str, str] | None) -> str:
    return re.sub(_WORD, lambda word: arguments.get(word[0].lower(), word[0]), line) if arguments else line


def _read_data(line: str, position: int, tokens: list[Token]) -> int:
    """Each item becomes one token that still holds the source's text."""
    while item := _DATA_ITEM.match(line, position):
        tokens.append(Token(Kind.VERBATIM, item[0].strip()))
        position = item.end()
        if line[position : position + 1] != ",":
            break
        position += 1
    return position


def petscii_text(text: str) -> str:
    codes = petscii.encode(text)
    if 0 in codes:
        raise InputError("code 0 would end the line; use chr$(0)")
    return codes.decode("latin-1")
