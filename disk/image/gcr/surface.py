"""A 1541's disk, whose sectors and tracks are kept in step."""

from collections.abc import Iterator

from knockbridge.disk.image.gcr import g64
from knockbridge.disk.image.gcr.g64 import Track, Tracks
from knockbridge.disk.image.gcr.layout import HALF_TRACKS, lay_out, usual_zone, zone_for_length
from knockbridge.disk.image.gcr.losses import loss_in_a_d64
from knockbridge.disk.image.gcr.reading import rewrite, scan
from knockbridge.disk.image.geometry import BY_SIZE, D64, SECTOR_SIZE, STANDARD, Block
from knockbridge.disk.image.sectors import Sectors, describe
from knockbridge.disk.image.status import DosError, Status

_ID_IN_HEADER_BLOCK = slice(0xA2, 0xA4)
_DIRECTORY_HALF_TRACK = 2 * D64.directory_track
_FORMATS = {each.tracks: each for each in BY_SIZE.values() if each.model is D64}
_NOTHING = Track(b"", 0)


class Surface(Sectors):
    """The tracks of a D64 are made from its sectors when they are asked for.

    Those of a G64 are `recorded`, and so are all of a D64's from the moment that one is written. The recorded tracks
    are then the truth, and the sectors are what the DOS reads from them.
    """

    def __init__(self, original: bytes, recorded: Tracks | None = None) -> None:
        super().__init__(original)
        self.recorded = recorded  # replaced at each change, so that copies can share it
        self.g64_file: bytes | None = None  # the one that it was read from

    @classmethod
    def of_g64(cls, data: bytes) -> "Surface":
        """Raises ValueError with the cause."""
        tracks = g64.parse(data)
        surface = cls(STANDARD["d64"].blank(), tracks)
        surface.g64_file = data
        for half_track in sorted(tracks):
            surface._grow_for(half_track)
        disk_id = _disk_id(tracks)
        for block in surface.format.blocks():
            surface._note(block, *_read(tracks, block, disk_id))
        return surface

    def to_parts(self) -> tuple[bytes, bytes]:
        """A D64 that has no error bytes unless the original had, and the tracks as a G64. `adopt` joins them."""
        return self.to_bytes()[: len(self._original)], self.to_g64()

    def adopt(self, tracks: Tracks) -> None:
        """Takes the tracks that its sectors were read from."""
        self.recorded, disk_id = tracks, _disk_id(tracks)
        if len(self._original) == self.format.sector_count * SECTOR_SIZE:
            for block in self.format.blocks():
                if error := _read(tracks, block, disk_id)[1]:
                    self._note(block, None, error)

    def to_g64(self) -> bytes:
        tracks = self.tracks()
        return self.g64_file if self.g64_file and g64.parse(self.g64_file) == tracks else g64.build(tracks)

    def track(self, half_track: int) -> Track:
        if self.recorded is not None:
            return self.recorded.get(half_track, _NOTHING)
        return self._laid_out(half_track, self[D64.header][_ID_IN_HEADER_BLOCK])

    def tracks(self) -> Tracks:
        if self.recorded is not None:
            return self.recorded
        return {half_track: track for half_track in HALF_TRACKS if (track := self.track(half_track)).revolution}

    def _laid_out(self, half_track: int, disk_id: bytes) -> Track:
        number, blocks = half_track // 2, self._blocks_on(half_track)
        if not blocks:
            return _NOTHING
        sectors = tuple((self[block], self.error_at(block)) for block in blocks)
        return Track(lay_out(number, disk_id, sectors), usual_zone(number))

    def _blocks_on(self, half_track: int) -> list[Block]:
        number, is_between = divmod(half_track, 2)
        if is_between or (number, 0) not in self.format:
            return []
        return [(number, sector) for sector in range(self.format.sectors[number])]

    def write_track(self, half_track: int, revolution: bytes, zone: int | None = None) -> None:
        old = self.track(half_track)
        if zone is None:
            is_in_place = len(revolution) == len(old.revolution)
            new = Track(revolution, old.zone if is_in_place else zone_for_length(len(revolution)))
        else:
            new = Track(revolution, zone)
        if new == old:
            return
        before = self.tracks()
        after = {number: track for number, track in (before | {half_track: new}).items() if track.revolution}
        self.recorded, self.revision = after, object()
        self._grow_for(half_track)
        old_id, new_id = _disk_id(before), _disk_id(after)
        for block in self._blocks_on(half_track) if old_id == new_id else self.format.blocks():
            # A sector that reads as before keeps its error byte, which may say more than a track can.
            if (reading := _read(after, block, new_id)) != _read(before, block, old_id):
                self._note(block, *reading)

    def _grow_for(self, half_track: int) -> None:
        """A track beyond the last one becomes part of the disk once it has a sector."""
        number, is_between = divmod(half_track, 2)
        if is_between or number <= self.format.tracks:
            return
        if any(sector.header.track == number for sector in scan(self.track(half_track).revolution).sectors):
            old_format = self.format
            self._extend(_FORMATS[number])
            tracks = self.tracks()
            for block in self.format.blocks():
                if block not in old_format:
                    self._note(block, *_read(tracks, block, _disk_id(tracks)))

    def _note(self, block: Block, data: bytes | None, error: int) -> None:
        """A sector that cannot be found keeps the data that it had."""
        self._store(block, data or self[block], error)

    def __setitem__(self, block: Block, data: bytes) -> None:
        """On a recorded track it needs the sector's header, as a drive does."""
        if self.recorded is None or block not in self.format:
            super().__setitem__(block, data)
            return
        data, half_track = data.ljust(SECTOR_SIZE, b"\0"), 2 * block[0]
        revolution, disk_id = self.track(half_track).revolution, _disk_id(self.recorded)
        sector = scan(revolution).find(*block, disk_id)
        error = _read(self.recorded, block, disk_id)[1]
        if sector is None or error in (Status.NO_HEADER, Status.HEADER_CHECKSUM, Status.ID_MISMATCH):
            raise DosError(error, *block, f"{describe(block)} cannot be written: it has read error {error}")
        self.write_track(half_track, rewrite(revolution, sector, data))

    def chain(self, first: Block) -> Iterator[Block]:
        """An unreadable sector of a recorded track has no link that could be followed."""
        for block in super().chain(first):
            if self.recorded is not None and (error := self.error_at(block)):
                raise DosError(error, *block, f"{describe(block)} has read error {error}")
            yield block

    def erase(self, disk_id: bytes) -> None:
        had_tracks = self.recorded is not None
        self.recorded, self.revision = None, object()
        super().erase(disk_id)
        if had_tracks:
            whole_tracks = HALF_TRACKS[: 2 * self.format.tracks : 2]
            self.recorded = {half_track: self._laid_out(half_track, disk_id) for half_track in whole_tracks}

    def losses_in_a_d64(self) -> dict[int, str]:
        """The half tracks that a D64 cannot hold, with the causes."""
        tracks, losses = self.recorded or {}, {}
        disk_id = _disk_id(tracks) or self[D64.header][_ID_IN_HEADER_BLOCK]
        for half_track, track in sorted(tracks.items()):
            kept = self._laid_out(half_track, disk_id).revolution
            if cause := loss_in_a_d64(half_track, track, len(self._blocks_on(half_track)), kept):
                losses[half_track] = cause
        return losses


def sectors_of(data: bytes) -> Sectors:
    """Those of a D64, D71 or D81 file."""
    return Surface(data) if BY_SIZE[len(data)].model is D64 else Sectors(data)


def _disk_id(tracks: Tracks) -> bytes | None:
    """The DOS takes it from a header on the directory's track, and wants the same in all others."""
    return scan(tracks.get(_DIRECTORY_HALF_TRACK, _NOTHING).revolution).disk_id


def _read(tracks: Tracks, block: Block, disk_id: bytes | None) -> tuple[bytes | None, int]:
    return scan(tracks.get(2 * block[0], _NOTHING).revolution).read(*block, disk_id)
