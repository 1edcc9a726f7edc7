"""Pictures of what VICE shows. Pillow is imported only when one is made."""

from typing import TYPE_CHECKING

from knockbridge.emulator.video.frame import Frame
from knockbridge.emulator.video.palette import PALETTE
from knockbridge.emulator.video.vdc_frame import VdcFrame
from knockbridge.harness.backends.vice.monitor.binary import Canvas

if TYPE_CHECKING:
    from PIL import Image as Picture


def picture_of_frame(frame: Frame | VdcFrame) -> "Picture.Image":
    from knockbridge.emulator.video.render import render

    return render(frame)


def picture_of_canvas(canvas: Canvas, size: tuple[int, int]) -> "Picture.Image":
    from PIL import Image as Picture

    # x64sc gives the whole raster, and says where the text lies in it. x128 gives just the picture.
    left, top, width, height = canvas.window
    left -= (size[0] - width) // 2
    top -= (size[1] - height) // 2
    picture = Picture.frombytes("P", canvas.size, canvas.pixels)
    picture.putpalette(PALETTE)
    return picture.crop((left, top, left + size[0], top + size[1]))
