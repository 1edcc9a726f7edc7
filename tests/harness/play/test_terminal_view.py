import pytest
from prompt_toolkit.input import create_pipe_input

from knockbridge.emulator.roms import find_roms
from knockbridge.harness.play.bindings import help_line
from knockbridge.harness.play.terminal.cells import picture_of
from knockbridge.harness.play.terminal.keyboard import Keyboard
from knockbridge.harness.play.terminal.layout import Layout
from support import need_module, need_original_roms
from support.frames import BACKGROUND, BITMAP, FONT, INK, SCREEN, frame

OUR_FONT = find_roms("c64", "ours").image("chargen")


def text_frame(codes=b"", registers=None, memory=None, font=OUR_FONT, **more):
    return frame(registers, {FONT: font, SCREEN: codes.ljust(1000)} | (memory or {}), **more)


def cells(*args, **kwargs):
    return picture_of(text_frame(*args, **kwargs)).rows


def text(row):
    return "".join(cell.character for cell in row).rstrip()


def test_petscii_shows_as_unicode_and_reverse_swaps_the_colours():
    row = cells(bytes([8, 0x31, 0x53, 0x55, 0x40, 0x4F, 0x88]))[0]
    assert text(row) == "H1♥╭─┌H"
    assert (row[0][1:3], row[6][1:3]) == ((INK, BACKGROUND), (BACKGROUND, INK))


def test_lower_case_is_known_even_in_a_copy_of_the_font():
    assert text(cells(b"Hi"[:1] + b"\x09", {0x18: 0x1C}, {0x3000: OUR_FONT[0x800:]})[0]) == "Hi"


def test_text_reads_the_same_in_the_original_font():
    original = find_roms("c64", need_original_roms()).image("chargen")
    codes = bytes([*range(64), *range(128, 192)])
    assert list(map(text, cells(codes, font=original))) == list(map(text, cells(codes)))


def test_an_own_character_shows_as_what_it_looks_like_but_a_restyled_letter_stays_itself():
    left_half, italic_a = b"\xf0" * 8, bytes([0x0C, 0x14, 0x24, 0x3C, 0x44, 0x44, 0x88, 0])
    row = cells(b"\x41\x01", memory={FONT + 8 * 0x41: left_half, FONT + 8: italic_a})[0]
    assert text(row) == "▌A"


def test_a_split_screen_shows_its_bitmap_and_its_text():
    memory = {
        SCREEN: b"\x10" * 400 + b"\x14".ljust(600),
        BITMAP: OUR_FONT[16:24] + bytes.fromhex("00000000ffffffff 8000000000000001"),
    }
    rows = picture_of(text_frame(b"", {0x11: 0x3B, 0x18: 0x18}, memory, splits={131: {0x11: 0x1B, 0x18: 0x14}})).rows
    assert (text(rows[0]), text(rows[10])) == ("B▄⢁", "T")


def test_a_sprite_shows_where_it_is_and_leaves_text_readable():
    rows = cells(b" " * 83 + b"\x0b", {0x15: 1, 0x00: 24 + 20, 0x01: 50 + 16, 0x27: 7})
    assert [text(row) for row in rows[1:6]] == ["", "  ▐K█▌", "  ▐██▌", "  ▐██▌", ""]
    assert (rows[2][3].paper, rows[3][3].ink) == (7, 7)


def test_an_arrow_is_a_mark_in_the_cell_under_its_tip():
    arrow = b"".join((0xFFFFFF << 23 - line & 0xFFFFFF).to_bytes(3) for line in range(21))
    rows = cells(b"", {0x15: 1, 0x00: 24 + 20, 0x01: 50 + 20, 0x27: 7}, {13 * 64: arrow})
    assert [text(row) for row in rows[1:5]] == ["", "  ◤", "", ""]
    assert rows[2][2][1:3] == (0, 7)


def shown(picture, width, height, encoding="utf-8"):
    pyte = need_module("pyte")
    screen = pyte.Screen(width, height)
    lines = Layout(encoding).lines(picture, help_line("c64", 2, False), width, height)
    pyte.Stream(screen).feed("\r\n".join(lines))
    return "\n".join(screen.display)


@pytest.mark.parametrize("size", [(40, 12), (40, 25), (41, 26), (63, 24), (64, 24), (80, 25), (80, 26), (200, 60)])
def test_the_rows_with_text_and_the_way_out_show_at_any_size(size):
    rows = [b"1" * 40, *[b" " * 40] * 11, b"2" * 40, *[b"\x40" * 40] * 11, b"3" * 40]
    lines = shown(picture_of(text_frame(b"".join(rows))), *size)
    assert all(wanted in lines for wanted in ("1" * 40, "2" * 40, "3" * 40, "Ctrl+C quit"))


def test_a_terminal_without_unicode_gets_ascii():
    assert "h+-#" in shown(picture_of(text_frame(b"\x53\x55\x40\x66")), 80, 30, "ascii")


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("aé\r\n\x7f\x01", ["a", "é", "return", "backspace", "ctrl+a"]),
        ("\x1b[A\x1bOB\x1b[1;2H\x1b[1;5C", ["up", "down", "shift+home", "right"]),
        ("\x1bOP\x1b[11~\x1b[[B\x1b[19~\x1b[24~", ["f1", "f1", "f2", "f8", "f12"]),
        ("\x1bs\x1b\x1b", ["alt+s", "escape", "escape"]),
        ("\x1b[200~x\r\ny\x1b[201~\x1b[?1;2cz", ["x", "return", "y", "z"]),
    ],
)
def test_keys_are_found_in_what_terminals_send(sent, keys):
    with create_pipe_input() as pipe:
        keyboard = Keyboard(pipe)
        pipe.send_text(sent)
        assert keyboard.read(5) + keyboard.read(5) == keys


def test_a_sequence_that_is_cut_short_is_waited_for():
    with create_pipe_input() as pipe:
        keyboard = Keyboard(pipe)
        pipe.send_text("\x1b[2")
        assert keyboard.read(5) == []
        pipe.send_text("0~")
        assert keyboard.read(5) == ["f9"]
