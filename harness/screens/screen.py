"""The text screen at one moment."""

from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from knockbridge.disk.petscii import screen_character
from knockbridge.emulator.chips import vdc
from knockbridge.emulator.chips.vic import layout as vic
from knockbridge.emulator.systems.models import MESSAGE_MODE
from knockbridge.emulator.video.palette import RGBI_OF_COLOR
from knockbridge.emulator.video.registers import font_address, screen_address
from knockbridge.emulator.video.vdc_layout import Layout
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.backends.monitors import columns_in_view, editor_columns, shows_cursor
from knockbridge.harness.screens.geometry import COLUMNS, ROWS, WIDE_COLUMNS

if TYPE_CHECKING:
    from knockbridge.emulator.video.sprites import Sprite

CELLS = ROWS * COLUMNS
_REVERSED_CODES = 0x80
_COLOR_OF_ATTRIBUTE = bytes(RGBI_OF_COLOR.index(attribute & 15) for attribute in range(256))
_HIGH_HALVES = bytes(attribute >> 4 for attribute in range(256))
_ATTRIBUTE_UNDER_CURSOR = 0x0A33
_LOWER_CASE_FONT = 0x1800


@dataclass(frozen=True)
class Screen:
    """Screen codes and their colours, row after row, without the cursor's blink."""

    codes: bytes
    colors: bytes
    lower_case: bool = False
    sprites: tuple["Sprite", ...] = ()
    border: int = 0
    background: int = 0
    columns: int = COLUMNS
    attributes: bytes = b""  # only in 80 columns: for each cell 8 (lower case), 4 (reverse), 2 (underline), 1 (flash)
    charmap: tuple[tuple[int, str], ...] = field(default=(), compare=False)  # what the program's own font shows

    @property
    def size(self) -> tuple[int, int]:
        """The rows and the columns."""
        return len(self.codes) // self.columns, self.columns

    @property
    def _row_starts(self) -> range:
        return range(0, len(self.codes), self.columns)

    @property
    def rows(self) -> list[str]:
        """As a rule 25 strings, of 40 or 80 characters."""
        if self.attributes and self.lower_case:
            fonts = _characters(False, self.charmap), _characters(True, self.charmap)
            text = "".join([fonts[bits >> 3][code] for code, bits in zip(self.codes, self.attributes, strict=True)])
        else:
            text = self.codes.decode("latin-1").translate(_characters(self.lower_case, self.charmap))
        return [text[start : start + self.columns] for start in self._row_starts]

    @property
    def text(self) -> str:
        """The rows as lines, without trailing spaces."""
        return "\n".join(row.rstrip() for row in self.rows)

    def is_reversed(self, cell: int) -> bool:
        """By its code or by its attribute, which undo each other."""
        by_attribute = bool(self.attributes and self.attributes[cell] & vdc.REVERSE >> 4)
        return (self.codes[cell] >= _REVERSED_CODES) != by_attribute

    def to_json(self) -> dict[str, list[str]]:
        def digits(values: bytes) -> list[str]:
            return [values[start : start + self.columns].hex()[1::2] for start in self._row_starts]

        return {
            "codes": [self.codes[start : start + self.columns].hex() for start in self._row_starts],
            "colors": digits(self.colors),
            "text": self.text.split("\n"),
        } | ({"attributes": digits(self.attributes)} if self.attributes else {})

    def __contains__(self, text: str) -> bool:
        """Whether `expect` would find that text."""
        from knockbridge.harness.screens.matching import TextQuery
        from knockbridge.harness.screens.region import Region

        query = TextQuery(text, Region(), None, None, self.charmap)
        query.check_fits(*self.size)
        return query.is_on(self)

    def __str__(self) -> str:
        edge = "─" * self.columns
        return "\n".join([f"   ┌{edge}┐", *(f"{n:2} │{row}│" for n, row in enumerate(self.rows)), f"   └{edge}┘"])


@cache
def _characters(lower_case: bool, charmap: tuple[tuple[int, str], ...]) -> str:
    own = dict(charmap)
    return "".join(own.get(code) or screen_character(code, lower_case) for code in range(256))


def read_screen(backend: Backend) -> Screen:
    """The one in view. A bitmap on the VDC has no text, so there it is the editor's."""
    if columns_in_view(backend) == 40:
        return _vic_screen(backend)
    is_bitmap = Layout(backend.vdc_registers()).has(vdc.BITMAP)
    return editors_screen(backend) if is_bitmap and not backend.view else _vdc_screen(backend)


def editors_screen(backend: Backend) -> Screen:
    return _vdc_screen(backend) if editor_columns(backend) == 80 else _vic_screen(backend)


def _vdc_screen(backend: Backend) -> Screen:
    layout, read = Layout(backend.vdc_registers()), backend.read_vdc
    background = _COLOR_OF_ATTRIBUTE[layout.background]
    if layout.has(vdc.BITMAP) or not (layout.rows and layout.columns):
        nothing = bytes(ROWS * WIDE_COLUMNS)
        return Screen(b" " * len(nothing), nothing, False, (), background, background, WIDE_COLUMNS, nothing)
    start = layout.address(vdc.DISPLAY_START)
    codes = b"".join(layout.read_rows(read, start, layout.rows))
    attributes = bytearray().join(layout.attributes(read, layout.rows))
    cursor = layout.address(vdc.CURSOR_ADDRESS) - start
    is_editors = editor_columns(backend) == 80 and shows_cursor(backend) and layout.has(vdc.HAS_ATTRIBUTES)
    if is_editors and 0 <= cursor < len(attributes) and backend.read_ram(MESSAGE_MODE)[0] & 0x80:
        attributes[cursor] = backend.read_ram(_ATTRIBUTE_UNDER_CURSOR)[0]
    colors, styles = (bytes(attributes.translate(table)) for table in (_COLOR_OF_ATTRIBUTE, _HIGH_HALVES))
    lower_case = max(attributes) >= vdc.SECOND_FONT
    return Screen(codes, colors, lower_case, (), background, background, layout.columns, styles)


def _vic_screen(backend: Backend) -> Screen:
    registers, bank, colors = backend.display()
    if registers[vic.VERTICAL_CONTROL] & vic.BITMAP:
        # The VIC's screen holds the bitmap's colours, and the text is wherever the editor keeps it.
        address = backend.read_ram(backend.model.editor_page)[0] << 8
    else:
        address = bank + screen_address(registers)
    seen = (registers, *_without_cursor(backend, address, backend.read_ram(address, CELLS), colors))
    last, screen = _latest[0]
    if seen != last:
        screen = _screen_of(*seen)
        _latest[0] = seen, screen
    return screen


# A wait reads the screen in every frame, and it is mostly the same.
_latest: list[tuple[tuple[bytes, ...], Screen]] = [((), Screen(b"", b""))]


def _screen_of(registers: bytes, codes: bytes, colors: bytes) -> Screen:
    return Screen(
        codes,
        colors,
        lower_case=font_address(registers) == _LOWER_CASE_FONT,
        sprites=_sprites(registers) if registers[vic.SPRITE_ENABLED] else (),
        border=registers[vic.BORDER_COLOR] & 15,
        background=registers[vic.BACKGROUND_COLORS] & 15,
    )


def _sprites(registers: bytes) -> tuple["Sprite", ...]:
    from knockbridge.emulator.video.sprites import sprites

    return sprites(registers)


def _without_cursor(backend: Backend, address: int, codes: bytes, colors: bytes) -> tuple[bytes, bytes]:
    cursor = backend.model.cursor
    if backend.read_ram(cursor.blink_off)[0] or not backend.read_ram(cursor.blink_phase)[0] & cursor.phase_bits:
        return codes, colors
    line = int.from_bytes(backend.read_ram(cursor.line_pointer, 2), "little")
    cell = line + backend.read_ram(cursor.column)[0] - address
    hidden = backend.read_ram(cursor.hidden_code)
    if not 0 <= cell < CELLS or codes[cell] != hidden[0] ^ 0x80:
        return codes, colors
    color = bytes([backend.read_ram(cursor.hidden_color)[0] & 15])
    return codes[:cell] + hidden + codes[cell + 1 :], colors[:cell] + color + colors[cell + 1 :]
