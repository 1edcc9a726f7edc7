"""One statement at a time: which of its names are labels, constants or option letters, and whether it can be right."""

import re
from itertools import accumulate

from knockbridge.disk.basic.labelled.constants import Constants, number_text
from knockbridge.disk.basic.labelled.lexer import Kind, Lexer, Origin, Token, at, keyword, petscii_text
from knockbridge.disk.errors import InputError

_DISK_STATEMENTS = (
    *("append", "backup", "bload", "boot", "bsave", "catalog", "collect", "concat", "copy", "dclear", "dclose"),
    *("directory", "dload", "dopen", "dsave", "dverify", "header", "rename", "run", "scratch"),
)
_DISK_OPTION = re.compile(r"[bdlpu][0-9]*|[rw]|i[a-z0-9]{0,2}")
_OPERATORS = ("+", "-", "*", "/", "^", "=", "<", ">", "and", "or")
_IN_EXPRESSIONS = (*_OPERATORS, "not", "fn", "tab(", "spc(")
_JOINING = ("to", "step", "then", "using", "until", "while", "off")
_AFTER_OTHERS = ("goto", "gosub", "on", "key", "clr", "next", "if", *_JOINING)


def depths(tokens: list[Token]) -> list[int]:
    """How many brackets are open after each token."""
    return list(accumulate(token.word.endswith("(") - (token.word == ")") for token in tokens))


def resolve(tokens: list[Token], origin: Origin, constants: Constants, lexer: Lexer) -> list[Token]:
    """The statement with only variables left as names."""
    if tokens[0].word == "let" and at(tokens, 1).kind is Kind.NAME:
        tokens = tokens[1:]
    if [token.word for token in tokens[:2]] == ["go", "to"]:
        tokens = [keyword("goto"), *tokens[2:]]
    if tokens[0].word == "data":
        items = ",".join(_data_item(token.text, origin, constants, lexer) for token in tokens[1:])
        return [tokens[0], Token(Kind.VERBATIM, items)]
    _check_keywords(tokens, origin, lexer)
    tokens = _with_labels(tokens, origin)
    if tokens[0].word in _DISK_STATEMENTS:
        tokens = _with_disk_options(tokens, origin, constants)
    tokens = constants.substituted(tokens, origin)
    _check_shape(tokens, origin)
    return tokens


def _data_item(text: str, origin: Origin, constants: Constants, lexer: Lexer) -> str:
    names = re.findall(r"[a-z_]\w*[$%]?", re.sub('"[^"]*"', "", text.lower()))
    is_worked_out = re.match(r'[$%][0-9a-fA-F]|"[^"]*"\s*\+\s*"', text)
    try:
        if not (is_worked_out or any(name in constants.values for name in names)):
            return petscii_text(text if '"' in text else text.lower())
        value = constants.evaluate(lexer.tokens(text))
    except InputError as error:
        raise origin.error(f"{error} (data item {text[:20]!r}; put plain text in quotes)") from None
    if isinstance(value, str) and re.search('["\0]', value):
        raise origin.error("data cannot hold a quote or code 0")
    return f'"{value}"' if isinstance(value, str) else number_text(value).upper()


def _check_keywords(tokens: list[Token], origin: Origin, lexer: Lexer) -> None:
    for index, token in enumerate(tokens):
        if token.kind is not Kind.KEYWORD:
            continue
        word, before, after = token.text, at(tokens, index - 1).word, at(tokens, index + 1).word
        if word in _IN_EXPRESSIONS:
            fits = index > 0
        elif word in lexer.dialect.tokens and lexer.dialect.is_function(word):
            fits = after == "(" and (index > 0 or word == "mid$")
        elif index == 0:
            fits = after != "=" and not (word in _JOINING and word != "while")
            fits &= (
                after != "("
                or at(tokens, _after_subscripts(tokens)).word != "="
                or word in ("if", "while", "print", "on")
            )
        else:
            fits = word in _AFTER_OTHERS and word != "if" and before not in (*_OPERATORS, "(") and after != "="
            fits &= word in lexer.dialect.tokens
        if not fits:
            raise origin.error(f"{word} is a keyword: it cannot stand here, or name a variable")


def _after_subscripts(tokens: list[Token]) -> int:
    if at(tokens, 1).word != "(":
        return 1
    return next((index + 1 for index, depth in enumerate(depths(tokens)) if index and not depth), len(tokens))


def _first_label(tokens: list[Token]) -> int:
    words = [token.word for token in tokens]
    for jump in ("goto", "gosub"):
        if jump in words:
            return words.index(jump) + 1
    if words[0] == "collision" and "," in words:
        return words.index(",") + 1
    takes_label = words[0] in ("run", "restore", "trap", "resume") and len(tokens) == 2
    return 1 if takes_label and tokens[1].kind in (Kind.NAME, Kind.NUMBER) and tokens[1].text[-1] != "$" else 0


def _with_labels(tokens: list[Token], origin: Origin) -> list[Token]:
    first = _first_label(tokens)
    if not first:
        return tokens
    targets = tokens[first:]
    if not targets or (len(targets) > 1 and tokens[0].word != "on"):
        raise origin.error(f"{tokens[0].text} needs one label")
    for index, target in enumerate(targets):
        if target.word != "," and (target.kind is not Kind.NAME or at(targets, index + 1).word not in (",", "")):
            raise origin.error(f"expected a label, not {target.text[:20]!r}")
    return tokens[:first] + [Token(Kind.LABEL, each.text) if each.kind is Kind.NAME else each for each in targets]


def _with_disk_options(tokens: list[Token], origin: Origin, constants: Constants) -> list[Token]:
    result = []
    for index, (token, depth) in enumerate(zip(tokens, depths(tokens), strict=True)):
        if token.kind is Kind.NAME and depth == 0 and tokens[index - 1].word != "#":
            if _DISK_OPTION.fullmatch(token.text):
                token = Token(Kind.VERBATIM, token.text.upper())
            elif token.text not in constants.values:
                raise origin.error(f"in {tokens[0].text}, a variable goes in brackets: ({token.text})")
        result.append(token)
    return result


def _check_shape(tokens: list[Token], origin: Origin) -> None:
    open_brackets = depths(tokens)
    if open_brackets[-1] or min(open_brackets) < 0:
        raise origin.error("the brackets do not match")
    first = tokens[0]
    if first.kind is not Kind.KEYWORD and (
        first.kind is not Kind.NAME or at(tokens, _after_subscripts(tokens)).word != "="
    ):
        raise origin.error(f"unknown statement {first.text[:20]!r}")
    if first.word in ("if", "while") and (len(tokens) == 1 or any(token.word == ":" for token in tokens)):
        raise origin.error(f"{first.text} needs one condition")
    for index, token in enumerate(tokens[:-1]):
        ends_open = token.kind is Kind.NUMBER or (token.kind is Kind.NAME and token.text[-1] not in "$%")
        if ends_open and tokens[index + 1].kind in (Kind.NAME, Kind.NUMBER):
            raise origin.error(f"something is missing between {token.text} and {tokens[index + 1].text}")
