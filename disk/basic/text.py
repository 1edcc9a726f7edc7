"""From a text file, in any encoding and with any line ends, to its lines."""

import codecs
import re

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath, read_file

LARGEST_SOURCE = 1 << 20
_LONGEST_TEXT_LINE = 4000
_MOST_TEXT_LINES = 30_000
_ASCII_TEXT = b"\t\r\n" + bytes(range(0x20, 0x7F))
_TYPICAL_START = 4  # a program's load address and link
_PETSCII_PAGE = 0xE000
# $92 between two small letters is a Windows apostrophe, not reverse off.
_QUOTED_CONTROL = rb'"[^"\r\n]*(?:[\x05\x11-\x13\x1c-\x1f\x80-\x91\x93-\x9f]|(?<![a-z])\x92)'
_BYTE_ORDER_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def is_text(data: bytes) -> bool:
    """Every tokenized line ends with a zero byte. Text has none, unless as padding, in UTF-16 or by accident."""
    if data.startswith(_BYTE_ORDER_MARKS) or unmarked_utf_16(data):
        return True
    if 0 in data and not data.translate(None, _ASCII_TEXT).strip(b"\0") and 0 not in data[:_TYPICAL_START]:
        return True
    return 0 not in data.rstrip(b"\0\x1a") and not (data[:1] == b"\x01" and len(data) > 1)


def unmarked_utf_16(data: bytes) -> str | None:
    if 0 not in data[:2]:
        return None
    for encoding, pattern in (("utf-16-le", rb"(?:[\t-~]\0){4}"), ("utf-16-be", rb"(?:\0[\t-~]){4}")):
        if re.match(pattern, data):
            return encoding
    return None


def read_source(path: AnyPath) -> bytes:
    return read_file(path, LARGEST_SOURCE, "a BASIC program")


def decode_source(data: bytes, name: str) -> str:
    encoding = "utf-16" if data.startswith(_BYTE_ORDER_MARKS) else unmarked_utf_16(data)
    if encoding:
        return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    data = data.removeprefix(codecs.BOM_UTF8)
    only_capitals = not re.search(rb"[a-z]", data) and re.search(rb"[\xa6-\xdf]", data)
    if only_capitals or re.search(_QUOTED_CONTROL, data):
        return "".join(chr(byte if byte < 0x80 else _PETSCII_PAGE + byte) for byte in data)
    return data.decode("cp1252", "replace")


def split_text(text: str, name: str) -> list[str]:
    """The lines. Only CR and LF end one: other control characters are PETSCII."""
    if not text.isascii():
        from unicodedata import normalize

        text = normalize("NFC", text.replace("\ufeff", ""))
    text = text.rstrip("\0\x1a\r\n").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") >= _MOST_TEXT_LINES:
        raise InputError(f"{name}: too large for a BASIC program (over {_MOST_TEXT_LINES:,} lines)")
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_TEXT_LINE:
            raise InputError(f"{name}:{number}: the line is too long (over {_LONGEST_TEXT_LINE:,} characters)")
    return lines
