import pytest

from knockbridge.disk.basic.build import build_text
from knockbridge.harness import C64, C128
from knockbridge.harness.play import pacer as pacing
from knockbridge.harness.play.bindings import commodore_key, likely_port
from knockbridge.harness.play.front_end import QUIT, Event, Motion
from support.play.player import Player

CODES = '10 get k$ : if k$ <> "" then print asc(k$);\n20 goto 10\n'

pytestmark = pytest.mark.usefixtures("compiled_core")


def printed(machine):
    return machine.screen.text.upper().rpartition("RUN")[2].split()


@pytest.mark.parametrize("kind", [C64, C128])
def test_every_character_on_both_keyboards_arrives_as_itself(kind):
    characters = "".join(map(chr, range(32, 65))) + "[]"
    with kind() as machine:
        player = Player(machine, CODES)
        player.waits(20)
        player.taps(*characters, "a", "Z", "£", "^", "€", "{", pause=0)
        player.pacer.finish()
        assert printed(machine) == [str(code) for code in (*characters.encode(), 65, 90, 92, 94)]


@pytest.mark.parametrize(
    ("key", "machine", "lower_case", "name"),
    [
        ("A", "c64", False, "a"),
        ("A", "c64", True, "A"),
        ("alt+S", "c64", False, "shift+s"),
        ("alt+s", "c64", False, "cbm+s"),
        ("ctrl+2", "c64", False, "ctrl+2"),
        ("escape", "c64", False, "stop"),
        ("escape", "c128", False, "esc"),
        ("shift+up", "c64", False, "up"),
        ("tab", "c64", False, None),
        ("alt+!", "c64", False, None),
    ],
)
def test_special_keys_have_their_counterparts(key, machine, lower_case, name):
    assert commodore_key(key, machine, lower_case) == name


@pytest.mark.parametrize(
    ("text", "machine", "port"),
    [("10 j=peek(56320)\n", "c64", 2), ("10 j=joy(1)\n", "c128", 1), ("10 get a$\n", "c64", 0)],
)
def test_the_port_is_guessed_from_the_program(text, machine, port):
    assert likely_port(build_text(text, machine)) == port


def test_a_paste_waits_for_a_busy_program():
    with C64() as c64:
        player = Player(c64, '10 for i = 1 to 3000 : next : input a$ : print len(a$) "letters"\n')
        player.taps(*"x" * 30, "return", pause=0)
        player.pacer.finish()
        assert "30 LETTERS" in c64.screen.text


def test_a_held_key_stays_down_for_the_program():
    with C64() as c64:
        player = Player(c64, "10 if peek(197) = 64 then 10\n20 t = ti\n30 if peek(197) < 64 then 30\n40 print ti - t\n")
        player.waits(20)
        player.holds("z", 100)
        player.pacer.finish()
        assert 115 <= int(printed(c64)[0]) <= 125


def test_a_tap_is_one_step_for_a_slow_program_that_does_not_wait_for_the_joystick_to_return():
    with C64() as c64:
        player = Player(c64, '10 if peek(56320) and 1 then 10\n20 print "up" : for i = 1 to 300 : next : goto 10\n', 2)
        player.waits(20)
        player.taps("up", "up", pause=0)
        player.pacer.finish()
        assert printed(c64) == ["UP", "UP"]


def test_a_key_that_the_terminal_repeats_does_not_pile_up():
    with C64() as c64:
        player = Player(c64, CODES)
        for _ in range(50):
            player.pacer.handle(Event("a", Motion.REPEAT))
        player.pacer.finish()
        assert printed(c64) == ["65"] * 4


def test_at_a_prompt_space_is_a_key_even_where_it_would_fire():
    with C64() as c64:
        player = Player(c64, "10 input a$ : print len(a$)\n", port=2)
        player.waits(20)
        player.taps(*"a b", "return")
        assert printed(c64) == ["?", "A", "B", "3", "READY."]


class Watcher:
    """A front end with a clock of its own, on which a frame takes a thousandth of a second to run."""

    def __init__(self, machine, events, seconds):
        self.now = self.slept = 0.0
        self.shown = 0
        self._events, self._seconds = events, seconds
        machine._driver.runner.observers.append(lambda: setattr(self, "now", self.now + 0.001))

    def monotonic(self):
        return self.now

    def show(self, frame, help_line):
        self.shown += 1

    def wait(self, seconds):
        self.now, self.slept = self.now + seconds + 1e-9, self.slept + seconds
        events, self._events = self._events, []
        return events if self.now < self._seconds else [Event(QUIT)]


def watched(source, keys, monkeypatch):
    """Four seconds by the front end's clock. Returns it, and how many seconds the machine ran."""
    with C64() as c64:
        player, start = Player(c64, source), c64.cycles
        monkeypatch.setattr(pacing, "time", watcher := Watcher(c64, list(map(Event, keys)), 4))
        player.pacer.play(watcher)
        return watcher, (c64.cycles - start) / 985_248


def test_it_runs_at_the_real_speed_and_draws_only_what_changes(monkeypatch):
    watcher, seconds = watched("10 goto 10\n", [], monkeypatch)
    assert seconds == pytest.approx(4, abs=0.1)
    assert watcher.shown < 6


def test_warp_runs_as_fast_as_the_host_can(monkeypatch):
    assert watched("10 goto 10\n", ["f9"], monkeypatch)[1] > 70


@pytest.mark.parametrize("source", [CODES, "10 input a$\n"])
def test_warp_rests_while_the_program_waits(source, monkeypatch):
    watcher, seconds = watched(source, ["f9"], monkeypatch)
    assert seconds < 7
    assert watcher.slept > 3.5


def test_no_quick_key_is_lost_to_a_slow_interrupt(c64):
    player = Player(c64, f"5 poke 56325,255\n{CODES}")
    player.waits(20)
    player.taps(*"abbaab", pause=0)
    player.pacer.finish()
    assert printed(c64) == [str(code) for code in b"ABBAAB"]
