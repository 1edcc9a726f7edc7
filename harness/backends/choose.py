"""Starts the backend that the user named."""

import os

from knockbridge.disk.errors import InputError
from knockbridge.emulator.cpu.core import default_core
from knockbridge.emulator.roms import find_roms
from knockbridge.emulator.settings import DEFAULT_SETTINGS, Settings
from knockbridge.harness.backends.backend import TRAITS, Backend
from knockbridge.harness.backends.cores import CoreBackend

BACKENDS = tuple(TRAITS)


def open_backend(
    name: str | None, machine: str, roms: str | os.PathLike[str] | None, settings: Settings = DEFAULT_SETTINGS
) -> Backend:
    name = name or default_core()
    if name not in BACKENDS:
        raise InputError(f"there is no backend {name!r}: choose from {', '.join(BACKENDS)}")
    if name == "vice":
        from knockbridge.harness.backends.vice.backend import ViceBackend

        return ViceBackend(machine, roms, settings)
    if name == "fast" and default_core() != "fast":
        raise InputError("the fast core is not compiled: install a C compiler and then knockbridge again, or use py65")
    return CoreBackend(name, find_roms(machine, roms), settings)
