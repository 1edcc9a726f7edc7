from contextlib import ExitStack

import pytest

from knockbridge.disk import Image, build_text
from knockbridge.harness import Failure, TimeLimit, replay
from knockbridge.harness.scripts.replay import Script

MENU = '10 print "{clr}{red}{rvs on}play{rvs off} {wht}score 120":wait 198,1'
WATCHES = "10 get k$:l$=l$+k$:s=peek(653):j=peek(56320) and 31:goto 10"


@pytest.fixture
def play(tmp_path):
    def play(steps, program="10 end"):
        (tmp_path / "it.bas").write_text(program)
        (tmp_path / "it.keys").write_text(steps.replace("; ", "\n"))
        script = Script(tmp_path / "it.keys")
        machine = machines.enter_context(script.kind())
        script.replay(machine, update=True)
        return machine

    with ExitStack() as machines:
        yield play


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ('expect "score 120"', 'wait "score 121" 0.1'),
        ('expect "120" 0:11-13', 'absent "120" 0'),
        ('expect "play" red reverse 0', 'expect "score" reverse'),
        ('absent "play" "light blue"', 'expect "play" white'),
        (r'match "score \d+$"', r'match "^\d+"'),
    ],
)
def test_checks_take_a_region_a_colour_and_reverse(play, monkeypatch, holds, fails):
    monkeypatch.setattr(
        "knockbridge.harness.driver.waiting.runner.Runner.frames_in", lambda _, seconds: min(50, 1 + int(seconds * 50))
    )
    with pytest.raises(Failure, match=r"it\.keys:3: waited"):
        play(f"run it.bas; {holds}; {fails}", MENU)


def test_a_mask_leaves_out_what_changes(play, tmp_path):
    play("run it.bas; screen a mask 0:11-13 border", MENU)
    (tmp_path / "it.bas").write_text(MENU.replace('120"', '999":poke 53280,0'))
    replay(tmp_path / "it.keys")
    (tmp_path / "it.bas").write_text(MENU.replace("120", "1200"))
    with pytest.raises(Failure, match="row 0 differs"):
        replay(tmp_path / "it.keys")


def test_a_disk_lies_beside_the_script_and_its_names_come_before_files(play, tmp_path):
    image = Image.blank("d64")
    image.write("it.bas", build_text("10 a=9").prg)
    image.save(tmp_path / "my disk.d64")
    assert play('disk "my disk.d64" 9; run it.bas 9', "10 a=1").variables["a"] == 9
    assert play("disk new; run it.bas", "10 a=1").variables["a"] == 1


def test_load_poke_and_reset(play):
    assert play("load it.bas; poke $c000, 7; type run\\r", "10 a=peek(49152)").variables["a"] == 7
    assert not play("run it.bas; reset", "10 a=1").variables


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("keydown shift a; frames 3; keyup a", {"l$": "A", "s": 1, "j": 31}),
        ("keydown cbm shift; frames 3; keyup", {"l$": "", "s": 0, "j": 31}),
        ("stick left+fire", {"l$": "", "s": 0, "j": 11}),
        ("stick fire; frames 3; stick", {"l$": "", "s": 0, "j": 31}),
        ('queue "ab"; frames 3', {"l$": "ab", "s": 0, "j": 31}),
        ("hold 0.1 q", {"l$": "q", "s": 0, "j": 31}),
    ],
)
def test_input_by_the_clock(play, steps, expected):
    variables = play(f"run it.bas; {steps}; frames 3", WATCHES).variables
    assert {name: variables[name] for name in expected} == expected


@pytest.mark.parametrize(("verb", "port"), [("joy", 56320), ("joy1", 56321), ("stick1", 56321)])
def test_each_port_has_its_verb(play, verb, port):
    assert play(f"run it.bas; {verb} fire; frames 3", f"10 wait {port},16,16:a=1").variables["a"] == 1


def test_frames_are_exact_whatever_basic_does(play):
    whole = play("allow errors; start it.bas; frames 12", "10 next")
    pieces = play("allow errors; start it.bas" + "; frames 1" * 12, "10 next")
    assert (whole.cycles, whole.screen) == (pieces.cycles, pieces.screen)
    assert "ERROR" in whole.screen.text


def test_the_limit_can_be_set(play):
    with pytest.raises(TimeLimit, match=r"after 0\.2 emulated"):
        play("limit 0.2; start it.bas; wait", "10 goto 10")


def test_an_exit_status_fails_the_script_unless_it_is_expected(play):
    assert play("run it.bas; exit 3", "10 poke 55295,3").exit_status == 3
    with pytest.raises(Failure, match="exited with status 3"):
        play("run it.bas", "10 poke 55295,3")
