import pytest

from knockbridge.harness import C64, C128, BasicError, InputError
from knockbridge.harness.scripts.replay import Script
from support.commands import knockbridge
from support.project import Project

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


@pytest.mark.parametrize("kind", [C64, C128])
def test_a_machine_takes_settings_as_people_write_them(kind):
    with kind() as usual, kind(video="NTSC", cia=8521) as other:
        assert [(each.settings.video, each.settings.cia) for each in (usual, other)] == [
            ("pal", "6526"),
            ("ntsc", "8521"),
        ]


@pytest.mark.parametrize(("wrong", "choices"), [({"video": "secam"}, "pal, ntsc"), ({"vidio": "pal"}, "video, cia")])
def test_a_wrong_setting_is_refused_with_the_choices(wrong, choices):
    with pytest.raises(InputError, match=choices):
        C64(**wrong)


def test_a_second_has_the_frames_of_the_video_standard():
    for video, expected in (("pal", 50), ("ntsc", 60), ("ntsc-old", 61)):
        with C64(video=video) as c64:
            frames = []
            c64._driver.runner.observers.append(lambda frames=frames: frames.append(1))
            c64.advance(1)
        assert len(frames) == expected


def test_a_snapshot_brings_its_settings_unless_others_were_asked_for():
    with C64(video="ntsc") as ntsc, C64(cia="6526") as other, C64(video="pal") as pal:
        ntsc.run("10 input a:print 1/a\n")
        ntsc.snapshot().save("it")
        other.restore("it")
        for machine in (ntsc, other):
            with pytest.raises(BasicError):
                machine.type("0\r")
        assert (other.settings, other.cycles) == (ntsc.settings, ntsc.cycles)
        with pytest.raises(InputError, match="it: it was made with video='ntsc', and this machine was given 'pal'"):
            pal.restore("it")


def test_a_script_names_its_settings_and_a_flag_overrules_them(tmp_path):
    (path := tmp_path / "it.keys").write_text("disk new\nvideo ntsc\nmachine c128\ncia 8521\nreset\n")
    with Script(path).start() as own, Script(path).start(settings={"video": "pal"}) as overruled:
        assert (type(own), own.settings.video, own.settings.cia) == (C128, "ntsc", "8521")
        assert (overruled.settings.video, overruled.settings.cia) == ("pal", "8521")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("video secam", ":1: video cannot be"),
        ("reset\nvideo pal", ":2: `video` must come"),
        ("cia 8521\n" * 2, ":2: .* once"),
    ],
)
def test_a_scripts_wrong_setting_is_refused_at_its_line(tmp_path, text, message):
    (path := tmp_path / "it.keys").write_text(text)
    with pytest.raises(InputError, match=message):
        Script(path)


@pytest.mark.parametrize(
    ("command", "machines"),
    [("run it.bas", 1), ("replay it.keys", 1), ("compare it.bas --roms ours", 2), ("compare it.keys --roms ours", 2)],
)
def test_each_command_gives_its_flags_to_its_machines(tmp_path, monkeypatch, command, machines):
    (tmp_path / "it.bas").write_text("10 end\n")
    (tmp_path / "it.keys").write_text("video pal\nrun it.bas\n")
    seen, close = [], C64.close
    monkeypatch.setattr(C64, "close", lambda c64: (seen.append((c64.settings.video, c64.settings.cia)), close(c64)))
    assert knockbridge(*command.split(), "--video", "ntsc", "--cia", "8521").exit_code == 0
    assert seen == [("ntsc", "8521")] * machines
    refusal = knockbridge(*command.split(), "--video", "secam")
    assert refusal.exit_code == 2 and "choose from pal" in refusal.output


def test_the_marker_reaches_fixtures_and_never_passes_on_another_machine(tmp_path, monkeypatch):
    (tmp_path / "test_it.py").write_text("""
import pytest
from knockbridge.harness import C64

pytestmark = pytest.mark.machine(cia="8521")

@pytest.fixture(scope="module")
def shared():
    with C64() as c64:
        yield c64

@pytest.mark.machine(video="ntsc")
def test_contradicted(shared):
    pass

def test_shared(shared):
    assert (shared.settings.video, shared.settings.cia) == ("pal", "8521")

@pytest.mark.machine(video="ntsc")
def test_own(c64, c128):
    assert {each.settings for each in (c64, c128, C64())} == {C64(video="ntsc", cia=8521).settings}
    assert C64(video="pal").settings.video == "pal"
""")
    output = Project(tmp_path, monkeypatch).pytest("--strict-markers").stdout
    assert "1 failed, 2 passed" in output and "the fixture 'shared' gives a machine with video='pal'" in output
