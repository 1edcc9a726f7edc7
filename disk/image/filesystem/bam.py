"""The block availability map, and the order in which the DOS hands blocks out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from knockbridge.disk.image.geometry import D64, D71, D81, NAME_LENGTH, PADDING, Block
from knockbridge.disk.image.sectors import Sectors
from knockbridge.disk.image.status import DosError, Status

_SIDE = 35
_EXTENDED_SIDE = 40
_SECOND_MAP = (53, 0)
_SECOND_COUNTS = 0xDD
_DOUBLE_SIDED = 0x80
_EXTRA_TRACK_MAPS = (0xC0, 0xAC)  # where SpeedDOS and DolphinDOS keep tracks 36 to 40
_LAST_BLOCK = b"\x00\xff"


class _Place(NamedTuple):
    """Where the map keeps a track's count of free sectors, and its bit for each sector."""

    count_block: Block
    count_offset: int
    bits_block: Block
    bits_offset: int
    bits_size: int


class Bam:
    def __init__(self, sectors: Sectors) -> None:
        self.sectors = sectors
        self.model = sectors.model
        self.sizes = sectors.format.sectors
        one_sided = self.model is D71 and not (_has_two_sides(sectors) and sectors[D71.header][3] & _DOUBLE_SIDED)
        self._extra_map = self._extra_track_map() if self.model is D64 and sectors.format.tracks > _SIDE else 0
        last_track = _SIDE if one_sided else self.model.tracks
        if self._extra_map:
            last_track = min(_EXTENDED_SIDE, sectors.format.tracks)
        self.tracks = range(1, last_track + 1)

    def _place(self, track: int) -> _Place | None:
        header = self.model.header
        if track >= self.tracks.stop:
            return None
        if self.model is D81:
            block, offset = (header[0], 1 + (track - 1) // 40), 0x10 + (track - 1) % 40 * 6
            return _Place(block, offset, block, offset + 1, 5)
        if track <= _SIDE:
            return _Place(header, 4 * track, header, 4 * track + 1, 3)
        index = track - _SIDE - 1
        if self.model is D71:
            return _Place(header, _SECOND_COUNTS + index, _SECOND_MAP, 3 * index, 3)
        return _Place(header, self._extra_map + 4 * index, header, self._extra_map + 4 * index + 1, 3)

    def _extra_track_map(self) -> int:
        """Its offset in the header, or 0. It is known by five rows whose counts agree with their bits."""
        for start in _EXTRA_TRACK_MAPS:
            rows = [self.sectors[self.model.header][at : at + 4] for at in range(start, start + 20, 4)]
            if any(map(any, rows)) and all(row[0] == int.from_bytes(row[1:], "little").bit_count() for row in rows):
                return start
        return 0

    def covers(self, track: int) -> bool:
        return self._place(track) is not None

    def stated_count(self, track: int) -> int:
        place = self._place(track)
        return self.sectors[place.count_block][place.count_offset] if place else 0

    def free_bits(self, track: int) -> int:
        place = self._place(track)
        if place is None:
            return 0
        bits = self.sectors[place.bits_block][place.bits_offset : place.bits_offset + place.bits_size]
        return int.from_bytes(bits, "little") & (1 << self.sizes[track]) - 1

    def _set_free_bits(self, track: int, bits: int) -> None:
        if place := self._place(track):
            self.sectors.patch(place.count_block, place.count_offset, bytes([bits.bit_count()]))
            self.sectors.patch(place.bits_block, place.bits_offset, bits.to_bytes(place.bits_size, "little"))

    def is_free(self, block: Block) -> bool:
        return bool(self.free_bits(block[0]) >> block[1] & 1)

    def allocate(self, block: Block) -> Block:
        self._set_free_bits(block[0], self.free_bits(block[0]) & ~(1 << block[1]))
        return block

    def free(self, block: Block) -> None:
        self._set_free_bits(block[0], self.free_bits(block[0]) | 1 << block[1])

    def _is_for_files(self, track: int) -> bool:
        return track in self.tracks and track != self.model.directory_track and not self._is_second_map(track)

    def _is_second_map(self, track: int) -> bool:
        return self.model is D71 and track == _SECOND_MAP[0]

    def blocks_free(self) -> int:
        return sum(self.stated_count(track) for track in self.tracks if self._is_for_files(track))

    def own_blocks(self) -> list[Block]:
        """The header and the map itself."""
        blocks = [(self.model.directory_track, sector) for sector in range(self.model.first_directory_sector)]
        has_second_map = self.model is D71 and _SECOND_MAP[0] in self.tracks
        return [*blocks, _SECOND_MAP] if has_second_map else blocks

    def spare_blocks(self) -> list[Block]:
        """The 1571 marks the whole track of its second map as used."""
        return [(track, sector) for track in self.tracks if self._is_second_map(track) for sector in range(1, 19)]

    def rebuild(self, used: Iterable[Block]) -> None:
        bits = [(1 << size) - 1 for size in self.sizes]
        for track, sector in (*used, *self.own_blocks(), *self.spare_blocks()):
            bits[track] &= ~(1 << sector)
        for track in range(1, len(bits)):
            self._set_free_bits(track, bits[track])

    def allocate_first(self) -> Block:
        """A file starts as near to the directory as it can."""
        middle = self.model.directory_track
        nearest = (track for distance in self.tracks for track in (middle - distance, middle + distance))
        return self._allocate_on(filter(self._is_for_files, nearest), 0)

    def allocate_after(self, block: Block) -> Block:
        """It goes on along its track, then away from the directory, then on the other half."""
        track, middle = block[0], self.model.directory_track
        inwards, outwards = range(middle - 1, 0, -1), range(middle + 1, self.tracks.stop)
        if track < middle:
            legs = [(range(track, 0, -1), block[1]), (outwards, 0), (inwards, 0)]
        else:
            legs = [(range(track, self.tracks.stop), block[1]), (inwards, 0), (outwards, 0)]
        for tracks, sector in legs:
            if found := next((each for each in tracks if self._is_for_files(each) and self.free_bits(each)), 0):
                return self._allocate_on([found], self._skipped(found, sector, self.sectors.interleave))
        raise _disk_full()

    def allocate_directory_after(self, block: Block) -> Block:
        track = self.model.directory_track
        if not self.free_bits(track):
            raise DosError(Status.DISK_FULL, cause="the directory is full")
        return self._allocate_on([track], self._skipped(track, block[1], self.model.directory_interleave))

    def _skipped(self, track: int, sector: int, interleave: int) -> int:
        """When it wraps round the end of the track, the DOS takes one sector less, unless it has come to sector 0."""
        sector += interleave
        return sector if sector < self.sizes[track] else max(0, sector - self.sizes[track] - 1)

    def _allocate_on(self, tracks: Iterable[int], first_choice: int) -> Block:
        for track in tracks:
            if bits := self.free_bits(track):
                free = [sector for sector in range(self.sizes[track]) if bits >> sector & 1]
                return self.allocate((track, next((each for each in free if each >= first_choice), free[0])))
        raise _disk_full()

    def free_from(self, block: Block) -> Iterator[Block]:
        """The free blocks from this one upwards."""
        return (each for each in self.sectors.format.blocks() if each >= block and self.is_free(each))


def _has_two_sides(sectors: Sectors) -> bool:
    return sectors.model is D71 and sectors.format.tracks > _SIDE


def _disk_full() -> DosError:
    return DosError(Status.DISK_FULL, cause="the disk is full")


def format_disk(sectors: Sectors, name: bytes, disk_id: bytes) -> None:
    """Write a new header, map and directory."""
    model = sectors.model
    version = model.dos_type[1]
    label = name[:NAME_LENGTH].ljust(NAME_LENGTH + 2, PADDING) + disk_id + PADDING + model.dos_type
    start = bytes([*model.first_directory_block, version, _DOUBLE_SIDED if _has_two_sides(sectors) else 0])
    sectors[model.header] = start.ljust(model.name_offset, b"\0") + label + PADDING * (2 if model is D81 else 4)
    if model is D81:
        marks = bytes([version, version ^ 0xFF]) + disk_id + b"\xc0"
        sectors[model.directory_track, 1] = bytes([model.directory_track, 2]) + marks
        sectors[model.directory_track, 2] = _LAST_BLOCK + marks
    sectors[model.first_directory_block] = _LAST_BLOCK
    Bam(sectors).rebuild([model.first_directory_block])
