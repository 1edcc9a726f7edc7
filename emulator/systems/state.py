"""Copies a machine's parts to and from plain values.

Each part lists what it must remember in `STATE`, as pairs of a name and a limit: the largest number allowed, True for a
truth value, or None for another part or a bytearray. Compiled code trusts those limits, so `check` comes first.
"""

from typing import Any

State = dict[str, Any]


def save(part: Any) -> State:
    state: State = {}
    for name, limit in part.STATE:
        value = getattr(part, name)
        if limit is None:
            value = bytes(value) if isinstance(value, bytearray) else save(value)
        state[name] = bool(value) if limit is True else value
    return state


def check(part: Any, state: object, path: str) -> None:
    """Raises ValueError, and names the field."""
    for name, limit in part.STATE:
        value, own = field(state, name, path), getattr(part, name)
        if isinstance(own, bytearray):
            check_bytes(value, len(own), f"{path}.{name}")
        elif limit is None:
            check(own, value, f"{path}.{name}")
        elif not isinstance(value, int) or not 0 <= value <= limit:
            raise ValueError(f"{path}.{name} is not a whole number from 0 to {limit:d}")


def field(state: object, name: str, path: str) -> Any:
    if not isinstance(state, dict) or name not in state:
        raise ValueError(f"{path} has no {name}")
    return state[name]


def check_bytes(value: object, size: int, path: str) -> None:
    if not isinstance(value, bytes) or len(value) != size:
        raise ValueError(f"{path} is not {size} bytes")


def restore(part: Any, state: State) -> None:
    for name, limit in part.STATE:
        if limit is not None:
            setattr(part, name, state[name])
        elif isinstance(own := getattr(part, name), bytearray):
            memoryview(own)[:] = state[name]
        else:
            restore(own, state[name])
