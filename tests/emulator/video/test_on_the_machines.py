"""Programs set the VIC up, and the picture is taken as a user takes it."""

import pytest
from PIL import Image

from knockbridge.harness import C64, C128
from support import need_compiled_core, need_program

LEFT, TOP = 32, 35
STRIPES = "for i = 0 to 7 : poke a + i, 27 : next"
on_both = pytest.mark.parametrize("kind", [C64, C128])


@pytest.fixture
def shown_by(tmp_path):
    need_compiled_core()

    def run(kind, *lines):
        # The C128's editor sets the VIC at each interrupt, unless a program tells it not to.
        lines = ['print "{clr}" : poke 53281, 0', *["poke 216, 255"] * (kind is C128), *lines]
        with kind() as machine:
            machine.run("".join(f"{n} {line}\n" for n, line in enumerate(lines)) + "99 get k$ : goto 99\n")
            machine.screenshot(tmp_path / "picture.png")
            return Image.open(tmp_path / "picture.png"), machine.screen

    return run


def first_cell(picture, line=0):
    return [picture.getpixel((LEFT + x, TOP + line)) for x in range(8)]


@on_both
@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        pytest.param("poke 1024, 0", [0, 0, 0, 13, 13, 0, 13, 13], id="text"),
        pytest.param("poke 1024, 0 : poke 53270, 24", [0, 0, 2, 2, 3, 3, 5, 5], id="multicolour text"),
        pytest.param("poke 1024, 128 : poke 53265, 91", [3, 3, 3, 13, 13, 3, 13, 13], id="extended colour"),
        pytest.param("poke 1024, 121 : poke 53265, 59", [9, 9, 9, 7, 7, 9, 7, 7], id="bitmap"),
        pytest.param("poke 1024, 121 : poke 53265, 59 : poke 53270, 24", [0, 0, 7, 7, 9, 9, 13, 13], id="multicolour"),
    ],
)
def test_each_mode_draws_shapes_from_ram(shown_by, kind, setup, expected):
    colors = "poke 55296, 13 : poke 53282, 2 : poke 53283, 3"
    picture, _ = shown_by(kind, f"a = 8192 : {STRIPES} : poke 53272, 24", colors, setup)
    assert first_cell(picture) == expected


@on_both
def test_a_screen_tells_where_a_sprite_is_and_the_picture_has_it_there(shown_by, kind):
    place = "movspr 2, 264, 66" if kind is C128 else "poke 53250, 8 : poke 53251, 66 : poke 53264, 2"
    shape = "for i = 0 to 62 : poke 12288 + i, 255 : next : poke 2041, 192"
    picture, screen = shown_by(kind, shape, place, "poke 53288, 7 : poke 53277, 2 : poke 53269, 2 : poke 53280, 2")
    assert [(sprite.number, sprite.column, sprite.row, sprite.width) for sprite in screen.sprites] == [(1, 30, 2, 48)]
    yellow = picture.point([255 * (color == 7) for color in range(256)]).getbbox()
    assert yellow == (LEFT + 240, TOP + 16, LEFT + 288, TOP + 37)
    assert picture.getpixel((0, 0)) == 2


def test_the_c128_splits_its_screen_between_bitmap_and_text(shown_by):
    drawing = "poke 216, 0 : color 0, 1 : color 1, 8 : graphic 2, 1, 10 : box 1, 0, 0, 319, 199, 0, 1"
    picture, _ = shown_by(C128, drawing, "poke 1024 + 440, 160 : poke 55296 + 440, 2")
    assert [first_cell(picture, line)[0] for line in (0, 76, 84, 90, 100)] == [7, 7, 0, 2, 0]


@on_both
def test_a_program_learns_of_collisions(shown_by, kind):
    place = "movspr 1, 24, 50 : movspr 2, 30, 60" if kind is C128 else "poke v, 24 : poke v + 1, 50 : poke v + 2, 30"
    shapes = "v = 53248 : for i = 0 to 62 : poke 12288 + i, 255 : next : poke 2040, 192 : poke 2041, 192"
    report = 'for i = 1 to 50 : next : print "{5 down}"'
    report += "bump(1) bump(2)" if kind is C128 else "peek(v + 30) peek(v + 31)"
    _, screen = shown_by(kind, shapes, place, "poke v + 3, 60 : poke 1024, 160 : poke v + 21, 3", report)
    assert " 3  1" in screen.text


@pytest.mark.parametrize(
    ("kind", "store", "switch"),
    [
        pytest.param(C64, "", "poke 56576, 150", id="c64"),
        pytest.param(C128, "bank 0 :", "bank 15 : poke 56576, 150", id="c128"),
        pytest.param(C128, "bank 1 :", "bank 15 : poke 56576, 150 : poke 54534, 68", id="c128's second 64 KiB"),
    ],
)
def test_the_picture_follows_the_vics_bank(shown_by, kind, store, switch):
    shapes = f"{store} poke 17408, 0 : a = 24576 : {STRIPES}"
    picture, _ = shown_by(kind, "poke 55296, 13 : poke 53272, 24", shapes, switch)
    assert first_cell(picture) == [0, 0, 0, 13, 13, 0, 13, 13]


@pytest.mark.slow
def test_a_c128s_split_screen_with_sprites_is_that_of_x128(tmp_path):
    need_compiled_core()
    need_program("x128")
    source = """10 color 0, 1 : color 1, 8 : graphic 4, 1, 18 : circle 1, 40, 70, 30, 50
    15 box 2, 90, 20, 140, 110, 20, 1
    20 for i = 0 to 126 : poke 3584 + i, 27 + i : next : sprcolor 5, 14
    30 sprite 1, 1, 6, 0, 1, 1, 0 : movspr 1, 80, 90 : sprite 2, 1, 15, 1, 1, 1, 1 : movspr 2, 190, 70
    40 print "{clr}{20 down}text below" : getkey k$
    """
    lines = []
    for backend in ("fast", "vice"):
        with C128(backend=backend) as c128:
            c128.run(source)
            c128.screenshot(tmp_path / "picture.png")
        picture = Image.open(tmp_path / "picture.png").convert("RGB")
        lines.append([picture.crop((0, y, 384, y + 1)).tobytes() for y in range(272)])
    assert [y for y in range(272) if lines[0][y] != lines[1][y]] == []
