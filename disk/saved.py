"""Checks for values that were read from a snapshot. Each returns its value, or raises a ValueError that names it."""

import zlib
from collections.abc import Collection
from typing import Any, TypeVar

_T = TypeVar("_T")


def typed(value: Any, name: str, kind: type[_T]) -> _T:
    """Exactly of that type, so True is no number."""
    if type(value) is not kind:
        raise ValueError(f"{name} is not of the type {kind.__name__}")
    return value


def number(value: Any, name: str, most: int) -> int:
    if not 0 <= typed(value, name, int) <= most:
        raise ValueError(f"{name} is not between 0 and {most}")
    return int(value)


def one_of(value: Any, name: str, choices: Collection[str]) -> str:
    if typed(value, name, str) not in choices:
        raise ValueError(f"{name} is none of {', '.join(choices)}")
    return str(value)


def items(value: Any, name: str, count: int) -> list[Any]:
    if len(typed(value, name, list)) != count:
        raise ValueError(f"{name} does not have {count} parts")
    return list(value)


def record(value: Any, name: str, keys: Collection[str]) -> dict[str, Any]:
    if typed(value, name, dict).keys() != set(keys):
        raise ValueError(f"{name} does not consist of {', '.join(keys)}")
    return dict(value)


def by_drive(value: Any, name: str) -> dict[int, Any]:
    return {int(one_of(drive, "a drive", ("8", "9"))): each for drive, each in typed(value, name, dict).items()}


def from_base64(value: Any) -> bytes:
    import base64  # late, as every run loads this module

    return base64.b64decode(typed(value, "base64", str), validate=True)


def inflate(packed: bytes, most: int) -> bytes:
    """Unpacks one whole zlib stream of up to `most` bytes."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(packed, most + 1)
    except zlib.error:
        raise ValueError("it cannot be unpacked") from None
    if len(data) > most:
        raise ValueError(f"it unpacks to over {most:,} bytes")
    if not stream.eof:
        raise ValueError("its end is missing")
    return data
