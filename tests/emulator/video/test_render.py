import pytest

from knockbridge.emulator.video.render import render
from support.frames import BACKGROUND, BITMAP, BORDER, FONT, INK, SCREEN, SOLID, frame

LEFT, TOP = 32, 35
STRIPES = bytes([0b00011011]) * 8
SPRITE_AT_HOME = {0x15: 1, 0x00: 24, 0x01: 50, 0x27: 7}


def first_cell(picture):
    return [picture.getpixel((LEFT + x, TOP)) for x in range(8)]


def area_of(picture, color):
    return picture.point([255 * (index == color) for index in range(256)]).getbbox()


def test_the_picture_is_paletted_and_has_its_border():
    picture = render(frame())
    assert (picture.mode, picture.size) == ("P", (384, 272))
    assert area_of(picture, BACKGROUND) == (LEFT, TOP, LEFT + 320, TOP + 200)
    assert picture.convert("RGB").getpixel((0, 0)) == (0x70, 0x6D, 0xEB)


@pytest.mark.parametrize(
    ("registers", "code", "color", "expected"),
    [
        pytest.param({}, 2, 13, [6, 6, 6, 13, 13, 6, 13, 13], id="text"),
        pytest.param({0x16: 0x18}, 2, 13, [6, 6, 2, 2, 3, 3, 5, 5], id="multicolour text"),
        pytest.param({0x16: 0x18}, 2, 5, [6, 6, 6, 5, 5, 6, 5, 5], id="a plain cell in multicolour text"),
        pytest.param({0x11: 0x5B}, 0xC2, 13, [4, 4, 4, 13, 13, 4, 13, 13], id="extended colour"),
        pytest.param({0x11: 0x3B, 0x18: 0x18}, 0x79, 13, [9, 9, 9, 7, 7, 9, 7, 7], id="bitmap"),
        pytest.param({0x11: 0x3B, 0x16: 0x18, 0x18: 0x18}, 0x79, 13, [6, 6, 7, 7, 9, 9, 13, 13], id="multicolour map"),
        pytest.param({0x11: 0x5B, 0x16: 0x18}, 2, 13, [0] * 8, id="an invalid mode"),
    ],
)
def test_each_mode_takes_its_colours_from_the_right_places(registers, code, color, expected):
    memory = {SCREEN: bytes([code]), FONT + 16: STRIPES, BITMAP: STRIPES}
    assert first_cell(render(frame({0x22: 2, 0x23: 3, 0x24: 4} | registers, memory, color))) == expected


def test_fine_scroll_moves_the_cells():
    picture = render(frame({0x11: 0x1D, 0x16: 0x0B}, {SCREEN: bytes([SOLID])}))
    assert area_of(picture, INK) == (LEFT + 3, TOP + 2, LEFT + 11, TOP + 10)


def test_38_columns_and_24_rows_widen_the_border():
    assert area_of(render(frame({0x11: 0x13, 0x16: 0})), BACKGROUND) == (LEFT + 7, TOP + 4, LEFT + 311, TOP + 196)


def test_a_blanked_screen_is_all_border():
    assert render(frame({0x11: 0x0B} | SPRITE_AT_HOME)).getcolors() == [(384 * 272, BORDER)]


def test_a_register_changes_the_picture_from_its_raster_line_on():
    picture = render(frame(splits={151: {0x21: 2}}))
    assert area_of(picture, 2) == (LEFT, TOP + 100, LEFT + 320, TOP + 200)


@pytest.mark.parametrize(("expansion", "size"), [({}, (24, 21)), ({0x1D: 1}, (48, 21)), ({0x17: 1}, (24, 42))])
def test_a_sprite_expands(expansion, size):
    assert area_of(render(frame(SPRITE_AT_HOME | expansion)), 7) == (LEFT, TOP, LEFT + size[0], TOP + size[1])


def test_a_multicolour_sprite_has_three_colours():
    picture = render(frame(SPRITE_AT_HOME | {0x1C: 1, 0x25: 2, 0x26: 3}, {13 * 64: STRIPES}))
    assert first_cell(picture) == [BACKGROUND, BACKGROUND, 2, 2, 7, 7, 3, 3]


def test_a_sprite_behind_the_foreground_still_hides_a_later_sprite_in_front_of_it():
    registers = SPRITE_AT_HOME | {0x15: 3, 0x02: 24, 0x03: 50, 0x28: 2, 0x1B: 1}
    picture = render(frame(registers, {SCREEN: b"\2", FONT + 16: STRIPES}))
    assert first_cell(picture) == [7, 7, 7, INK, INK, 7, INK, INK]
