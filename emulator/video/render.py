"""A frame as a Pillow image."""

from PIL import Image

from knockbridge.emulator.video.frame import ALL_SPRITES, Frame
from knockbridge.emulator.video.palette import PALETTE, RGBI_PALETTE
from knockbridge.emulator.video.vdc_frame import VdcFrame


def render(frame: Frame | VdcFrame, sprites: int = ALL_SPRITES) -> Image.Image:
    """The picture with its border, in palette mode: each pixel is one of the sixteen colour numbers."""
    if isinstance(frame, VdcFrame):
        return _picture(frame.size, frame.pixels(), RGBI_PALETTE)
    return _picture(frame.timing.picture_size, frame.pixels(sprites), PALETTE)


def _picture(size: tuple[int, int], pixels: bytes, palette: bytes) -> Image.Image:
    picture = Image.frombytes("P", size, pixels)
    picture.putpalette(palette)
    return picture
