from pathlib import Path

import pytest
from PIL import Image

from knockbridge.harness import C64, Failure, InputError, Region, expect
from knockbridge.harness.driver.commodore import driver_of
from knockbridge.harness.screens.store import ScreenStore

# It shows a font of its own at $3000 once it has cleared the screen to code 0, and a sprite of the same bytes.
TITLE = """start: sei; ldx #0; fill: lda #0; sta $0400,x; sta $0500,x; sta $0600,x; sta $0700,x;
    lda #$3c; sta $3000,x; inx;
    bne fill; lda #$1c; sta $d018; lda #$c1; sta $07f8; lda #1; sta $d015; lda #100; sta $d000; sta $d001;
    idle: jmp idle"""
STORED = Path("screens/title.png")


def stored_title(machine, program):
    machine.run(program(TITLE), until="idle")
    driver_of(machine).screens = ScreenStore(STORED.parent, True, "--update")
    expect(machine).to_match_picture("title")
    driver_of(machine).screens = ScreenStore(STORED.parent, False, "--update")
    driver_of(machine).pictures_stem = Path("failures/test")
    return machine


@pytest.fixture
def title(program):
    with C64() as machine:
        yield stored_title(machine, program)


def test_a_wiped_font_fails_and_leaves_three_pictures(c64, program):
    stored_title(c64, program).poke(0x3000, bytes(8))
    with pytest.raises(Failure, match=r"pixels differ within .34, 35, 350, 235., the first at 34, 35"):
        expect(c64).to_match_picture("title")
    left = {path.suffixes[0]: Image.open(path) for path in Path("failures").glob("*.png")}
    assert left[".expected"].tobytes() == Image.open(STORED).tobytes() != left[".actual"].tobytes()
    assert left[".difference"].getpixel((34, 35)) == (255, 0, 255) != left[".difference"].getpixel((33, 35))
    c64.poke(0x3000, b"\x3c" * 8)
    expect(c64).to_match_picture("title")
    assert not list(Path("failures").glob("*.png"))


def test_every_backend_matches_the_same_file(c64, title):
    c64.run("game.prg", until="idle")
    driver_of(c64).screens = driver_of(title).screens
    expect(c64).to_match_picture("title")


@pytest.mark.parametrize(
    ("address", "mask", "too_small"),
    [
        (0xD800 + 41, Region(1, 1), Region(1, 2)),
        (0xD800 + 41, (40, 43, 48, 51), (40, 43, 48, 50)),
        (0xD020, "border", "sprites"),
        (0xD000, "sprites", "border"),
    ],
)
def test_a_mask_hides_its_part_and_no_more(title, address, mask, too_small):
    title.poke(address, 55)
    expect(title).to_match_picture("title", mask=[mask])
    with pytest.raises(Failure):
        expect(title).to_match_picture("title", mask=[too_small])


@pytest.mark.parametrize("mask", [["background"], "border", [(5, 5, 5, 9)], [Region(), "border"]])
def test_a_mask_that_makes_no_sense_is_refused(title, mask):
    with pytest.raises(InputError, match="mask"):
        expect(title).to_match_picture("title", mask=mask)


def test_colors_count_by_number_however_the_file_was_saved(title):
    original = Image.open(STORED).copy()
    recolored = original.copy()
    recolored.putpalette(bytes(range(48)))
    for picture in (original.convert("RGB"), original.remap_palette(list(range(15, -1, -1))), recolored):
        picture.save(STORED)
        expect(title).to_match_picture("title")


def test_a_missing_or_damaged_file_never_passes(title):
    with pytest.raises(Failure, match="not stored yet"):
        expect(title).to_match_picture("other")
    title.picture.crop((0, 0, 320, 200)).save(STORED)
    with pytest.raises(Failure, match="the size differs"):
        expect(title).to_match_picture("title")
    STORED.write_bytes(STORED.read_bytes()[:150])
    with pytest.raises(InputError, match=r"title\.png: this stored picture is cut"):
        expect(title).to_match_picture("title")


def test_the_trace_has_the_pictures_and_the_cpu(title):
    title.poke(0xD020, 2)
    with pytest.raises(Failure), title.trace("page.html"):
        expect(title).to_match_picture("title")
    page = Path("page.html").read_text(encoding="utf-8")
    assert '"difference": "iVBOR' in page
    assert "idle (jmp idle)" in page
