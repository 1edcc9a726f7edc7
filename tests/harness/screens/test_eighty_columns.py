"""The harness follows the C128's screen in use."""

import pytest
from PIL import Image as Picture

from knockbridge.disk import Image
from knockbridge.disk.errors import InputError
from knockbridge.emulator.video.palette import RGBI_COLORS
from knockbridge.harness import C64, C128, Region, expect
from knockbridge.harness.backends.monitors import frame_in_view
from knockbridge.harness.driver.commodore import driver_of
from knockbridge.harness.failures import BasicError, Failure
from knockbridge.harness.play.terminal.cells import picture_of
from knockbridge.harness.play.terminal.layout import Layout
from knockbridge.harness.screens import pictures, store
from knockbridge.harness.screens.difference import difference
from support.assembler import assemble

BOTH = '10 print "narrow":graphic 5:print tab(60)"{red}wide"\n'
BITMAP = "10 w=52684:sys w,135,25:sys w,210,26:sys w,0,18:sys w,0,19:sys w,240,31:getkey a$\n"


@pytest.fixture
def c128(compiled_core):
    with C128(roms="ours") as machine:
        yield machine


def picture(machine):
    return driver_of(machine).backend.picture()


def test_the_screen_follows_the_editor_and_either_can_be_asked_for(c128):
    c128.run(BOTH)
    expect(c128).to_show("wide", within=Region(0, range(60, 64)), color="red", seconds=0)
    assert (c128.screen.size, picture(c128).size) == ((25, 80), (856, 288))
    c128.view = 40
    assert ("narrow" in c128.screen, "wide" in c128.screen, picture(c128).size) == (True, False, (384, 272))


def test_the_40_80_key_starts_it_in_80_columns(compiled_core):
    with C128(columns=80, vdc=16) as c128:
        c128.type("print rwindow(2)\r")
        assert (c128.screen.columns, " 80" in c128.screen) == (80, True)


def test_the_c64_has_no_80_columns():
    with pytest.raises(InputError, match="only the C128"):
        C64(columns=80)


def test_an_absence_beyond_the_edge_of_the_screen_is_refused(c128):
    with pytest.raises(InputError, match="columns are 0 to 39"):
        expect(c128).not_to_show("x", within=Region(0, range(60, 64)))


def test_an_error_in_80_columns_is_read_from_there(c128):
    c128.view = 40
    with pytest.raises(BasicError, match="DIVISION BY ZERO ERROR IN 10"):
        c128.run("10 graphic 5:print 1/0\n")


def test_a_bitmap_on_the_vdc_is_the_picture_though_the_editor_stays(c128):
    c128.run(BITMAP)
    assert [picture(c128).getpixel((x, 39)) for x in (111, 112, 115, 116)] == [2, 13, 13, 2]


def test_text_that_a_program_puts_into_the_vdc_itself_is_followed(c128):
    c128.run("10 sys 52684,0,18:sys 52684,0,19:sys 52682,8:sys 52682,9:getkey a$\n")
    assert c128.screen.rows[0].rstrip() == "HI"


def test_a_stored_screen_keeps_its_attributes(c128, tmp_path):
    screens = []
    for style in ("", "chr$(2)"):
        c128.run(f'10 graphic 5,1:print {style}"a"chr$(14)"b"chr$(142)\n')
        screens.append(c128.screen)
    store.store(screens[1], tmp_path / "a.screen")
    assert store.load(tmp_path / "a.screen") == screens[1]
    assert screens[1].rows[0].rstrip() == "Ab"
    assert "row 0 differs in its attributes" in difference(*screens)
    c128.view = 40
    assert "another screen is in view" in difference(screens[0], c128.screen)


def test_a_stored_screen_with_a_short_row_is_refused(c128, tmp_path):
    c128.run(BOTH)
    store.store(c128.screen, path := tmp_path / "a.screen")
    path.write_text(path.read_text(encoding="utf-8")[:-3], encoding="utf-8")
    with pytest.raises(InputError, match="cut or damaged"):
        store.load(path)


def test_a_film_grows_when_the_wide_screen_comes(c128, tmp_path):
    with c128.film(tmp_path / "a.gif"):
        c128.advance(0.5)
        c128.run("10 graphic 5:color 6,7\n")
    with Picture.open(tmp_path / "a.gif") as film:
        film.seek(film.n_frames - 1)
        assert (film.size, film.convert("RGB").getpixel((850, 280))) == ((856, 288), RGBI_COLORS[2])


def test_a_trace_has_the_wide_screen(c128, tmp_path):
    with pytest.raises(Failure), c128.trace(tmp_path / "a.html"):
        c128.run(BOTH)
        expect(c128).to_show("never", seconds=0)
    assert " " * 60 + "WIDE" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_the_terminal_shows_80_columns(c128):
    c128.run(BOTH)
    lines = Layout("utf-8").lines(picture_of(frame_in_view(driver_of(c128).backend)), (), 80, 26)
    assert "WIDE" in lines[0]


def test_a_snapshot_keeps_the_vdc(c128):
    c128.run(BOTH)
    snapshot, screen = c128.snapshot(), c128.screen
    c128.reset()
    c128.restore(snapshot)
    assert c128.screen == screen


def test_a_disk_with_only_a_boot_sector_boots(c128, tmp_path):
    disk = Image.blank("d64")
    disk.sectors.patch((1, 0), 0, b"CBM\0\0\0\0DEMO\0\0" + assemble("lda #42; jmp $ffd2", 0x0B0D))
    (tmp_path / "a.d64").write_bytes(disk.to_bytes())
    c128.run(tmp_path / "a.d64")
    assert "booting demo...\n*" in c128.screen


def test_a_stored_picture_of_the_vdc_is_compared(c128, tmp_path):
    c128.run(BITMAP)
    pictures.store(pictures.Shot(picture(c128), []), tmp_path / "a.png")
    stored, timing = pictures.load(tmp_path / "a.png"), c128.settings.timing
    assert pictures.mismatch(stored, pictures.Shot(picture(c128), []), (), timing) is None
    c128.run(BITMAP.replace("240", "224"))
    assert "actual    blue" in pictures.mismatch(stored, pictures.Shot(picture(c128), []), (), timing).words


def test_raster_bars_are_not_left_out_in_silence(c128):
    c128.run("10 graphic 5:do:color 6,2:color 6,3:loop\n", wait=False)
    c128.advance(1)
    with pytest.warns(UserWarning, match="while its beam runs"):
        picture(c128)
