"""The video standards. All that follows from one, for the chips and for whoever counts time, is stated here.

Cycles within a raster line count from 0, where Christian Bauer's article on the VIC-II counts from 1.
"""

from typing import NamedTuple

NEVER = 1 << 56  # a cycle that no machine reaches

PICTURE_WIDTH = 384
TEXT_LEFT = 32  # where the first column of text lies in a picture
FIRST_TEXT_LINE = 51  # the raster line on which the first row of text begins


class Timing(NamedTuple):
    cycles_per_second: int
    cycles_per_line: int
    lines: int
    mains_frequency: int  # drives the CIAs' time of day
    first_picture_line: int
    picture_height: int  # on NTSC, a picture goes on into the first lines of the next frame
    sprite_dma_cycle: int  # the first of two in which the VIC looks for sprites that begin; it fetches 3 cycles later
    sprite_display_cycle: int  # in which sprites are switched on and off

    @property
    def cycles_per_frame(self) -> int:
        return self.cycles_per_line * self.lines

    @property
    def frames_per_second(self) -> float:
        return self.cycles_per_second / self.cycles_per_frame

    @property
    def picture_size(self) -> tuple[int, int]:
        return PICTURE_WIDTH, self.picture_height

    @property
    def text_origin(self) -> tuple[int, int]:
        return TEXT_LEFT, FIRST_TEXT_LINE - self.first_picture_line


PAL = Timing(
    cycles_per_second=985_248,
    cycles_per_line=63,
    lines=312,
    mains_frequency=50,
    first_picture_line=16,
    picture_height=272,
    sprite_dma_cycle=54,
    sprite_display_cycle=57,
)
NTSC = Timing(
    cycles_per_second=1_022_730,
    cycles_per_line=65,
    lines=263,
    mains_frequency=60,
    first_picture_line=28,
    picture_height=247,
    sprite_dma_cycle=55,
    sprite_display_cycle=58,
)
OLD_NTSC = NTSC._replace(cycles_per_line=64, lines=262, sprite_display_cycle=57)

TIMINGS = {"pal": PAL, "ntsc": NTSC, "ntsc-old": OLD_NTSC}
