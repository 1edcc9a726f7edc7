"""How a person's name for a file finds it in the directory, and which names the files are listed by."""

import re

from knockbridge.disk.image.filesystem import directory
from knockbridge.disk.image.filesystem.directory import Entry
from knockbridge.disk.image.geometry import PADDING

_TWIN = re.compile(rb"(.*)#0*([1-9][0-9]{0,3})", re.DOTALL)  # as in "game#2"


def as_meant(name: str) -> str:
    """A name with no small letter is meant as the machine shows it, in unshifted capitals."""
    return name if re.search("[a-z]", re.sub(r"\{.*?\}", "", name)) else name.lower()


def find(wanted: bytes, files: list[Entry]) -> list[Entry]:
    """The file of that name, or the twin that it numbers, or all that it fits as a pattern."""
    files = _deleted_last(files)
    if found := _named(wanted, files):
        return found[:1]
    if twin := _TWIN.fullmatch(wanted):
        twins, rank = _named(twin[1], files), int(twin[2])
        if rank <= len(twins):
            return [twins[rank - 1]]
    is_pattern = b"*" in wanted or b"?" in wanted
    return [entry for entry in files if is_pattern and directory.matches(wanted, entry.name, with_suffix=True)]


def unique_names(files: list[Entry]) -> dict[Entry, str]:
    """A twin gets its number, with leading zeros if another file is really called that."""
    names = dict.fromkeys(files, "")
    seen: dict[bytes, int] = {}
    look_alikes = {_unshifted(entry.name) for entry in files}
    for entry in _deleted_last(files):
        rank = seen[entry.padded_name] = seen.get(entry.padded_name, 0) + 1
        mark = f"#{rank}" if rank > 1 or not entry.text else ""
        while mark and _unshifted(entry.padded_name.rstrip(PADDING)) + mark.encode() in look_alikes:
            mark = mark.replace("#", "#0")
        names[entry] = entry.text + mark
    return names


def _deleted_last(files: list[Entry]) -> list[Entry]:
    return sorted(files, key=lambda entry: entry.kind == "del")


def _unshifted(name: bytes) -> bytes:
    """Some tools write names in ASCII, whose small letters the machine shows as shifted ones."""
    return bytes(code - 0x80 if 0xC1 <= code <= 0xDA else code for code in name).upper()


def _named(name: bytes, files: list[Entry]) -> list[Entry]:
    return (
        [entry for entry in files if entry.padded_name.rstrip(PADDING) == name]
        or [entry for entry in files if entry.name == name]
        or [entry for entry in files if _unshifted(entry.name) == _unshifted(name)]
    )
