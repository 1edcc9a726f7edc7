"""A frame as a Pillow image."""

from PIL import Image

from knockbridge.emulator.video.frame import ALL_SPRITES, Frame
from knockbridge.emulator.video.palette import PALETTE


def render(frame: Frame, sprites: int = ALL_SPRITES) -> Image.Image:
    """The picture with its border, in palette mode: each pixel is one of the sixteen colour numbers."""
    picture = Image.frombytes("P", frame.timing.picture_size, frame.pixels(sprites))
    picture.putpalette(PALETTE)
    return picture
