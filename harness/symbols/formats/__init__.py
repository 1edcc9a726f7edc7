"""One module for each format. To add a text format, write a `Reader` and enter it in `TEXT_FORMATS`."""

import re
from pathlib import Path
from typing import Protocol

from knockbridge.harness.symbols.formats import (
    acme_report,
    assignments,
    kick_debug,
    kick_symbols,
    ld65_debug,
    oscar64_debug,
    tass_listing,
    vice_labels,
)
from knockbridge.harness.symbols.records import Contents


class Reader(Protocol):
    SIGNATURE: re.Pattern[str]  # found in the first lines of such a file

    def read(self, lines: list[str], file: Path) -> Contents:
        """Raises `BadLine`."""


# Where two files have the same name, the earlier format speaks for it, as it knows more about scopes.
TEXT_FORMATS: tuple[Reader, ...] = (
    ld65_debug,
    oscar64_debug,
    kick_symbols,
    kick_debug,
    vice_labels,
    assignments,
    acme_report,
    tass_listing,
)
