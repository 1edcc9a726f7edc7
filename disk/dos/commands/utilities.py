"""U0, which on a 1571 or 1581 changes settings and starts burst commands."""

from knockbridge.disk.dos import settings
from knockbridge.disk.dos.settings import Mode
from knockbridge.disk.dos.state import Dos
from knockbridge.disk.image.geometry import D64, D71
from knockbridge.disk.image.status import DosError, Status

_DEVICE_NUMBERS = range(4, 31)
_NO_HEADER = 20  # the read error
# The ROM's self-test, verifying after a write, and the 1581's bus speed and cache.
_WITHOUT_EFFECT = {"d71": (b"T", b"V0", b"V1"), "d81": (b"T", b"V0", b"V1", b"B0", b"B1", b"I")}


def u0(dos: Dos, command: bytes) -> None:
    """`command` is whole, since a RETURN may be its number. A 1541 has none of this, and reports no error."""
    if dos.model is D64 or command[2:] in (b"", b"\r"):
        return
    if command[2:3] != b">":
        raise DosError(Status.UNKNOWN_COMMAND)  # a burst command, which needs the fast serial bus
    request = command[3:]
    where = settings.addresses(dos.model)
    stored = {b"S": where.interleave, b"R": where.retries}
    if request and request[0] in _DEVICE_NUMBERS:
        dos.memory.update(settings.device_bytes(request[0]))
    elif request[:1] in stored:
        dos.memory[stored[request[:1]]] = request[1] if len(request) > 1 else 0
    elif dos.model is D71 and request[:2] in (b"M0", b"M1"):
        _set_mode(dos, Mode.DOUBLE_SIDED if request[:2] == b"M1" else Mode.FRONT_ONLY)
    elif dos.model is D71 and request[:2] in (b"H0", b"H1") and dos.mode != Mode.DOUBLE_SIDED:
        _set_mode(dos, Mode.BACK_ONLY if request[:2] == b"H1" else Mode.FRONT_ONLY)
    elif dos.model is not D71 and request[:2] in (b"MR", b"MW"):
        dos.refuse("the program moves the drive's memory over the fast serial bus (U0>MR, U0>MW)")
    elif not request.startswith(_WITHOUT_EFFECT[dos.model.kind]):
        raise DosError(Status.UNKNOWN_COMMAND)


def _set_mode(dos: Dos, mode: Mode) -> None:
    dos.mode = mode
    dos.channels.clear()
    if mode == Mode.BACK_ONLY:  # the drive looks for the directory, but the tracks there are numbered from 36
        raise DosError(_NO_HEADER, *D71.header)
