"""Frames made from a VIC on its own, for tests of what is drawn from them."""

from knockbridge.emulator.chips.vic.vic import Vic
from knockbridge.emulator.timing import PAL
from knockbridge.emulator.video.frame import frame_of

SCREEN, FONT, BITMAP = 0x0400, 0x1000, 0x2000
BORDER, BACKGROUND, INK = 14, 6, 1
SOLID = 1  # a screen code whose glyph has every pixel set
_TEXT_MODE = {0x11: 0x1B, 0x16: 0x08, 0x18: 0x14, 0x20: BORDER, 0x21: BACKGROUND}
_SHAPES = {FONT + 8 * SOLID: b"\xff" * 8, SCREEN + 0x3F8: bytes([13] * 8), 13 * 64: b"\xff" * 63}


def vic_after_a_frame(registers=None, memory=None, color=INK, splits=None):
    """An empty text screen with solid sprites, changed by {register: value} and {address: bytes}.

    `splits` has more registers to write at the start of some raster lines. Returns the VIC and its memory.
    """
    contents = bytearray(0x4000) + bytes([color]) * 0x400
    for address, data in (_SHAPES | (memory or {})).items():
        contents[address : address + len(data)] = data
    vic = Vic(PAL, contents)
    vic.fetcher.color_ram = 0x4000
    for line, values in ({0: _TEXT_MODE | (registers or {})} | (splits or {})).items():
        vic.run_to(line * PAL.cycles_per_line)
        for register, value in values.items():
            vic.write(register, value)
    vic.run_to(PAL.cycles_per_frame)
    return vic, bytes(contents[:0x4000])


def frame(*args, **kwargs):
    vic, memory = vic_after_a_frame(*args, **kwargs)
    return frame_of(vic, PAL, memory)
