"""A list of public files, and where they lie in a folder of checkouts.

A list is a tab-separated file whose header begins `repo commit path`; a survey may add columns. The checkout of
github.com/OWNER/NAME is FOLDER/OWNER/NAME, bare or not. A file is read at its listed commit, whatever is checked out.
"""

import csv
import subprocess
from pathlib import Path
from typing import NamedTuple


class Missing(Exception):
    """The folder of checkouts lacks a listed file. A survey reports these; it never passes over them."""


class Listed(NamedTuple):
    repo: str
    commit: str
    path: str
    columns: dict[str, str]  # the list's other columns

    def __str__(self):
        return f"{self.repo}: {self.path}"

    def read(self, checkouts):
        checkout = Path(checkouts, self.repo)
        if not checkout.is_dir():
            raise Missing(f"there is no {checkout}: git clone https://github.com/{self.repo} {checkout}")
        shown = subprocess.run(
            ["git", "-C", checkout, "cat-file", "blob", f"{self.commit}:{self.path}"], capture_output=True
        )
        if shown.returncode:
            raise Missing(f"{checkout} has no {self.path} at {self.commit}")
        return shown.stdout

    def copy_into(self, folder, checkouts):
        """Writes the file into `folder` under its own name, as the suffix tells its kind. Returns the path."""
        copy = Path(folder, Path(self.path).name)
        copy.write_bytes(self.read(checkouts))
        return copy


def read_list(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Listed(row.pop("repo"), row.pop("commit"), row.pop("path"), row) for row in rows]
