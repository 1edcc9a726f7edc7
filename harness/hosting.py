"""Lets a test runner look after every machine that its tests make, in a fixture or by hand."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # every pytest run loads this module
    from knockbridge.harness.driver.driver import Driver


class Host(Protocol):
    backend: str | None  # for a machine that names none
    roms: Path | str | None

    def adopt(self, driver: "Driver") -> None: ...


host: Host | None = None
settings: Mapping[str, object] = {}  # for a machine that is not given them
