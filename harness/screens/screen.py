"""The text screen at one moment."""

from dataclasses import dataclass, field
from functools import cache

from knockbridge.disk.petscii import screen_character
from knockbridge.emulator.chips.vic import layout as vic
from knockbridge.emulator.video.registers import font_address, screen_address
from knockbridge.emulator.video.sprites import Sprite, sprites
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.screens.region import COLUMNS, ROWS, Region

CELLS = ROWS * COLUMNS
BLANK = 0x20
_ROW_STARTS = range(0, CELLS, COLUMNS)
_LOWER_CASE_FONT = 0x1800


@dataclass(frozen=True)
class Screen:
    """1,000 screen codes and their colours, row after row, without the cursor's blink."""

    codes: bytes
    colors: bytes
    lower_case: bool = False
    sprites: tuple[Sprite, ...] = ()
    border: int = 0
    background: int = 0
    charmap: tuple[tuple[int, str], ...] = field(default=(), compare=False)  # what the program's own font shows

    @property
    def rows(self) -> list[str]:
        """25 strings of 40 characters."""
        text = self.codes.decode("latin-1").translate(_characters(self.lower_case, self.charmap))
        return [text[start : start + COLUMNS] for start in _ROW_STARTS]

    @property
    def text(self) -> str:
        """25 lines, without trailing spaces."""
        return "\n".join(row.rstrip() for row in self.rows)

    def to_json(self) -> dict[str, list[str]]:
        return {
            "codes": [self.codes[start : start + COLUMNS].hex() for start in _ROW_STARTS],
            "colors": [self.colors[start : start + COLUMNS].hex()[1::2] for start in _ROW_STARTS],
            "text": self.text.split("\n"),
        }

    def __contains__(self, text: str) -> bool:
        """Whether `expect` would find that text."""
        from knockbridge.harness.screens.matching import Sought

        return Sought(text, Region(), None, None, self.charmap).is_on(self)

    def __str__(self) -> str:
        edge = "─" * COLUMNS
        return "\n".join([f"   ┌{edge}┐", *(f"{n:2} │{row}│" for n, row in enumerate(self.rows)), f"   └{edge}┘"])


@cache
def _characters(lower_case: bool, charmap: tuple[tuple[int, str], ...]) -> str:
    own = dict(charmap)
    return "".join(own.get(code) or screen_character(code, lower_case) for code in range(256))


def read_screen(backend: Backend) -> Screen:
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
        sprites=sprites(registers) if registers[vic.SPRITE_ENABLED] else (),
        border=registers[vic.BORDER_COLOR] & 15,
        background=registers[vic.BACKGROUND_COLORS] & 15,
    )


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
