"""Everything that decides a picture, copied out of a machine, and the picture that it gives."""

from dataclasses import dataclass, field
from functools import lru_cache

from knockbridge.emulator.chips.vic.layout import REGISTER_COUNT
from knockbridge.emulator.chips.vic.pixels.painter import Painter
from knockbridge.emulator.chips.vic.vic import Vic
from knockbridge.emulator.timing import PAL, Timing

ALL_SPRITES = 0xFF


@dataclass(frozen=True)
class Frame:
    """Equal frames give the same picture."""

    timing: Timing
    rows: tuple[bytes, ...]  # the VIC's record of each raster line in the picture
    memory: bytes = field(compare=False)  # the 16 KiB that the VIC saw at the end, for those who want its font

    def pixels(self, sprites: int = ALL_SPRITES) -> bytes:
        """Row after row, with a colour number for each pixel, and only those sprites."""
        return b"".join([_paint(self.timing, row, sprites) for row in self.rows])


def frame_of(vic: Vic, timing: Timing, memory: bytes) -> Frame:
    """Each line as the beam last left it."""
    lines = range(timing.first_picture_line, timing.first_picture_line + timing.picture_height)
    return Frame(timing, tuple([_shared(vic.record_of(line % timing.lines)) for line in lines]), memory)


def still_frame(registers: bytes, memory: bytes, colors: bytes, timing: Timing = PAL) -> Frame:
    """What a VIC shows if its registers, its 16 KiB and its colour RAM stay as they are."""
    vic = Vic(timing, bytearray(memory + colors.ljust(0x400, b"\0")))
    vic.fetcher.color_ram = len(memory)
    for register, value in enumerate(registers[:REGISTER_COUNT]):
        vic.write(register, value)
    vic.run_to(3 * timing.cycles_per_frame)
    return frame_of(vic, timing, memory)


@lru_cache(maxsize=1024)
def _shared(row: bytes) -> bytes:
    """A trace keeps many frames, which mostly have the same rows."""
    return row


@lru_cache(maxsize=1024)
def _paint(timing: Timing, row: bytes, sprites: int) -> bytes:
    return Painter(timing).paint(row, sprites)
