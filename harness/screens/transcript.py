"""What went through the screen editor, as plain text."""

from knockbridge.disk.petscii import screen_character, to_screen_code
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.failures import Unsupported
from knockbridge.harness.screens.screen import read_screen

_SPACING = {0x0D: "\n", 0x8D: "\n", 0x1D: " "}  # BASIC follows a number with cursor right
_CONTROL_CODES = (0x00, 0x80)  # 32 from each


def transcript_of(backend: Backend, echoed_lines: int) -> str:
    """Without its first lines, which echo the command that started the program."""
    if backend.printed is None:
        raise Unsupported("VICE keeps no transcript")
    lower_case = read_screen(backend).lower_case

    def character(code: int) -> str:
        is_control = code & 0xE0 in _CONTROL_CODES
        return _SPACING.get(code, "") if is_control else screen_character(to_screen_code(code), lower_case)

    text = backend.printed.decode("latin-1").translate([character(code) for code in range(256)])
    return "".join(text.split("\n", echoed_lines)[echoed_lines:])
