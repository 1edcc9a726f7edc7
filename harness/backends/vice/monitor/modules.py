"""The modules of VICE's snapshot file, which hold some things that its monitors do not show."""

import struct

_NAME_SIZE = 16
_HEADER = struct.Struct(f"<{_NAME_SIZE}s2xI")  # its name, and its size with this header


def module_of(snapshot: bytes, name: str) -> bytes:
    """Without its header. Empty if there is none."""
    start = snapshot.find(name.encode().ljust(_NAME_SIZE, b"\0"))
    if start < 0:
        return b""
    return snapshot[start + _HEADER.size : start + _HEADER.unpack_from(snapshot, start)[1]]
