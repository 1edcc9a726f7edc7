"""How a 1541 formats a track, with the gaps, the skew and the faults that VICE gives a D64."""

from functools import lru_cache
from typing import NamedTuple

from knockbridge.disk.image.gcr.coding import checksum, encode
from knockbridge.disk.image.status import Status

HALF_TRACKS = range(2, 86)  # 2 is track 1
HEADER_MARK, DATA_MARK = 0x08, 0x07
OFF_BYTE = 0x0F  # two of them fill up a header
SYNC = b"\xff" * 5
HEADER_GAP = 9
_FILLER = b"\x55"


class Zone(NamedTuple):
    """Tracks that are written at the same bit rate."""

    first_track: int
    length: int  # the bytes of one revolution
    sector_gap: int
    skew: int  # how many bytes later sector 0 begins than on the track before


# By the number that the drive sets, and a G64 records.
ZONES = (Zone(31, 6250, 9, 2226), Zone(25, 6666, 12, 2378), Zone(18, 7142, 17, 2535), Zone(1, 7692, 8, 2750))


def usual_zone(track: int) -> int:
    return next(number for number, zone in enumerate(ZONES) if track >= zone.first_track)


def zone_for_length(length: int) -> int:
    """The one in which a revolution holds most nearly so many bytes."""
    return min(range(len(ZONES)), key=lambda number: abs(ZONES[number].length - length))


@lru_cache(maxsize=256)
def lay_out(track: int, disk_id: bytes, sectors: tuple[tuple[bytes, int], ...]) -> bytes:
    """One revolution. Each sector is given as its data, and the read error that it is to cause or 0."""
    zone = ZONES[usual_zone(track)]
    pieces = []
    for number, (data, error) in enumerate(sectors):
        sync = _FILLER * len(SYNC) if error == Status.NO_SYNC else SYNC
        pieces += [sync, _header(track, number, disk_id, error), _FILLER * HEADER_GAP]
        pieces += [sync, data_block(data, error), _FILLER * zone.sector_gap]
    revolution = b"".join(pieces).ljust(zone.length, _FILLER)
    cut = zone.length - _start_of_sector_0(track)
    return revolution[cut:] + revolution[:cut]


def _start_of_sector_0(track: int) -> int:
    start = 0
    for each in range(1, track + 1):
        zone = ZONES[usual_zone(each)]
        start = (start + zone.skew) % zone.length
    return start


def _header(track: int, sector: int, disk_id: bytes, error: int) -> bytes:
    first, second = disk_id
    if error == Status.ID_MISMATCH:
        first ^= 0xFF
    check = sector ^ track ^ second ^ first
    if error == Status.HEADER_CHECKSUM:
        check ^= 0xFF
    mark = 0xFF if error == Status.NO_HEADER else HEADER_MARK
    return encode(bytes([mark, check, sector, track, second, first, OFF_BYTE, OFF_BYTE]))


def data_block(data: bytes, error: int = 0) -> bytes:
    mark = 0 if error == Status.NO_DATA_BLOCK else DATA_MARK
    check = checksum(data) ^ (0xFF if error == Status.DATA_CHECKSUM else 0)
    return encode(bytes([mark, *data, check, 0, 0]))
