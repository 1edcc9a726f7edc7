"""Starts the backend that the user named."""

import os
from functools import cache

from knockbridge.disk.errors import InputError
from knockbridge.emulator.cpu.core import default_core
from knockbridge.emulator.roms import find_roms
from knockbridge.emulator.settings import DEFAULT_SETTINGS, Settings
from knockbridge.harness.backends.backend import TRAITS, Backend
from knockbridge.harness.backends.cores import CoreBackend

BACKENDS = tuple(TRAITS)
_CURE = "install a wheel of knockbridge for this system, or a C compiler and then knockbridge again with --no-cache-dir"
FALLBACK_NOTICE = (
    f"knockbridge: its fast core is not compiled, so it runs on py65, hundreds of times slower. To cure that, {_CURE}. "
    "Choosing the backend py65 silences this."
)


@cache  # so that it is said once
def default_backend() -> str:
    """The fast core, or else py65 with a notice. That is logged, as a warning could fail a suite's tests."""
    if (name := default_core()) != "fast":
        import logging
        import multiprocessing

        if multiprocessing.parent_process() is None:  # or its parent has said it
            logging.getLogger("knockbridge").warning(FALLBACK_NOTICE)
    return name


def open_backend(
    name: str | None, machine: str, roms: str | os.PathLike[str] | None, settings: Settings = DEFAULT_SETTINGS
) -> Backend:
    name = name or default_backend()
    if name not in BACKENDS:
        raise InputError(f"there is no backend {name!r}: choose from {', '.join(BACKENDS)}")
    if settings.cartridge:
        from knockbridge.disk.formats.crt import refuse_on_the_c128

        refuse_on_the_c128(settings.cartridge, machine)
    if machine != "c128" and (settings.columns, settings.vdc) != (DEFAULT_SETTINGS.columns, DEFAULT_SETTINGS.vdc):
        raise InputError("only the C128 has 80 columns, and the settings `columns` and `vdc`")
    if name == "vice":
        from knockbridge.harness.backends.vice.backend import ViceBackend

        return ViceBackend(machine, roms, settings)
    if name == "fast" and default_core() != "fast":
        raise InputError(f"the fast core is not compiled: use py65, or {_CURE}")
    return CoreBackend(name, find_roms(machine, roms), settings)
