import os
from dataclasses import replace
from pathlib import Path

import pytest

from knockbridge.emulator.video.sprites import Sprite
from knockbridge.harness import InputError, Region, Screen
from knockbridge.harness.screens.store import ScreenStore, load, store

EVERY_CODE = Screen(
    bytes(cell % 256 for cell in range(1000)),
    bytes(cell % 16 for cell in range(1000)),
    sprites=(Sprite(3, 300, 60, 7),),
    border=14,
    background=6,
)
SAMPLE = Path(__file__).with_name("version-1.screen")


def changed(part, cell, value):
    cells = bytearray(getattr(EVERY_CODE, part))
    cells[cell] = value
    return replace(EVERY_CODE, **{part: bytes(cells)})


@pytest.fixture
def screens(tmp_path):
    store(EVERY_CODE, tmp_path / "a.screen")
    return ScreenStore(tmp_path, False, "--update")


@pytest.mark.parametrize("lower_case", [False, True])
def test_every_code_and_colour_comes_back(tmp_path, lower_case):
    store(screen := replace(EVERY_CODE, lower_case=lower_case), tmp_path / "a.screen")
    assert load(tmp_path / "a.screen") == screen


def test_a_screen_stored_by_the_first_release_still_matches():
    assert ScreenStore(SAMPLE.parent, False, "").compare(SAMPLE.stem, EVERY_CODE) is None


@pytest.mark.parametrize(
    ("actual", "words", "mask"),
    [
        (changed("codes", 41, 1), "row 1 differs\n  expected  ()*+", Region(1, 1)),
        (changed("codes", 1, 0x81), "row 0 differs in its codes", Region(0)),
        (changed("colors", 999, 0), "row 24 differs in colour", Region(columns=39)),
        (replace(EVERY_CODE, sprites=()), "sprite 3 at 300 60 color 7\n  actual    none", "sprites"),
        (replace(EVERY_CODE, border=0), "the border differs\n  expected  light blue\n  actual    black", "border"),
        (replace(EVERY_CODE, background=0), "the background differs", "background"),
    ],
)
def test_each_change_is_noticed_unless_it_is_masked(screens, actual, words, mask):
    assert words in screens.compare("a", actual)
    assert words in screens.compare("a", actual, [Region(12)])
    assert screens.compare("a", actual, [mask]) is None


def test_the_colour_of_a_blank_cell_does_not_count(screens):
    assert screens.compare("a", changed("colors", 32, 5)) is None


def test_an_edit_of_the_picture_alone_does_not_pass(screens, tmp_path):
    path = tmp_path / "a.screen"
    path.write_text(path.read_text(encoding="utf-8").replace("ABC", "ABX", 1), encoding="utf-8")
    assert "row 0 was edited" in screens.compare("a", EVERY_CODE)


def test_line_ends_that_a_checkout_changed_do_no_harm(screens, tmp_path):
    path = tmp_path / "a.screen"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert screens.compare("a", EVERY_CODE) is None


def test_a_missing_screen_fails_and_is_not_stored(screens, tmp_path):
    assert f"--update stores it as {tmp_path / 'b.screen'}" in screens.compare("b", EVERY_CODE)
    assert not (tmp_path / "b.screen").exists()


def test_an_update_stores_only_what_differs_outside_the_mask(screens, tmp_path):
    (tmp_path / "damaged.screen").write_text("<<<<<<< HEAD")
    updating = ScreenStore(tmp_path, True, "")
    for name in ("a", "new", "damaged"):
        assert updating.compare(name, changed("codes", 0, 1), [Region(0)]) is None
    assert updating.stored == 2
    assert load(tmp_path / "a.screen") == EVERY_CODE
    assert load(tmp_path / "new.screen") == load(tmp_path / "damaged.screen") == changed("codes", 0, 1)


def test_an_update_does_not_store_two_screens_under_one_name(tmp_path):
    updating = ScreenStore(tmp_path, True, "")
    updating.compare("a", EVERY_CODE)
    assert "an earlier step" in updating.compare("a", changed("codes", 0, 1))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "cut or damaged"),
        (lambda data: data[:-900], "cut or damaged"),
        (lambda data: data.replace(b"border 14", b"border 16"), "cut or damaged"),
        (lambda data: data.replace(b"screen 1", b"screen 2"), "later knockbridge"),
        (lambda data: data * 20, "too large"),
    ],
)
def test_a_bad_file_is_refused_by_name(screens, tmp_path, damage, cause):
    path = tmp_path / "a.screen"
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError, match=f"a.screen: .*{cause}"):
        screens.compare("a", EVERY_CODE)


@pytest.mark.parametrize("name", ["../a", "a/b", "", ".a", "a" * 300])
def test_a_name_stays_inside_its_folder(screens, name):
    with pytest.raises(InputError, match="a screen's name"):
        screens.compare(name, EVERY_CODE)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-8-sig"])
def test_a_screen_that_an_editor_saved_in_another_encoding_still_matches(screens, tmp_path, encoding):
    path = tmp_path / "a.screen"
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert screens.compare("a", EVERY_CODE) is None


@pytest.mark.parametrize("update", [False, True])
def test_a_pipe_in_a_screens_place_is_refused_and_not_waited_for(tmp_path, update):
    os.mkfifo(tmp_path / "a.screen")
    with pytest.raises(InputError, match=r"a\.screen: this is not a plain file"):
        ScreenStore(tmp_path, update, "").compare("a", EVERY_CODE)
