"""Writes and removes the pages of traces. pytest calls this for every test, so it loads nothing else at first."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

_TITLE = b"<title>knockbridge trace</title>"
_BYTES_UP_TO_TITLE = 1000


def numbered_pages(folder: Path, name: str) -> Iterator[Path]:
    """NAME.html, NAME-2.html and so on."""
    return (folder / (f"{name}-{number}.html" if number > 1 else f"{name}.html") for number in count(1))


def write_page(path: Path, html: str) -> None:
    from knockbridge.disk.files import writing

    with writing(path):
        path.write_text(html, encoding="utf-8")


def remove_page(path: Path) -> bool:
    """Removes the trace of an earlier failure, but no other file of that name. Returns whether there was one."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            is_trace = _TITLE in file.read(_BYTES_UP_TO_TITLE)
        if is_trace:
            path.unlink()
    except OSError:
        return False
    return is_trace
