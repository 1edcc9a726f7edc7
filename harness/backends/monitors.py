"""A C128 has two screens at once. This says which of them is in use, and gives its picture."""

from typing import TYPE_CHECKING

from knockbridge.emulator.chips import vdc
from knockbridge.emulator.chips.vic import layout as vic
from knockbridge.emulator.video.vdc_layout import Layout
from knockbridge.harness.backends.backend import Backend

if TYPE_CHECKING:
    from knockbridge.emulator.video.frame import Frame
    from knockbridge.emulator.video.vdc_frame import VdcFrame

_CURSOR_STYLE, _NO_CURSOR = 0x60, 0x20
_IDLE_EDITORS_CURSOR = 0x0A4B  # its row and column
_VIC_CELLS, _VIC_COLUMNS = 1000, 40
_START_COMMANDS = (b"\x12\x15\x0e", b"\x13\x19\x13")  # RUN and SYS, in screen codes


def editor_columns(backend: Backend) -> int:
    flag = backend.model.columns_80
    return 80 if flag and backend.read_ram(flag)[0] & 0x80 else 40


def shows_cursor(backend: Backend) -> bool:
    """Whether the editor does. In 80 columns the chip draws it."""
    if editor_columns(backend) == 80:
        return backend.vdc_registers()[vdc.CURSOR_MODE] & _CURSOR_STYLE != _NO_CURSOR
    return not backend.read_ram(backend.model.cursor.blink_off)[0]


def columns_in_view(backend: Backend) -> int:
    """The screen that was asked for, or else the editor's, unless a program has gone round the editor to the VDC."""
    if backend.view or not backend.model.columns_80:
        return backend.view or 40
    if editor_columns(backend) == 80:
        return 80
    if Layout(backend.vdc_registers()).has(vdc.BITMAP):
        return 80
    return 80 if _vic_is_unused(backend) and _vdc_shows_something(backend) else 40


def has_unseen_80_columns(backend: Backend) -> bool:
    return bool(backend.model.columns_80) and columns_in_view(backend) == 40 and _vdc_shows_something(backend)


def _vdc_shows_something(backend: Backend) -> bool:
    layout = Layout(backend.vdc_registers())
    cells = backend.read_vdc(layout.address(vdc.DISPLAY_START), layout.rows * layout.stride)
    return layout.has(vdc.BITMAP) or bool(cells.strip(b" "))


def _vic_is_unused(backend: Backend) -> bool:
    """It is switched off; or nothing has come since the command that started the program, on either editor."""
    registers = backend.display().registers
    if not registers[vic.VERTICAL_CONTROL] & vic.DISPLAY_ON:
        return True
    has_graphics = registers[vic.VERTICAL_CONTROL] & vic.BITMAP or registers[vic.SPRITE_ENABLED]
    if has_graphics or any(backend.read_ram(_IDLE_EDITORS_CURSOR, 2)) or shows_cursor(backend):
        return False
    text = backend.read_ram(backend.read_ram(backend.model.editor_page)[0] << 8, _VIC_CELLS).rstrip(b" ")
    return not text or text[(len(text) - 1) // _VIC_COLUMNS * _VIC_COLUMNS :].startswith(_START_COMMANDS)


def frame_in_view(backend: Backend) -> "Frame | VdcFrame":
    from knockbridge.emulator.video.vdc_frame import vdc_frame

    if columns_in_view(backend) == 40:
        return backend.frame()
    return vdc_frame(backend.vdc_registers(), backend.read_vdc, backend.timing, backend.cycles)
