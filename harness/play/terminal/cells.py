"""A frame as 25 rows of coloured characters.

The cells are cut from the rendered picture, so a program's own characters, bitmaps and split screens all show.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from knockbridge.emulator.chips import vdc
from knockbridge.emulator.chips.vic import layout as vic
from knockbridge.emulator.chips.vic.layout import COLUMNS
from knockbridge.emulator.timing import PICTURE_WIDTH, TEXT_LEFT
from knockbridge.emulator.video.frame import ALL_SPRITES, Frame
from knockbridge.emulator.video.palette import COLORS
from knockbridge.emulator.video.registers import font_address, screen_address
from knockbridge.emulator.video.sprites import CELL_SIZE, Sprite, sprites
from knockbridge.emulator.video.vdc_frame import VdcFrame
from knockbridge.harness.play.terminal import glyphs
from knockbridge.harness.screens.geometry import ROWS

_FIRST_ROW_LINE = 48  # before the fine scroll
_WIDTH = COLUMNS * CELL_SIZE
_SPRITE_POINTERS = 0x3F8  # from the start of the screen codes
_PIXELS = CELL_SIZE * CELL_SIZE
_QUARTERS = (0xF0F0F0F0 << 32, 0x0F0F0F0F << 32, 0xF0F0F0F0, 0x0F0F0F0F)
_BY_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_FEWEST_IN_A_QUARTER = 4
_POINTER, _WIDEST_TIP, _POINTER_LINES = "◤", 4, 6
_BLACK, _WHITE, _DARK = 0, 1, 360


class Cell(NamedTuple):
    character: str
    ink: int
    paper: int
    has_sprite: bool = False


class Picture(NamedTuple):
    rows: list[tuple[Cell, ...]]
    border: int
    is_rgbi: bool = False  # its colours are the VDC's


def picture_of(frame: Frame | VdcFrame) -> Picture:
    if isinstance(frame, VdcFrame):
        return _vdc_picture(frame)
    pointers = [sprite for sprite in sprites(frame.rows[-1]) if _is_pointer(sprite, frame)]
    graphics = frame.pixels(sprites=0)
    whole = frame.pixels(ALL_SPRITES - sum(1 << pointer.number for pointer in pointers))
    rows = []
    for row in range(ROWS):
        top = _FIRST_ROW_LINE + row * CELL_SIZE - frame.timing.first_picture_line
        top += frame.rows[top + CELL_SIZE - 1][vic.VERTICAL_CONTROL] & vic.FINE_SCROLL
        record = frame.rows[top + CELL_SIZE // 2]
        pixels, with_sprites = (_row_pixels(picture, record, top) for picture in (graphics, whole))
        rows.append(_row(pixels, with_sprites, *_codes(record, frame.memory)))
    for pointer in pointers:
        if 0 <= pointer.row < ROWS and 0 <= pointer.column < COLUMNS:
            cells = list(rows[pointer.row])
            cells[pointer.column] = _pointed_at(cells[pointer.column], pointer.color)
            rows[pointer.row] = tuple(cells)
    return Picture(rows, graphics[0])


def _vdc_picture(frame: VdcFrame) -> Picture:
    layout, rows = frame.layout, []
    for row in range(len(frame.attributes) - 1):
        codes = None if layout.has(vdc.BITMAP) else frame.cells[row]
        rows.append(_vdc_row(frame.lines_of(row), codes, frame.attributes[row]))
    if not (rows and layout.columns):
        rows = [(Cell(" ", layout.background, layout.background),) * COLUMNS] * ROWS
    return Picture(rows, layout.background, is_rgbi=True)


@lru_cache(maxsize=256)
def _vdc_row(lines: tuple[bytes, ...], codes: bytes | None, attributes: bytes) -> tuple[Cell, ...]:
    """The VDC's cells have any size, so eight by eight pixels are picked from each."""
    picked = [lines[line * len(lines) // CELL_SIZE] for line in range(CELL_SIZE)]
    cells = []
    for column, attribute in enumerate(attributes):
        width = len(lines[0]) // len(attributes)
        places = [column * width + pixel * width // CELL_SIZE for pixel in range(CELL_SIZE)]
        pixels = bytes([line[place] for line in picked for place in places])
        cells.append(_cell(pixels, codes[column] if codes else None, bool(attribute & vdc.SECOND_FONT)))
    return tuple(cells)


def _is_pointer(sprite: Sprite, frame: Frame) -> bool:
    """It begins with a tip in its top left corner, and widens from there. Quarter blocks would make a blot of that."""
    shape = 64 * frame.memory[screen_address(frame.rows[-1]) + _SPRITE_POINTERS + sprite.number]
    lines = (int.from_bytes(frame.memory[shape + 3 * line :][:3]) for line in (0, _POINTER_LINES))
    tip, below = (len(f"{pixels:024b}".rstrip("0")) for pixels in lines)
    return 0 < tip <= _WIDEST_TIP < below


def _pointed_at(cell: Cell, color: int) -> Cell:
    character = cell.character if cell.character.isalnum() else _POINTER
    return Cell(character, _WHITE if sum(COLORS[color]) < _DARK else _BLACK, color, has_sprite=True)


def _row_pixels(picture: bytes, record: bytes, top: int) -> bytes:
    start = top * PICTURE_WIDTH + TEXT_LEFT + (record[vic.HORIZONTAL_CONTROL] & vic.FINE_SCROLL)
    return b"".join(
        [picture[at : at + _WIDTH] for at in range(start, start + CELL_SIZE * PICTURE_WIDTH, PICTURE_WIDTH)]
    )


def _codes(record: bytes, memory: bytes) -> tuple[bytes | None, bool]:
    """A raster line's screen codes, if it is text, and whether they stand for lower case."""
    control = record[vic.VERTICAL_CONTROL]
    if control & vic.BITMAP:
        return None, False
    codes, font = record[vic.CODES : vic.CODES + COLUMNS], font_address(record)
    if control & vic.EXTENDED_COLOR:
        codes = bytes(code & 63 for code in codes)
    return codes, glyphs.has_lower_case(memory[font : font + 128 * CELL_SIZE])


@lru_cache(maxsize=256)
def _row(pixels: bytes, with_sprites: bytes, codes: bytes | None, lower_case: bool) -> tuple[Cell, ...]:
    cells = []
    for column in range(COLUMNS):
        beneath = _cell_pixels(pixels, column)
        cell = _cell(beneath, codes[column] if codes else None, lower_case)
        cells.append(cell if pixels == with_sprites else _covered(cell, beneath, _cell_pixels(with_sprites, column)))
    return tuple(cells)


def _cell_pixels(row: bytes, column: int) -> bytes:
    return b"".join([row[at : at + CELL_SIZE] for at in range(column * CELL_SIZE, len(row), _WIDTH)])


@lru_cache(maxsize=8192)
def _cell(pixels: bytes, code: int | None, lower_case: bool) -> Cell:
    paper, *others = (color for color, _ in Counter(pixels).most_common(2))
    if not others:
        return Cell(" ", paper, paper)
    character, reverse = glyphs.likeness(_shape([pixel != paper for pixel in pixels]), code, lower_case)
    return Cell(character, paper, others[0]) if reverse else Cell(character, others[0], paper)


def _covered(cell: Cell, beneath: bytes, seen: bytes) -> Cell:
    """A sprite shows as quarter blocks. Text under it stays readable, on the sprite's colour."""
    if beneath == seen:
        return cell
    changed = [before != after for before, after in zip(beneath, seen, strict=True)]
    shape = _shape(changed)
    quarters = sum(1 << n for n, mask in enumerate(_QUARTERS) if (shape & mask).bit_count() >= _FEWEST_IN_A_QUARTER)
    if not quarters:
        return cell
    color = Counter(pixel for pixel, is_sprite in zip(seen, changed, strict=True) if is_sprite).most_common(1)[0][0]
    if glyphs.is_text(cell.character):
        return Cell(cell.character, cell.paper if color == cell.ink else cell.ink, color, has_sprite=True)
    return Cell(_BY_QUARTERS[quarters], color, Counter(beneath).most_common(1)[0][0], has_sprite=True)


def _shape(pixels: list[bool]) -> int:
    return sum(1 << _PIXELS - 1 - at for at, is_set in enumerate(pixels) if is_set)
