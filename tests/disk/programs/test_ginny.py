"""What neither the scripts nor the check hold of GINNY 64: its pace, its clock, and its search in crowded hands."""

import statistics

import pytest

from knockbridge.disk.games import game_program, games_disk
from knockbridge.emulator.systems.models import CYCLES_PER_SECOND
from knockbridge.harness import C64, Coverage
from knockbridge.harness.check.ginny import GAME
from knockbridge.harness.scripts.replay import Script, replay
from knockbridge.reference import deal as dealing
from support.games.faults import Fault, disk_with, first_mismatch
from support.games.ginny import SCRIPTS, delays

pytestmark = pytest.mark.usefixtures("compiled_core")


def test_it_builds_without_warnings():
    assert not game_program("ginny 64").warnings


def test_the_cursor_answers_at_once_ginny_in_three_seconds_and_the_expert_in_four(roms):
    seconds = delays(range(4), roms=roms)
    turns = seconds["her turn"] + seconds["her knock"]
    assert len(seconds["cursor"]) > 300 and max(seconds["cursor"]) <= 0.15
    assert len(turns) > 60 and statistics.mean(turns) <= 3 and max(turns) <= 8
    assert len(seconds["expert's turn"]) > 40 and statistics.mean(seconds["expert's turn"]) <= 4
    assert len(seconds["deal"]) > 10 and statistics.mean(seconds["deal"]) <= 3


@pytest.mark.parametrize(("keys", "most"), [("nn1\r", 5.2), ("ny", 4)])
def test_a_games_first_deal_takes_about_five_seconds(roms, keys, most):
    """A random deck is shuffled while the question is read."""
    with C64(games_disk(), roms=roms) as c64:
        c64.run("*")
        c64.type(keys[:-1])
        start = c64.cycles
        c64.type(keys[-1])
        assert "HAND 1" in c64.screen.text
        assert c64._driver.runner.idle_since - start <= most * CYCLES_PER_SECOND


def test_when_you_deal_the_first_hand_she_begins_to_think_after_five_seconds(roms):
    with C64(games_disk(), roms=roms) as c64:
        c64.run("*")
        c64.type("yn1\r", wait=False)
        c64.advance(5.2)
        assert "GINNY IS THINKING" in c64.screen.text and "UNMATCHED" in c64.screen.text


def test_she_shows_that_she_is_thinking(roms):
    with C64(games_disk(), roms=roms) as c64:
        c64.run("*")
        c64.type("nn1\r")
        c64.press("d", wait=False)
        c64.advance(1.5)
        assert "GINNY IS THINKING" in c64.screen.text


def test_each_card_that_is_dealt_makes_a_short_quiet_sound(roms):
    with C64(games_disk(), roms=roms) as c64:
        c64.run("*")
        with c64.listen() as sound:
            c64.type("nn1\r")
    cards = sound.notes()
    assert len(cards) == 11 and all(note.voice == 1 and note.length < 0.2 for note in cards)


def test_the_border_flashes_brightly_for_your_gin_and_darkly_for_hers():
    def borders(script):
        keys = [key for step in Script(SCRIPTS / script).steps() if step.verb == "press" for key in step.words]
        with C64(games_disk()) as c64:
            c64.run("*")
            c64.press(*keys, wait=False)
            seen = set()
            while "(RETURN)" not in c64.screen.rows[24]:
                c64.advance(0.05)
                seen.add(c64.peek(0xD020) & 15)
            return seen

    assert borders("gin.keys") == {6, 7, 13} and borders("her-gin.keys") == {6, 0, 11}


def test_a_random_deal_comes_from_the_clock_and_its_number_repeats_it(roms):
    def dealt(pause, keys):
        with C64(games_disk(), roms=roms) as c64:
            c64.run("ginny 64")
            c64.advance(pause)
            c64.type(keys)
            return c64.screen

    early, late = dealt(1, "ny"), dealt(2, "ny")
    assert early.rows[1:22] != late.rows[1:22]
    assert dealt(3, f"nn{early.rows[0].split()[-1]}\r") == early


@pytest.mark.slow
@pytest.mark.parametrize("reach", [4, 9, 16])
def test_she_plays_like_the_reference_where_sets_and_runs_fight_over_the_cards(reach, tmp_path, monkeypatch):
    """Both sides get a shuffle that leaves the deck nearly in order."""

    def shuffle_a_little(shuffler):
        carry, x, deck = shuffler.carry, shuffler.x, [0] * dealing.DECK_SIZE
        for card in range(dealing.DECK_SIZE):
            carry, x = divmod(36969 * x + carry, 65536)
            place = max(0, card - x * reach // 65536)
            deck[card] = deck[place]
            deck[place] = card
        return tuple(deck), dealing.Shuffler(carry, x)

    monkeypatch.setattr(dealing, "shuffle", shuffle_a_little)
    change = Fault("ginny/rules/deal.bas", "j = x * i + x", f"j = i - int(x * {reach}) : j = (j + abs(j)) / 2")
    mismatch = first_mismatch(GAME, disk_with(change, GAME.program, tmp_path), games=6)
    assert mismatch is None, str(mismatch)


@pytest.mark.slow
def test_the_scripts_reach_every_line():
    coverage = Coverage([game_program("ginny 64")])
    for script in SCRIPTS.glob("*.keys"):
        replay(script, coverage=coverage)
    assert coverage.missing() == {}, coverage.table()
