"""A disk in a snapshot, where a D64 must also keep the tracks that its file could not."""

from knockbridge.disk.errors import InputError
from knockbridge.disk.image.gcr import g64
from knockbridge.disk.image.gcr.surface import Surface
from knockbridge.disk.image.image import Image


def pack(image: Image) -> tuple[bytes, bytes | None]:
    """The image's file; and for a D64 on which tracks were written, those as a G64."""
    sectors = image.sectors
    if image.kind == "d64" and isinstance(sectors, Surface) and sectors.recorded is not None:
        return sectors.to_parts()
    return image.to_bytes(), None


def unpack(data: bytes, tracks: bytes | None, source: str = "<image>") -> Image:
    """Raises ValueError."""
    try:
        image = Image.from_bytes(data, source)
    except InputError:
        raise ValueError("a disk is not a disk image") from None
    if tracks is not None:
        if image.kind != "d64" or not isinstance(image.sectors, Surface):
            raise ValueError("a disk that is no D64 has tracks beside it")
        image.sectors.adopt(g64.parse(tracks))
    return image
