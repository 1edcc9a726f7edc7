"""The wrapper of the PC64 emulator, as in GAME.P00: a header with the file's Commodore name, then its bytes."""

import re

_SIGNATURE = b"C64File\0"
_NAME = slice(8, 24)
_HEADER_SIZE = 26
_KINDS = {"p": "prg", "s": "seq", "u": "usr", "r": "rel"}


def is_wrapped(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def content(data: bytes) -> bytes:
    """The file without its header, if it has one."""
    return data[_HEADER_SIZE:] if is_wrapped(data) else data


def name(data: bytes) -> bytes:
    return data[_NAME].partition(b"\0")[0].rstrip(b"\xa0")


def kind_for(suffix: str) -> str | None:
    """Only the suffix tells a wrapped file's kind: "prg" for .p00 or .P01, "seq" for .s00, and so on."""
    return _KINDS[suffix[1].lower()] if re.fullmatch(r"(?i)\.[psur][0-9]{2}", suffix, re.ASCII) else None
