"""A picture as a stored PNG, compared by colour number."""

import io
import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image, ImageChops, PngImagePlugin

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import read_file, write_file
from knockbridge.emulator.timing import Timing
from knockbridge.emulator.video import vdc_frame
from knockbridge.emulator.video.palette import COLORS as RGB
from knockbridge.emulator.video.palette import PALETTE, RGBI_COLORS, RGBI_OF_COLOR, RGBI_PALETTE
from knockbridge.emulator.video.sprites import CELL_SIZE, FIRST_X, FIRST_Y, Sprite
from knockbridge.harness.screens.difference import report
from knockbridge.harness.screens.geometry import COLUMNS, ROWS
from knockbridge.harness.screens.matching import COLORS
from knockbridge.harness.screens.region import Region, cells_by_row

Box = tuple[int, int, int, int]  # left, top, right and bottom, as Pillow has them
PictureMask = Region | Box | Literal["sprites", "border"]

_MOST_BYTES = 4 << 20
_LARGEST_SIDE = 2000
_SPRITES = "knockbridge sprites"  # a text chunk, which only the mask "sprites" needs
_NO_COLOR = 255
_MARK = (255, 0, 255)


class Shot(NamedTuple):
    picture: Image.Image  # each pixel is a colour's number
    sprites: list[Box]


class Mismatch(NamedTuple):
    words: str
    pictures: dict[str, Image.Image]  # "expected", "actual" and "difference"


def shot_of(picture: Image.Image, sprites: Collection[Sprite], timing: Timing) -> Shot:
    left, top = timing.text_origin
    corners = [(sprite, left + sprite.x - FIRST_X, top + sprite.y - FIRST_Y) for sprite in sprites]
    return Shot(picture, [(x, y, x + sprite.width, y + sprite.height) for sprite, x, y in corners])


def store(shot: Shot, path: Path) -> None:
    notes, png = PngImagePlugin.PngInfo(), io.BytesIO()
    if shot.sprites:
        notes.add_text(_SPRITES, json.dumps(shot.sprites))
    shot.picture.save(png, format="PNG", pnginfo=notes)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, png.getvalue())


def load(path: Path) -> Shot:
    data = read_file(path, _MOST_BYTES, "a stored picture")
    try:
        image = Image.open(io.BytesIO(data), formats=["PNG"])
        if max(image.size) > _LARGEST_SIDE:
            raise ValueError
        image.load()
        boxes = json.loads(image.info.get(_SPRITES, "[]"))
        sprites = [(int(left), int(top), int(right), int(bottom)) for left, top, right, bottom in boxes]
    except (OSError, ValueError, TypeError, SyntaxError, Image.DecompressionBombError):
        raise InputError(f"{path}: this stored picture is cut or damaged, or no PNG of a screen") from None
    picture = Image.frombytes("P", image.size, _color_numbers(image, path))
    picture.putpalette(RGBI_PALETTE if _is_vdcs(image.size) else PALETTE)
    return Shot(picture, sprites)


def _is_vdcs(size: tuple[int, int]) -> bool:
    return size[0] >= vdc_frame.WIDTH


def _color_numbers(image: Image.Image, path: Path) -> bytes:
    """By our palette, as an optimiser may have reordered or dropped the file's. With another palette, by its order."""
    rgb = image.convert("RGB").tobytes()
    numbers = {bytes(color): number for number, color in enumerate(RGBI_COLORS if _is_vdcs(image.size) else RGB)}
    pixels = bytes([numbers.get(rgb[at : at + 3], _NO_COLOR) for at in range(0, len(rgb), 3)])
    if _NO_COLOR not in pixels:
        return pixels
    if image.mode == "P" and max(image.tobytes()) < len(RGB):
        return image.tobytes()
    raise InputError(f"{path}: this stored picture has colours that are none of the machine's sixteen")


def mismatch(expected: Shot, actual: Shot, mask: Collection[PictureMask], timing: Timing) -> Mismatch | None:
    pictures = {"expected": expected.picture, "actual": actual.picture}
    counted = counted_pixels(actual.picture.size, mask, expected.sprites + actual.sprites, timing)
    if expected.picture.size != actual.picture.size:
        sizes = ("{} by {}".format(*picture.size) for picture in pictures.values())
        return Mismatch(report("the size differs", *sizes), pictures)
    wanted, got = (Image.frombytes("L", picture.size, picture.tobytes()) for picture in pictures.values())
    differing = ImageChops.darker(ImageChops.difference(wanted, got).point(lambda step: 255 * bool(step)), counted)
    if not (box := differing.getbbox()):
        return None
    marks = differing.tobytes()
    first, count = marks.index(255), marks.count(255)
    y, x = divmod(first, differing.width)
    marked = actual.picture.convert("L").point(lambda grey: grey // 3).convert("RGB")
    marked.paste(_MARK, mask=differing)
    subject = f"{count:,} pixel{'s differ' if count > 1 else ' differs'} within {box}, the first at {x}, {y}"
    names = [COLORS[RGBI_OF_COLOR.index(number)] for number in range(16)] if _is_vdcs(got.size) else list(COLORS)
    words = report(subject, names[wanted.tobytes()[first]], names[got.tobytes()[first]])
    return Mismatch(words, pictures | {"difference": marked})


def counted_pixels(
    size: tuple[int, int], mask: Collection[PictureMask], sprites: list[Box], timing: Timing
) -> Image.Image:
    counted = Image.new("L", size, 255)
    for part in mask:
        for box in _boxes(part, size, sprites, timing):
            counted.paste(0, box)
    if not counted.getbbox():
        raise InputError("the mask covers the whole picture, so nothing could differ")
    return counted


def _boxes(part: object, size: tuple[int, int], sprites: list[Box], timing: Timing) -> Iterator[Box]:
    left, top = timing.text_origin
    right, bottom = left + COLUMNS * CELL_SIZE, top + ROWS * CELL_SIZE
    match part:
        case Region() | "border" if _is_vdcs(size):
            raise InputError("in a picture of 80 columns, give a mask as (left, top, right, bottom) in pixels")
        case Region():
            for cells in cells_by_row(part):
                row, column = divmod(cells.start, COLUMNS)
                x, y = left + column * CELL_SIZE, top + row * CELL_SIZE
                yield x, y, x + len(cells) * CELL_SIZE, y + CELL_SIZE
        case "sprites":
            yield from sprites
        case "border":
            yield from ((0, 0, size[0], top), (0, bottom, *size), (0, 0, left, size[1]), (right, 0, *size))
        case (int(x), int(y), int(end_x), int(end_y)) if x < end_x and y < end_y:
            yield x, y, end_x, end_y
        case _:
            kinds = 'a Region, "sprites", "border", or (left, top, right, bottom) in pixels'
            raise InputError(f"{part!r:.60} cannot be masked in a picture: give a list, of {kinds}")
