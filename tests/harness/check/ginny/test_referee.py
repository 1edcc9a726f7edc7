import random
from collections import Counter

import pytest

from knockbridge.harness.check.cells import difference
from knockbridge.harness.check.ginny import GAME, layout
from knockbridge.harness.check.ginny.players import RUN
from knockbridge.harness.check.ginny.referee import EVENTS, GinnyReferee
from knockbridge.harness.check.protocol import Input
from knockbridge.harness.screens.store import load
from knockbridge.harness.scripts.replay import Script
from knockbridge.reference.ginny.table import keys
from knockbridge.reference.ginny.table.state import Phase, Refusal, Table
from support.games.ginny import SCRIPTS


class OnlyAHeading:
    """All that a referee may read of a machine."""

    class screen:
        rows = ("SEQUENCE 4711",)


def tables_of(script):
    """Each step of a script, and the reference's table after it. Keys in a `hold` come while the game is busy."""
    table = Table()
    for step in Script(script).steps():
        for key in step.words if step.verb in ("press", "keydown") else ():
            table = keys.press(table, key)
        if step.verb == "type" and step.words[0] == RUN:
            table = keys.run_again(table)
        yield step, table


@pytest.mark.parametrize("script", sorted(SCRIPTS.glob("*.keys")), ids=lambda path: path.stem)
def test_the_stored_screens_are_what_the_reference_predicts(script):
    stored = [(step.words[0], table) for step, table in tables_of(script) if step.verb == "screen"]
    assert stored
    for name, table in stored:
        assert difference(layout.screen(table), load(script.with_suffix(".screens") / f"{name}.screen")) is None


def test_the_scripts_meet_every_refusal():
    met = {table.refusal for script in SCRIPTS.glob("*.keys") for _, table in tables_of(script)}
    assert met == {None, *Refusal}


def test_two_dozen_seeded_games_end_and_meet_every_event():
    met = Counter()
    for number in range(24):
        referee, phases = GAME.referee(random.Random(f"1/{number}"), number), set()
        while given := referee.next_input():
            referee.follow(given, OnlyAHeading)
            phases.add(referee.table.phase)
        assert Phase.TALLY in phases
        met += referee.met
    assert set(met) == set(EVENTS)


def test_a_deal_from_the_clock_is_replayed_by_its_number():
    referee, inputs = GinnyReferee(lambda _: ()), [Input("press", "n"), Input("press", "y")]
    for given in inputs:
        referee.follow(given, OnlyAHeading)
    assert [given.word for given in referee.repeatable(inputs)] == ["n", "n", "4", "7", "1", "1", "return"]
