"""Films a run as an animated GIF.

Pictures go straight to the file, so a film of any length holds two of them in memory.
"""

import struct
from pathlib import Path
from types import TracebackType
from typing import Self

from PIL import GifImagePlugin, Image, ImageChops

from knockbridge.disk.files import writing

MOST_BYTES = 20_000_000
_TICKS = 100  # a GIF counts time in hundredths of a second
_SHORTEST = 2  # browsers slow down anything shorter
_LONGEST = 3 * _TICKS
_TRAILER = b";"
_SIZE_IN_HEAD = 6


class GifWriter:
    """A GIF in the making. A still lasts three seconds at most; past `most_bytes` the film cuts to its last picture."""

    def __init__(self, path: Path, most_bytes: int = MOST_BYTES) -> None:
        self._path = path
        with writing(path):
            self._file = path.open("wb")
        self._most_bytes = most_bytes
        self._written: Image.Image | None = None
        self._showing: Image.Image | None = None  # not written yet, as its length is not known
        self._canvas = (0, 0)
        self._palette: list[int] | None = None  # the file's own
        self._since = 0
        self._size = 0  # the file may be a pipe, which cannot tell

    def add(self, picture: Image.Image, seconds: float) -> None:
        """The machine showed this at that emulated time. A larger picture than any before enlarges the film."""
        now = round(seconds * _TICKS)
        if self._showing is None:
            self._since = now
        elif not _changed_area(self._showing, picture):
            return
        elif not 0 <= now - self._since < _SHORTEST:  # time runs back when a snapshot is restored
            if self._size < self._most_bytes:
                with writing(self._path):
                    self._write(self._showing, now - self._since)
            self._since = now
        self._showing = picture

    def close(self) -> None:
        with writing(self._path), self._file:
            if self._showing is not None:
                self._write(self._showing, _LONGEST)
                self._file.write(_TRAILER)
                self._showing = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()

    def _write(self, picture: Image.Image, ticks: int) -> None:
        picture = self._on_canvas(picture)
        if self._written is None:
            self._palette = picture.getpalette()
            header, _ = GifImagePlugin.getheader(picture.copy(), info={"loop": 0})
            self._size += self._file.write(b"".join(header))
            area = (0, 0, *picture.size)
        else:
            area = _changed_area(self._written, picture) or (0, 0, 1, 1)
        milliseconds = max(_SHORTEST, min(ticks, _LONGEST)) * 1000 // _TICKS
        has_own_palette = picture.getpalette() != self._palette
        pieces = GifImagePlugin.getdata(
            picture.crop(area), area[:2], duration=milliseconds, include_color_table=has_own_palette
        )
        self._size += self._file.write(b"".join(pieces))
        self._written = picture

    def _on_canvas(self, picture: Image.Image) -> Image.Image:
        """The C128's two screens differ in size. The file's head holds it, and a pipe's cannot be changed."""
        size = max(self._canvas[0], picture.width), max(self._canvas[1], picture.height)
        if self._written is not None and size != self._canvas:
            if not self._file.seekable():
                return picture.resize(self._canvas, Image.Resampling.NEAREST)
            self._file.seek(_SIZE_IN_HEAD)
            self._file.write(struct.pack("<HH", *size))
            self._file.seek(self._size)
        self._canvas = size
        if picture.size == size:
            return picture
        canvas = picture.crop((0, 0, 1, 1)).resize(size)  # in the border's colour
        canvas.paste(picture, ((size[0] - picture.width) // 2, (size[1] - picture.height) // 2))
        return canvas


def _changed_area(before: Image.Image, after: Image.Image) -> tuple[int, int, int, int] | None:
    if before.size != after.size or before.getpalette() != after.getpalette():
        return 0, 0, *after.size
    return ImageChops.difference(before, after).getbbox()
