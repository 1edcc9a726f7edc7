import random
import weakref

from PIL import Image, ImageSequence

from knockbridge.emulator.video.render import render
from knockbridge.harness.insight.gif import GifWriter
from support.frames import SCREEN, SOLID, frame


def picture(cell):
    return render(frame({0x20: 14 if cell < 5 else 2}, {SCREEN + cell: bytes([SOLID])}))


def filmed(path, shots, **options):
    with GifWriter(path, **options) as film:
        for shot, seconds in shots:
            film.add(shot, seconds)
    with Image.open(path) as gif:
        return [(shot.convert("RGB").tobytes(), shot.info["duration"]) for shot in ImageSequence.Iterator(gif)]


def rgb(shot):
    return shot.convert("RGB").tobytes()


def test_each_picture_lasts_until_the_screen_changes(tmp_path):
    first, second, third = picture(0), picture(1), picture(500)
    shots = [(first, 10), (picture(0), 10.2), (second, 10.5), (third, 10.6)]
    assert filmed(tmp_path / "a.gif", shots) == [(rgb(first), 500), (rgb(second), 100), (rgb(third), 3000)]


def test_a_long_still_is_cut_short(tmp_path):
    assert filmed(tmp_path / "a.gif", [(picture(0), 0), (picture(1), 5000)])[0][1] == 3000


def test_a_picture_too_brief_to_show_is_dropped(tmp_path):
    shots = [(picture(0), 0), (picture(1), 1), (picture(2), 1.01), (picture(3), 2)]
    assert [shot for shot, _ in filmed(tmp_path / "a.gif", shots)] == [rgb(picture(n)) for n in (0, 2, 3)]


def test_a_full_film_cuts_to_its_last_picture(tmp_path):
    chance = random.Random(1)
    shots = [(render(frame(memory={SCREEN: chance.randbytes(1000)})), second) for second in range(40)]
    kept = filmed(tmp_path / "a.gif", shots, most_bytes=5000)
    assert 5000 < (tmp_path / "a.gif").stat().st_size < 7000
    assert kept[-1][0] == rgb(shots[-1][0])


def test_no_more_than_two_pictures_are_kept_in_memory(tmp_path):
    given = []
    with GifWriter(tmp_path / "a.gif") as film:
        for second in range(20):
            film.add(shot := picture(second), second)
            given.append(weakref.ref(shot))
        assert sum(reference() is not None for reference in given) == 2
