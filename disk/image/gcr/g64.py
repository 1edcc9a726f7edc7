"""The G64 file: a header, a table of where each half track lies, a table of speed zones, and the tracks."""

import struct
from typing import NamedTuple

from knockbridge.disk.image.gcr.layout import HALF_TRACKS, ZONES

SIGNATURE = b"GCR-1541"
LONGEST_TRACK = 10_000  # a 1541 writes 7,692 bytes at most
_HEADER = struct.Struct("<8sBBH")  # signature, version, count of half tracks, room for each
_USUAL_ROOM = 7928
_ZONES_PER_BYTE = 4


class Track(NamedTuple):
    revolution: bytes
    zone: int | bytes  # one for the whole track, or two bits for each of its bytes


Tracks = dict[int, Track]
"""By half track. Those with nothing recorded are left out."""


def track_name(half_track: int) -> str:
    return f"track {half_track / 2:g}"


def parse(data: bytes) -> Tracks:
    """Raises ValueError with the cause."""
    if len(data) < _HEADER.size:
        raise ValueError("the file ends within its header")
    signature, version, count, room = _HEADER.unpack_from(data)
    if signature != SIGNATURE:
        raise ValueError("it does not begin with that format's signature")
    if version:
        raise ValueError(f"its version is {version}, and only 0 is known")
    if not 0 < count <= len(HALF_TRACKS):
        raise ValueError(f"it claims {count} half tracks, and a disk has 1 to {len(HALF_TRACKS)}")
    tables = struct.Struct(f"<{2 * count}I")
    body = range(_HEADER.size + tables.size, len(data))
    if len(data) < body.start:
        raise ValueError("the file ends within its table of tracks")
    entries, tracks = tables.unpack_from(data, _HEADER.size), {}
    for half_track, offset, zone in zip(HALF_TRACKS, entries[:count], entries[count:], strict=False):
        if not offset:
            continue
        name = track_name(half_track)
        length = int.from_bytes(_part(data, body, offset, 2, name), "little")
        if length > min(room, LONGEST_TRACK):
            raise ValueError(f"{name} claims {length:,} bytes, and there is room for {min(room, LONGEST_TRACK):,}")
        if zone >= len(ZONES):
            zone = _part(data, body, zone, _map_size(length), f"the map of speed zones of {name}")
        if length:
            tracks[half_track] = Track(_part(data, body, offset + 2, length, name), zone)
    return tracks


def _part(data: bytes, body: range, offset: int, length: int, name: str) -> bytes:
    if offset < body.start:
        raise ValueError(f"{name} is said to lie within the file's header")
    if offset + length > body.stop:
        raise ValueError(f"{name} reaches beyond the end of the file")
    return data[offset : offset + length]


def _map_size(length: int) -> int:
    return (length + _ZONES_PER_BYTE - 1) // _ZONES_PER_BYTE


def build(tracks: Tracks) -> bytes:
    """Every track gets the same room, which VICE counts on when it writes one."""
    room = max([_USUAL_ROOM, *(len(track.revolution) for track in tracks.values())])
    count = len(HALF_TRACKS)
    offsets, zones = [0] * count, [0] * count
    body_start, body = _HEADER.size + 2 * count * 4, bytearray()
    for half_track, (revolution, zone) in sorted(tracks.items()):
        index = HALF_TRACKS.index(half_track)
        offsets[index] = body_start + len(body)
        body += len(revolution).to_bytes(2, "little") + revolution.ljust(room, b"\0")
        if isinstance(zone, bytes):
            zones[index] = body_start + len(body)
            body += zone.ljust(_map_size(room), b"\0")
        else:
            zones[index] = zone
    return _HEADER.pack(SIGNATURE, 0, count, room) + struct.pack(f"<{2 * count}I", *offsets, *zones) + body
