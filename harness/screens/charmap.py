"""What the codes of a program's own font show."""

from collections.abc import Mapping

from knockbridge.disk.errors import InputError

Charmap = str | Mapping[int, str] | None


def characters_by_code(charmap: Charmap) -> tuple[tuple[int, str], ...]:
    """A string has a character for each code from 0 on. In a mapping, one of several runs on through the next codes."""
    characters: dict[int, str] = {}
    for first, run in ({0: charmap} if isinstance(charmap, str) else charmap or {}).items():
        if not (isinstance(first, int) and isinstance(run, str) and 0 <= first <= 256 - len(run) and run.isprintable()):
            raise InputError(f"a charmap gives characters to screen codes from 0 to 255, unlike {first!r}: {run!r:.40}")
        characters.update(enumerate(run, start=first))
    return tuple(sorted(characters.items()))
