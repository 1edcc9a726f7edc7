from pathlib import Path

import pytest

from knockbridge.harness import C64, C128, Failure, InputError
from knockbridge.harness.play.recording.drafts import MOST_SCREENS
from knockbridge.harness.play.recording.recorder import Recorder
from knockbridge.harness.scripts.replay import replay
from support import need_compiled_core, need_program
from support.play.player import Player

GREETER = '10 print "{clr}";: input "your name";n$ : print "good day, ";n$\n'
STICK = """10 print "{clr}steer" : for i = 1 to 2000 : next
20 j = joy(2) : if j = 0 then 20
30 print j;
40 if joy(2) then 40
50 goto 20
"""


@pytest.fixture
def record(tmp_path):
    need_compiled_core()

    def play_and_save(source, act, kind=C64, port=0, keep_time=False, **settings):
        (program := tmp_path / "game.bas").write_text(source)
        recorder = Recorder(script := tmp_path / "game.keys", {}, program, None, keep_time)
        with kind(allow_errors=True, **settings) as machine:
            act(player := Player(machine, program, port))
            player.pacer.finish()
            recorder.save(machine, player.log, halted=False)
        replay(script)
        return script

    return play_and_save


def steps(script):
    return script.read_text().splitlines()[1:]


def gives_a_name(player):
    player.waits(77)
    player.taps(*"ada l", "return")


def test_a_recording_is_short(record):
    script = record(GREETER, gives_a_name)
    assert steps(script) == [
        *("machine c64", 'run "game.bas"', 'wait "your name?"', "screen 01"),
        *(r'type "ada l\r"', 'wait "good day, ada"', "screen 02"),
    ]


@pytest.mark.slow
def test_a_short_recording_replays_on_every_backend(record):
    need_program("x64sc")
    script = record(GREETER, gives_a_name)
    for backend in ("py65", "vice"):
        replay(script, backend=backend)


@pytest.mark.slow
def test_a_timed_recording_replays_on_the_other_core(record):
    script = record(f"{GREETER}20 print rnd(-ti) rnd(1)\n", gives_a_name)
    assert "frames 77" in steps(script)
    replay(script, backend="py65")


def test_a_recording_catches_a_change_in_the_program(record, tmp_path):
    script = record(GREETER, gives_a_name)
    (tmp_path / "game.bas").write_text(GREETER.replace(";n$\n", ';n$;"!"\n'))
    with pytest.raises(Failure, match="screen 02"):
        replay(script)


def test_pushes_are_recorded_but_not_those_that_the_program_was_too_busy_to_see(record):
    def steers(player):
        player.waits(20)
        player.taps("down")
        player.waits(300)
        player.taps("up", "up", " ", pause=20)
        player.holds("left", 60)

    assert "joy up up fire left" in steps(record(STICK, steers, C128, port=2))


def test_keys_that_the_program_threw_away_are_left_out(record):
    def is_impatient(player):
        player.waits(20)
        player.taps(*"xx")
        player.waits(200)
        gives_a_name(player)

    assert r'type "ada l\r"' in steps(record(f"5 for i = 1 to 2000 : next : poke 198, 0\n{GREETER}", is_impatient))


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(f"{GREETER}20 print rnd(-ti) rnd(1)\n", id="after an input"),
        pytest.param(f"5 x = rnd(-ti)\n{GREETER}20 print rnd(1)\n", id="at the start"),
    ],
)
def test_chance_from_the_clock_keeps_each_inputs_time(record, source):
    script = record(source, gives_a_name)
    assert {"frames 77", "keydown a", 'keydown " "', "keyup"} <= set(steps(script))
    script.write_text(script.read_text().replace("start", "frames 9\nstart"))
    with pytest.raises(Failure, match="screen 02"):
        replay(script)


def test_a_number_from_the_clock_on_the_first_screen_alone_is_masked(record):
    source = '10 print "{clr}deal" ti : input "or which";n$ : print "{clr}dealing " n$\n'
    assert "screen 01 mask 0" in steps(record(source, gives_a_name))


def test_the_time_is_kept_on_request_and_errors_are_allowed_if_there_were_any(record):
    assert {"allow errors", "frames 77"} <= set(steps(record("10 end\n", gives_a_name, keep_time=True)))


def test_a_long_game_keeps_few_screens_and_a_new_recording_leaves_none_of_them(record, tmp_path):
    pages = '10 n = n + 1 : for i = 1 to 20 : print "page" n : next : wait 198, 1 : get k$ : goto 10\n'
    record(pages, lambda player: (player.waits(80), player.taps(*"n" * 20, pause=80)))
    assert len(list(tmp_path.glob("game.screens/*"))) == MOST_SCREENS
    record(GREETER, gives_a_name)
    assert len(list(tmp_path.glob("game.screens/*"))) == 2


@pytest.mark.parametrize("name", ["game.bas", ".", "game.bas/x.keys", "x.screens"])
def test_a_name_that_cannot_take_the_script_is_refused_at_once(name, tmp_path):
    (tmp_path / "game.bas").write_text(GREETER)
    with pytest.raises(InputError):
        Recorder(tmp_path / name, {}, Path("game.bas"), None, False)
    assert (tmp_path / "game.bas").read_text() == GREETER


def test_a_recording_names_the_disks_of_both_drives(tmp_path, c64):
    (program := tmp_path / "game.bas").write_text(GREETER)
    recorder = Recorder(script := tmp_path / "game.keys", {8: "games", 9: tmp_path / "b.d64"}, program, None, True)
    recorder.save(c64, Player(c64, program, 0).log, halted=False)
    assert steps(script)[2:4] == ["disk games", 'disk "b.d64" 9']


def test_a_recording_states_the_settings_that_are_not_the_default(record):
    script = record("10 input n$\n", gives_a_name, video="ntsc", cia="6526")
    assert steps(script)[:3] == ["machine c64", "video ntsc", 'run "game.bas"']


def test_a_recording_goes_on_when_the_program_switches_to_80_columns(record):
    def answers_twice(player):
        for _ in range(2):
            player.waits(100)
            player.taps("a", "return")

    script = record('10 input "first";a$: graphic 5: input "and second";a$\n', answers_twice, kind=C128)
    assert 'wait "and second?"' in steps(script)
