"""What the VDC shows while its registers and RAM stay as they are. The picture has the size and place of x128's."""

import warnings
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from knockbridge.emulator.chips import vdc
from knockbridge.emulator.timing import Timing
from knockbridge.emulator.video.vdc_layout import Layout, Reader

WIDTH = 856
_LEFT_EDGES = {1: 928, 2: 992}  # by a pixel's dots: where the display would begin if the sync came at once
_PAL_HEIGHT, _PAL_TOP = 288, 17  # the top is in lines after the vertical sync
_NTSC_HEIGHT, _NTSC_TOP = 240, 13
_LARGEST_SIDE = 2048
_STEADY_CURSOR, _NO_CURSOR, _FAST_CURSOR = 0, 1, 2
_FAST_BLINK, _SLOW_BLINK = 8, 16  # frames in each half of it


@dataclass(frozen=True)
class VdcFrame:
    """Equal frames give the same picture."""

    is_pal: bool
    layout: Layout
    cells: tuple[bytes, ...]  # each row's codes, or each line of a bitmap; with a row more, which may scroll in
    attributes: tuple[bytes, ...]
    font: bytes
    cursor_shows: bool
    flash_shows: bool

    @property
    def size(self) -> tuple[int, int]:
        """It grows for a display that would not fit, and has the lines of both fields of an interlaced one."""
        width, height = self._display_size
        usual_height = (_PAL_HEIGHT if self.is_pal else _NTSC_HEIGHT) * self._fields
        return max(WIDTH, width), max(usual_height, height)

    @property
    def _fields(self) -> int:
        return 2 if self.layout.is_interlaced and not self.layout.has(vdc.BITMAP) else 1

    @property
    def _display_size(self) -> tuple[int, int]:
        layout = self.layout
        width, height = layout.columns * layout.cell_pixels * layout.pixel_dots, layout.rows * layout.cell_height
        return min(width, _LARGEST_SIDE), min(height, _LARGEST_SIDE)

    def pixels(self) -> bytes:
        """Row after row, with an RGBI colour number for each pixel."""
        layout, registers = self.layout, self.layout.registers
        if layout.is_interlaced and layout.has(vdc.BITMAP):
            warnings.warn("the VDC's interlaced bitmap is drawn without interlace, so not as it looks", stacklevel=2)
        (width, height), (shown_width, shown_height), (left, top) = self.size, self._display_size, self._corner()
        border = bytes([layout.background])
        unscrolled = (registers[vdc.CELL_WIDTH] >> 4) + 1 - layout.pixel_dots  # the fine scroll that cuts nothing off
        cut = max(0, unscrolled - (registers[vdc.HORIZONTAL_CONTROL] & 15)) * layout.pixel_dots
        scrolled = (registers[vdc.VERTICAL_CONTROL] & 31) % layout.cell_height
        lines = [line for row in range(len(self.attributes)) for line in self.lines_of(row)][scrolled:][:shown_height]
        framed = [(border * left + line[cut:shown_width]).ljust(width, border) for line in lines]
        return (border * width * top + b"".join(framed)).ljust(width * height, border)

    def _corner(self) -> tuple[int, int]:
        """The sync pulses place the display. It is kept within the picture, as a monitor's knobs would do."""
        layout, registers = self.layout, self.layout.registers
        left = _LEFT_EDGES[layout.pixel_dots] - registers[vdc.HORIZONTAL_SYNC] * layout.cell_pixels * layout.pixel_dots
        rows_after_sync = registers[vdc.VERTICAL_TOTAL] + 1 - registers[vdc.VERTICAL_SYNC]
        top = rows_after_sync * layout.cell_height + (registers[vdc.VERTICAL_ADJUST] & 31)
        top -= (_PAL_TOP if self.is_pal else _NTSC_TOP) * self._fields
        (width, height), (shown_width, shown_height) = self.size, self._display_size
        return max(0, min(left, width - shown_width)), max(0, min(top, height - shown_height))

    def lines_of(self, row: int) -> tuple[bytes, ...]:
        """The pixels of a row of cells, before any scrolling."""
        layout, attributes = self.layout, self.attributes[row]
        if layout.has(vdc.BITMAP):
            lines = self.cells[row * layout.cell_height :][: layout.cell_height]
            return tuple([_bitmap_line(_style_of(layout), line, attributes) for line in lines])
        cursor = layout.address(vdc.CURSOR_ADDRESS) - layout.address(vdc.DISPLAY_START) - row * layout.stride & 0xFFFF
        column = cursor if self.cursor_shows and cursor < layout.columns else None
        return _text_row(_style_of(layout), self.font, self.cells[row], attributes, self.flash_shows, column)


def vdc_frame(registers: bytes, read: Reader, timing: Timing, cycles: int) -> VdcFrame:
    layout, frames = Layout(registers), cycles // timing.cycles_per_frame
    rows = min(layout.rows, _LARGEST_SIDE // layout.cell_height) + 1
    start, font = layout.address(vdc.DISPLAY_START), b""
    if layout.has(vdc.BITMAP):
        cells = layout.read_rows(read, start, rows * layout.cell_height)
    else:
        cells, font_size = layout.read_rows(read, start, rows), 512 * layout.glyph_size
        font = _shared(read(registers[vdc.FONT] << 8 & -font_size, font_size))
    mode = registers[vdc.CURSOR_MODE] >> 5 & 3
    cursor_blink = _FAST_BLINK if mode == _FAST_CURSOR else _SLOW_BLINK
    cursor_shows = mode == _STEADY_CURSOR or (mode != _NO_CURSOR and not frames & cursor_blink)
    flash_shows = not frames & (_SLOW_BLINK if registers[vdc.VERTICAL_CONTROL] & vdc.SLOW_FLASH else _FAST_BLINK)
    is_pal = round(timing.frames_per_second) == 50
    return VdcFrame(is_pal, layout, cells, layout.attributes(read, rows), font, cursor_shows, flash_shows)


@lru_cache(maxsize=4)
def _shared(font: bytes) -> bytes:
    """A trace keeps many frames, which mostly have the same font."""
    return font


class _Style(NamedTuple):
    """As much of the registers as decides the look of a cell."""

    cell_pixels: int
    shown_pixels: int
    pixel_dots: int
    fills_gap: bool
    cell_height: int
    shown_lines: int
    glyph_size: int
    underline: int
    cursor_lines: range
    is_reversed: bool
    background: int


@lru_cache(maxsize=16)
def _style_of(layout: Layout) -> _Style:
    registers = layout.registers
    return _Style(
        layout.cell_pixels,
        min((registers[vdc.CELL_WIDTH] & 15) + 2 - layout.pixel_dots, 8),
        layout.pixel_dots,
        layout.has(vdc.SEMIGRAPHICS),
        layout.cell_height,
        (registers[vdc.LINES_SHOWN] & 31) + 1,
        layout.glyph_size,
        registers[vdc.UNDERLINE_LINE] & 31,
        range(registers[vdc.CURSOR_MODE] & 31, registers[vdc.CURSOR_END] & 31),
        bool(registers[vdc.VERTICAL_CONTROL] & vdc.REVERSE_SCREEN),
        layout.background,
    )


@lru_cache(maxsize=256)
def _text_row(
    style: _Style, font: bytes, codes: bytes, attributes: bytes, flash_shows: bool, cursor: int | None
) -> tuple[bytes, ...]:
    cells = []
    for column, (code, attribute) in enumerate(zip(codes, attributes, strict=True)):
        start = (code + (256 if attribute & vdc.SECOND_FONT else 0)) * style.glyph_size
        cells.append(
            _text_cell(style, font[start : start + style.glyph_size], attribute, flash_shows, column == cursor)
        )
    return tuple([b"".join([cell[line] for cell in cells]) for line in range(style.cell_height)])


@lru_cache(maxsize=4096)
def _text_cell(style: _Style, glyph: bytes, attribute: int, flash_shows: bool, has_cursor: bool) -> tuple[bytes, ...]:
    lines = []
    for line in range(style.cell_height):
        bits = _bits(style, glyph[line] if line < style.shown_lines else 0)
        if attribute & vdc.UNDERLINE and line == style.underline:
            bits = (True,) * style.cell_pixels
        if attribute & vdc.FLASH and not flash_shows:
            bits = (False,) * style.cell_pixels
        inverted = bool(attribute & vdc.REVERSE) ^ (has_cursor and line in style.cursor_lines)
        lines.append(_dots(style, bits, inverted, attribute & 15, style.background))
    return tuple(lines)


@lru_cache(maxsize=1024)
def _bitmap_line(style: _Style, patterns: bytes, attributes: bytes) -> bytes:
    return b"".join([_bitmap_byte(style, *cell) for cell in zip(patterns, attributes, strict=True)])


@lru_cache(maxsize=8192)
def _bitmap_byte(style: _Style, pattern: int, attribute: int) -> bytes:
    return _dots(style, _bits(style, pattern), False, attribute & 15, attribute >> 4)


def _bits(style: _Style, pattern: int) -> tuple[bool, ...]:
    """A cell's line. Semigraphics carry the last pixel on across the gap to the next cell."""
    shown = [bool(pattern << pixel & 0x80) for pixel in range(style.shown_pixels)]
    gap = style.fills_gap and any(shown[-1:])
    return tuple(shown + [gap] * style.cell_pixels)[: style.cell_pixels]


def _dots(style: _Style, bits: tuple[bool, ...], inverted: bool, ink: int, paper: int) -> bytes:
    if inverted != style.is_reversed:
        ink, paper = paper, ink
    return bytes([ink if bit else paper for bit in bits for _ in range(style.pixel_dots)])
