"""Windows' shells leave it to each program to turn `*.prg` into the files that it means."""

import glob
import sys
from pathlib import Path


def expanded(_context: object, _argument: object, paths: tuple[Path, ...]) -> tuple[Path, ...]:
    """A callback for an argument that takes several of the host's files."""
    if sys.platform != "win32":
        return paths
    files: list[Path] = []
    for path in paths:
        matches = [] if path.exists() else sorted(glob.glob(str(path)))  # noqa: PTH207 - Path.glob takes no drive
        files += [Path(match) for match in matches] or [path]
    return tuple(files)
