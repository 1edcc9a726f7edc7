"""From the text of a line to what a person would type for it: a typed line, as `crunch` takes it."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from knockbridge.disk import petscii
from knockbridge.disk.basic.crunch import RAW
from knockbridge.disk.control_codes import codes_of
from knockbridge.disk.errors import InputError

# What word processors and web pages put in place of plain characters.
_TYPOGRAPHY = str.maketrans("“”„‘’–—−\u00a0\u2009\u202f\u3000", '"""\'\'---    ', "\u200b\u00ad")
_BRACES = r"\{(?P<braces>[^{}]*)\}"
_COMMODORE_KEY = r"\[<(?P<presses>[0-9]+ )?(?P<key>.)>\]"
_REPEATED = r'\[(?P<count>[0-9]{1,2}) ?"(?P<repeated>\[[^\[\]"]+\]|[^"])"\]'
_BRACKETS = r'\[(?P<brackets>[^\[\]"]+)\]'
_NOT_PLAIN = r"[^ -Z\]a-z]"
_PLAIN = frozenset(map(chr, range(ord(" "), ord("z") + 1))) - frozenset("[\\^_`")
_CODES = f"{_BRACES}|{_COMMODORE_KEY}|{_NOT_PLAIN}"
_CODES_IN_BRACKETS = f"{_REPEATED}|{_COMMODORE_KEY}|{_BRACKETS}|{_BRACES}|{_NOT_PLAIN}"
# Programs print these in brackets to name a key.
_NAMES_OF_KEYS = (
    r"(?i) *(\d+|..|return|enter|ret|spaces?|spc|(run.)?stop|run|esc(ape)?|del(ete)?|ins(t|ert)?|tab|off|text|"
    r"graphics|null|lock|unlock|quote|upper|lower|(ctrl|control|shift|c=).*|.*,.*|\d+.\d+) *"
)
_UP_TO_REMARK = r'(?i)(?:[^"]|"[^"]*")*?rem'


def plain_typography(text: str) -> str:
    return text if text.isascii() else text.translate(_TYPOGRAPHY)


def has_quotation_in_a_string(text: str) -> bool:
    """As in `print "say “hi”"`, where making the curly quotes plain cuts the string in two."""
    return any("“" in string and "”" in string for string in text.split('"')[1::2])


def uses_brackets(lines: Iterable[str]) -> bool:
    """Whether control codes are written as in Ahoy! magazine, [CLEAR], so that brackets are not just brackets."""
    text = "\n".join(lines)
    if "{" in text or "[" not in text:
        return False
    names = set(re.findall(_BRACKETS, "\n".join(re.findall(r'"[^"\n]*"?', text))))
    return bool(re.search(_REPEATED, text)) or any(codes_of(n) and not re.fullmatch(_NAMES_OF_KEYS, n) for n in names)


def shows_bracket_codes(text: str) -> bool:
    """Whether the brackets here can only be codes. [DOWN] or [RED] might be meant to be read."""
    return re.search(r'(?i)\[(clear\]|clr\]|rvs|[cs] .\]|[0-9]+ ?")', text) is not None


def typed_line(text: str, brackets: bool, warn: Callable[[str], None]) -> str:
    def replace(match: re.Match[str]) -> str:
        try:
            return _typed(match, warn)
        except InputError as error:
            if match.start() < _start_of_remark(text):
                raise
            warn(f"{error}; the remark gets a ? instead")
            return "?"

    if _PLAIN.issuperset(text):
        return text
    return re.sub(_CODES_IN_BRACKETS if brackets else _CODES, replace, text)


@lru_cache(maxsize=1)
def _start_of_remark(text: str) -> int:
    before = re.match(_UP_TO_REMARK, text)
    return before.end() if before else len(text)


def _typed(match: re.Match[str], warn: Callable[[str], None]) -> str:
    groups = match.groupdict()
    if (name := groups["braces"]) is not None:
        if (letters := re.fullmatch(r"([A-Za-z])\*([0-9]{1,3})", name)) and codes_of(name) is None:
            return letters[1] * int(letters[2])  # CBM prg Studio's {Q*3}, whose case counts as that of any letter
        codes = petscii.named_codes(name)
        if re.fullmatch(r" *(\$|0x)?[0-9a-fA-F]+ *", name) and name.strip()[0] in "$0123456789":
            return chr(RAW + codes[0])
        return codes.decode("latin-1")
    if groups["key"]:
        return petscii.named_codes(f"{groups['presses'] or ''}cbm {groups['key']}").decode("latin-1")
    if groups.get("count"):
        return typed_line(groups["repeated"], True, warn) * int(groups["count"])
    if name := groups.get("brackets"):
        if not name.strip().isdigit() and (known := codes_of(name)):
            return known.decode("latin-1")
        if re.fullmatch(r"[A-Za-z][A-Za-z0-9 ]+", name):
            raise InputError(f"unknown control code [{name[:40]}]")
        return f"[{typed_line(name, False, warn)}]"
    return petscii.encode(match[0]).decode("latin-1")
