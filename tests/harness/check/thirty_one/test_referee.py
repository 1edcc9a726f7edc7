import random

import pytest

from knockbridge.harness.check.cells import difference
from knockbridge.harness.check.loop import Setup, check_game, check_with
from knockbridge.harness.check.protocol import Input
from knockbridge.harness.check.report import write_report
from knockbridge.harness.check.thirty_one import GAME
from knockbridge.harness.check.thirty_one.layout import Layout
from knockbridge.harness.check.thirty_one.places import TIP, describe
from knockbridge.harness.check.thirty_one.players import RARE_DEALS, CarefulPlayer, IdlePlayer
from knockbridge.harness.check.thirty_one.referee import ThirtyOneReferee, events
from knockbridge.harness.failures import Failure
from knockbridge.harness.screens.store import load
from knockbridge.harness.scripts.replay import Script, replay
from knockbridge.reference.thirty_one.pointer import Push
from knockbridge.reference.thirty_one.table import Scene, Table, press, push
from support import ROOT, need_compiled_core, need_original_roms
from support.games.faults import Fault, disk_with

SCRIPTS = sorted((ROOT / "tests/scripts/thirty_one").glob("*.keys"))
RULE_SCRIPTS = [script for script in SCRIPTS if not script.stem.startswith(("menu", "title", "without", "quick"))]


@pytest.mark.parametrize("number", range(3), ids=("careful", "clumsy", "idle"))
def test_a_whole_game_agrees_with_the_reference(number):
    need_compiled_core()
    outcome = check_game(GAME, Setup(), seed=31, number=number)
    assert outcome.mismatch is None, outcome.mismatch
    assert outcome.met["elimination"] > 0


def test_a_long_hand_between_computers_at_a_calm_pace_is_no_hang():
    need_compiled_core()
    outcome = check_game(GAME, Setup(), seed=31, number=4)  # its tenth hand takes over a minute, with no input
    assert outcome.mismatch is None, outcome.mismatch


def test_a_whole_game_agrees_on_the_original_roms():
    need_compiled_core()
    outcome = check_game(GAME, Setup(roms=str(need_original_roms())), seed=31, number=1)
    assert outcome.mismatch is None, outcome.mismatch


@pytest.mark.parametrize(("event", "sequence"), [(event, one) for event, all_ in RARE_DEALS.items() for one in all_])
def test_a_rare_deal_brings_its_event(event, sequence):
    player, table, met = IdlePlayer(random.Random(1)), Table(sequence=sequence), set()
    while table.scene is not Scene.SHOWDOWN:
        for given in list(player.inputs(table)):
            table = push(table, Push(given.word))
        met.update(events(table.game) if table.last_game else ())
    assert event in met


def test_no_two_places_share_a_position_of_the_pointer():
    assert len({describe(tip) for tip in TIP.values()}) == len(TIP)


@pytest.mark.parametrize("script", RULE_SCRIPTS, ids=lambda script: script.stem)
def test_the_stored_screens_are_those_that_the_reference_predicts(script):
    table, compared = Table(), 0
    for _, verb, words in Script(script).steps():
        if verb in ("joy", "press", "type") and table.scene is not Scene.ENDED:
            for word in words[0] if verb == "type" else words:
                table = push(table, Push(word)) if verb == "joy" else press(table, word)
        elif verb == "screen":
            stored = load(script.with_suffix(".screens") / f"{words[0]}.screen")
            assert difference(Layout().screen(table), stored) is None
            pointer = [] if table.scene is Scene.ENDED else [TIP[table.pointer]]
            assert [(sprite.x, sprite.y) for sprite in stored.sprites] == pointer
            compared += 1
    assert compared


@pytest.mark.parametrize("first_key", ["h", "help", "f3", "stop"])
def test_the_clocks_number_is_read_whatever_key_comes_first(first_key):
    need_compiled_core()
    inputs = iter([[Input("press", first_key), Input("joy", Push.FIRE), Input("joy", Push.FIRE)]])
    outcome = check_with(GAME, Setup(), ThirtyOneReferee(lambda _: next(inputs, ()), start_delay=1.5))
    assert outcome.mismatch is None and outcome.hands == 1


def test_a_mismatch_in_a_deal_from_the_clock_replays(tmp_path):
    need_compiled_core()
    fault = Fault("thirty_one/game/constants.bas", "knock_stake = 2", "knock_stake = 3")
    disk = disk_with(fault, GAME.program, tmp_path)
    referee = ThirtyOneReferee(CarefulPlayer(random.Random(1)).inputs, start_delay=1.5)
    mismatch = check_with(GAME, Setup(disk), referee).mismatch
    faulty, sound = tmp_path / "faulty.keys", tmp_path / "sound.keys"
    write_report(mismatch, faulty, disk, [])
    write_report(mismatch, sound, None, [])
    replay(sound)
    with pytest.raises(Failure, match="differs"):
        replay(faulty)
