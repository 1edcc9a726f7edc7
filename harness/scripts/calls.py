"""Turns a verb and its words into a call of that method of `Verbs`, or says what is wrong with them."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import cache, lru_cache
from typing import Any

from knockbridge.disk.errors import InputError
from knockbridge.emulator.settings import Settings
from knockbridge.harness.scripts.verbs import Verbs

VERBS = sorted(name for name in vars(Verbs) if not name.startswith("_"))
_OUT_OF_PLACE = {
    "version": "`version` must come first",
    "machine": "`machine` must be the first step, or follow `disk` and settings",
    **{
        setting.name: f"`{setting.name}` must come before any step but `machine` and `disk`"
        for setting in fields(Settings)
    },
}


def perform(verbs: Verbs, verb: str, *words: str) -> None:
    """Takes one step, given as a script has it."""
    arguments = arguments_for(verb, words)
    getattr(verbs, verb)(*arguments)


def arguments_for(verb: str, words: Sequence[str]) -> list[Any]:
    if verb not in VERBS:
        raise InputError(_OUT_OF_PLACE.get(verb) or _unknown(verb[:20]))
    return [read(word) for read, word in zip(_readers(verb, len(words)), words, strict=True)]


@lru_cache
def _readers(verb: str, count: int) -> list[Callable[[str], Any]]:
    """For each of that many words, what makes an argument of it."""
    parameters = _parameters(verb)
    if count < sum(map(_is_needed, parameters)):
        raise InputError(f"write `{usage(verb)}`")
    if count > len(parameters) and not any(map(_repeats, parameters)):
        raise InputError(f"write `{usage(verb)}` (text with spaces needs quotes)")
    return [parameters[min(number, len(parameters) - 1)].annotation.__metadata__[0] for number in range(count)]


def _unknown(verb: str) -> str:
    from difflib import get_close_matches

    close = get_close_matches(verb, VERBS, 1)
    return f"there is no verb {verb!r}" + (f"; did you mean {close[0]}?" if close else f", only {', '.join(VERBS)}")


def usage(verb: str) -> str:
    shown = [
        each.name.upper() if _is_needed(each) else f"[{each.name.upper()}{'...' * _repeats(each)}]"
        for each in _parameters(verb)
    ]
    return " ".join([verb, *shown])


@cache
def _parameters(verb: str) -> list[inspect.Parameter]:
    return list(inspect.signature(getattr(Verbs, verb)).parameters.values())[1:]


def _repeats(parameter: inspect.Parameter) -> bool:
    return parameter.kind is parameter.VAR_POSITIONAL


def _is_needed(parameter: inspect.Parameter) -> bool:
    return parameter.default is parameter.empty and not _repeats(parameter)
