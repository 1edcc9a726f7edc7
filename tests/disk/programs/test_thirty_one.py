"""What the three C128 programs do between two screens, which neither the scripts nor the check can see."""

import random
import statistics
from itertools import pairwise

import pytest

from knockbridge.disk.games import game_program, games_disk
from knockbridge.emulator.systems.models import CYCLES_PER_SECOND
from knockbridge.harness import C128, Coverage
from knockbridge.harness.check.thirty_one import art
from knockbridge.harness.check.thirty_one.places import CELL, TIP
from knockbridge.harness.check.thirty_one.players import CarefulPlayer
from knockbridge.harness.scripts.replay import replay
from knockbridge.reference.thirty_one.play import Action
from knockbridge.reference.thirty_one.pointer import Button, NamePlate, Push, Slot
from knockbridge.reference.thirty_one.table import PACES, Scene, Table, push
from support import ROOT, need_compiled_core
from support.games.thirty_one import delays

PROGRAMS = ("menu 128", "31 cards", "thirty-one")
FONT, POINTER_SHAPE = 0x2000, 0x0E00
KEY_TEXTS = range(0x1000, 0x1100)
PLACE_AT = {tip: place for place, tip in TIP.items()}

pytestmark = pytest.mark.usefixtures("compiled_core")


@pytest.fixture
def machine(roms):
    with C128(games_disk(), roms=roms) as machine:
        yield machine


def timed_stops(machine):
    """A list that gets the second and the place of each move of the pointer."""
    registers, stops = bytearray(machine._backend.display().registers), []

    def follow(writes):
        for _, register, value in writes:
            registers[register] = value
        stops.append((writes[-1][0] / CYCLES_PER_SECOND, PLACE_AT[registers[0] + 256 * registers[0x10], registers[1]]))

    machine._backend.on_sprite_writes(follow)
    return stops


def card_at(screen, place):
    row, column = CELL[place]
    return [screen.codes[start : start + art.CARD_WIDTH] for start in range(40 * row + column, 1000, 40)][:5]


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_builds_without_warnings(name):
    assert not game_program(name).warnings


def test_a_computers_turn_takes_three_seconds_at_most_and_each_stop_can_be_seen(machine):
    machine.run("thirty-one")
    machine.type("500")
    player, table = CarefulPlayer(random.Random(1), pace="calm"), Table(sequence=500)
    stops, turns, rests = timed_stops(machine), [], []
    while table.scene is not Scene.RATING:
        for given in list(player.inputs(table)):
            stops.clear()
            table = push(table, Push(given.word))
            machine.joystick(given.word)
            starts = [second for second, place in stops if isinstance(place, NamePlate)]
            # The last turn before a showdown has no mark at its end.
            ends = starts[1:] + [stops[-1][0] for _ in starts[:1] if table.scene is Scene.TURN]
            turns += [end - start for start, end in zip(starts, ends, strict=False)]
            rests += [after - before for (before, _), (after, _) in pairwise(stops)]
    assert len(turns) > 50
    assert max(turns) <= 3
    assert min(rests) >= 0.45


def test_only_a_card_from_the_discard_pile_is_seen_in_a_computers_hand(machine):
    machine.run("thirty-one")
    machine.type("12")
    table = push(Table(sequence=12), Push.FIRE)
    machine.joystick("fire", wait=False)
    last_seen_at = {}
    for _ in range(500):
        screen = machine.screen
        last_seen_at[PLACE_AT[screen.sprites[0].x, screen.sprites[0].y]] = screen
        machine.advance(0.04)
    kept = {Slot(move.seat, move.slot): move for move in table.game.play.moves if move.slot is not None}
    assert {move.action for move in kept.values()} == {Action.DRAW, Action.TAKE_DISCARD}
    for slot, move in kept.items():
        picture = art.BACK if move.taken is None else art.face(move.taken)
        assert card_at(last_seen_at[slot], slot) == [line.codes for line in picture]


def test_a_held_stick_hops_once(machine):
    machine.run("thirty-one")
    with machine.hold(joystick="down"):
        machine.advance(2)
    machine.wait()
    machine.joystick("fire")
    assert "COLLECT POINTS IN ONE SUIT" in machine.screen.text


def place_after(machine, first, pause, second):
    """Where the pointer is after a push of five frames, a pause, and a push of three frames, which are 0.06 seconds."""
    with machine.hold(joystick=first):
        machine.frames(5)
    if pause:
        machine.frames(pause)
    with machine.hold(joystick=second):
        machine.frames(3)
    machine.wait()
    (pointer,) = machine.screen.sprites
    return PLACE_AT[pointer.x, pointer.y]


@pytest.mark.parametrize(
    ("before", "first", "second", "place"),
    [
        (["fire"], "fire", "left", Slot(0, 0)),
        (["fire", "right"], "fire", "right", Slot(0, 2)),
        (["fire", "fire"], "left", "up", Action.TAKE_DISCARD),
        (["down", "down"], "fire", "up", Button.HELP),
    ],
    ids=["after a draw", "after taking the discard", "after a hop", "on the title"],
)
def test_a_short_push_soon_after_another_is_not_lost(machine, before, first, second, place):
    machine.run("thirty-one")
    machine.type("7")
    machine.joystick(*before)
    start = machine.snapshot()
    for pause in range(40):
        machine.restore(start)
        assert place_after(machine, first, pause, second) == place, f"after {pause} frames"


def test_the_function_keys_get_their_texts_back(machine):
    machine.type('key 3,"mine"\r')
    texts = [machine.peek(address) for address in KEY_TEXTS]
    machine.run("thirty-one")
    machine.press("stop", "y")
    assert [machine.peek(address) for address in KEY_TEXTS] == texts


def test_brisk_is_twice_as_fast_as_calm_and_the_first_turn_comes_soon(roms):
    calm, brisk = (delays(range(500, 504), pace, hands=2, roms=roms) for pace in PACES)
    assert statistics.mean(brisk["round"]) <= statistics.mean(calm["round"]) / 2
    assert statistics.mean(calm["first turn"]) <= 7
    assert max(calm["title"]) <= 7


def test_a_key_pressed_while_the_others_play_draws_no_card(machine):
    machine.run("thirty-one")
    machine.type("12")
    machine.joystick("fire", wait=False)
    machine.advance(5)
    machine.press("return")
    assert "YOUR TURN" in machine.screen.text


def test_the_clock_gives_a_person_who_waits_another_game(roms):
    def sequence_after(seconds):
        with C128(games_disk(), roms=roms) as machine:
            machine.run("thirty-one")
            machine.advance(seconds)
            machine.joystick("fire")
            return machine.screen.rows[4].split()[1]

    assert sequence_after(1) != sequence_after(1.2)


def test_the_game_draws_with_what_31_cards_made(machine):
    def shape(code):
        return bytes(machine.peek(FONT + 8 * code + line) for line in range(8))

    machine.poke(POINTER_SHAPE, bytes(63))
    machine.run("31 cards")
    assert machine.peek(0xD018) & 0xFE == 0x18
    heart = 0x53
    assert shape(heart) == bytes((0x6C, 0xFE, 0xFE, 0xFE, 0x7C, 0x38, 0x10, 0))
    assert any(machine.peek(POINTER_SHAPE + offset) for offset in range(63))
    blank = {0x20: bytes(8), 0xA0: b"\xff" * 8}
    for code in set(machine.screen.codes):
        assert shape(code) == blank[code] if code in blank else any(shape(code))


@pytest.mark.parametrize("drive", (8, 9))
def test_the_menus_copies_are_the_same_to_the_byte(machine, drive):
    machine.insert(drive=9)
    machine.run("menu 128")
    if drive == 9:
        machine.type("2")
    else:
        machine.type("3")
        machine.insert()
        machine.type(" ")
    copy = machine.disk(drive)
    assert [entry.text.lower() for entry in copy.files()] == ["31 cards", "thirty-one", "menu 128"]
    assert all(copy.read(name) == game_program(name).prg for name in PROGRAMS)


@pytest.mark.slow
def test_the_scripts_reach_every_line():
    need_compiled_core()
    coverage = Coverage([game_program(name) for name in PROGRAMS])
    for script in (ROOT / "tests/scripts/thirty_one").glob("*.keys"):
        replay(script, coverage=coverage)
    assert coverage.missing() == {}, coverage.table()
