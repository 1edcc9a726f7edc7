"""What a track holds beyond sectors and their read errors, and would so lose in a D64."""

from collections.abc import Iterator

from knockbridge.disk.image.gcr.coding import to_bits
from knockbridge.disk.image.gcr.g64 import Track, track_name
from knockbridge.disk.image.gcr.layout import usual_zone
from knockbridge.disk.image.gcr.reading import DATA_BLOCK_BITS, HEADER_BITS, Scan, scan

_MOST_NAMED = 5
_PIECE_BITS = 64  # what lies outside the sectors is judged in pieces of this size
_MOST_SPLICES = 2  # where writing begins and where it ends, a piece is part old and part new


def loss_in_a_d64(half_track: int, track: Track, sector_count: int, kept: bytes) -> str | None:
    """The cause, in words. `kept` is what the D64 would give for this track, which has `sector_count` sectors there."""
    if track.revolution == kept:
        return None
    number, found = half_track // 2, scan(track.revolution)
    if not sector_count:
        if not (found.sectors or _has_stray_data(track.revolution, found, b"")):
            return None
        return "it lies between two tracks" if half_track % 2 else "it is not in the DOS's format"
    if found.sectors and track.zone != usual_zone(number):
        return "it was written at another bit rate"
    seen = set()
    for sector in found.sectors:
        header = sector.header
        if header.track != number or header.sector >= sector_count:
            return f"it has a header for track {header.track} sector {header.sector}"
        if header.sector in seen:
            return f"it has sector {header.sector} twice"
        if not sector.is_valid_gcr:
            return f"its sector {header.sector} is not in the DOS's code"
        seen.add(header.sector)
    return "it has data outside the DOS's sectors" if _has_stray_data(track.revolution, found, kept) else None


def describe_losses(losses: dict[int, str]) -> str:
    """From the causes by half track: the first with its cause, and a few more by name."""
    first, *others = losses
    text = f"{track_name(first)} ({losses[first]})"
    if others:
        text += f"; nor {', '.join(map(track_name, others[:_MOST_NAMED]))}"
    if len(others) > _MOST_NAMED:
        text += f" and {len(others) - _MOST_NAMED} more"
    return text


def _has_stray_data(revolution: bytes, found: Scan, kept: bytes) -> bool:
    """The remains of a sector that has become unreadable do not count, as the D64 keeps its data."""
    kept_bits = to_bits(kept) * 2
    for stretch, follows_sync in _outside_sectors(revolution, found):
        pieces = [stretch[at : at + _PIECE_BITS] for at in range(0, len(stretch), _PIECE_BITS)]
        is_new = [not _is_filler(piece) and piece not in kept_bits for piece in pieces]
        if sum(is_new) > _MOST_SPLICES or (follows_sync and any(is_new[:1])):
            return True
    return False


def _outside_sectors(revolution: bytes, found: Scan) -> Iterator[tuple[str, bool]]:
    """Each stretch up to a sync mark that is neither header nor data block, and whether it has a mark of its own."""
    bits, starts = to_bits(revolution), found.block_starts
    if not starts:
        yield bits, False
        return
    sizes = {sector.data_at: DATA_BLOCK_BITS for sector in found.sectors}
    sizes |= {sector.header_at: HEADER_BITS for sector in found.sectors}
    ring = bits * 2
    for start, end in zip(starts, [*starts[1:], starts[0] + len(bits)], strict=True):
        yield ring[start + sizes.get(start, 0) : end].rstrip("1"), start not in sizes


def _is_filler(piece: str) -> bool:
    """One byte over and over."""
    return piece[8:] == piece[:-8]
