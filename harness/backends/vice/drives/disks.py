"""The copy of an image that VICE works on, and how what was written there comes back."""

import struct
from pathlib import Path

from knockbridge.disk.image.gcr import g64
from knockbridge.disk.image.gcr.layout import HALF_TRACKS
from knockbridge.disk.image.gcr.surface import Surface
from knockbridge.disk.image.image import Image
from knockbridge.disk.image.packing import pack
from knockbridge.harness.backends.vice.monitor.binary import FIRST_DRIVE
from knockbridge.harness.backends.vice.monitor.modules import module_of
from knockbridge.harness.failures import Unsupported

_LENGTH = struct.Struct("<I")
_UNRECORDED = (b"\x00", b"\x55")  # VICE fills a track with one of these if the image has none


class LentDisk:
    def __init__(self, image: Image, folder: Path, drive: int) -> None:
        self.image, self._drive = image, drive
        self.collected_at: int | None = None  # the frame
        tracks = image.sectors.recorded if isinstance(image.sectors, Surface) else None
        self._is_lent_as_g64 = tracks is not None
        self.file = folder / f"drive{drive}.{'g64' if self._is_lent_as_g64 else image.kind}"
        self.file.write_bytes(image.to_bytes() if tracks is None else g64.build(tracks))
        self._revision = image.sectors.revision

    @property
    def was_changed_by_the_host(self) -> bool:
        return self.image.sectors.revision is not self._revision

    def in_the_file(self) -> Image:
        """A copy of the disk, from the file that VICE writes to."""
        written = Image.from_bytes(self.file.read_bytes(), self.image.source)
        if not self._is_lent_as_g64:
            return written
        return self._with_tracks({half_track: written.track(half_track) for half_track in HALF_TRACKS})

    def in_the_snapshot(self, snapshot: bytes) -> Image:
        """A copy of the disk in a true 1541. A D64's file would lack whatever is not a sector."""
        module, tracks = module_of(snapshot, f"GCRIMAGE{self._drive - FIRST_DRIVE}"), {}
        try:
            at = _LENGTH.size
            for half_track in HALF_TRACKS[: _LENGTH.unpack_from(module)[0]]:
                (length,) = _LENGTH.unpack_from(module, at)
                at += _LENGTH.size + length
                tracks[half_track] = module[at - length : at]
        except struct.error:
            raise Unsupported("this VICE does not give away what the program has written on the disk") from None
        return self._with_tracks(tracks)

    def _with_tracks(self, tracks: dict[int, bytes]) -> Image:
        copy = self.image.copy()
        for half_track, revolution in tracks.items():
            is_blank = any(not revolution.strip(filler) for filler in _UNRECORDED)
            if self.image.track(half_track) or not is_blank:
                copy.write_track(half_track, revolution)
        return copy

    def take(self, written: Image) -> None:
        """The image gets the content of that copy."""
        if pack(written) != pack(self.image):
            self.image.sectors, self._revision = written.sectors, written.sectors.revision
