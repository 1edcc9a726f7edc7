"""The cross-check can fail: each of these wrong rules in the BASIC is caught."""

import pytest

from knockbridge.harness.check.ginny import GAME
from knockbridge.harness.check.ginny.referee import GinnyReferee
from knockbridge.harness.check.loop import Setup, check_with
from knockbridge.harness.scripts.replay import Script
from support.games.faults import Fault, disk_with, first_mismatch
from support.games.ginny import SCRIPTS

pytestmark = pytest.mark.usefixtures("compiled_core")


def fault(file, right, wrong):
    return Fault(f"ginny/{file}.bas", right, wrong)


FAULTS = {
    "gin pays 20": fault("constants", "gin_bonus = 25", "gin_bonus = 20"),
    "an undercut pays 20": fault("constants", "undercut_bonus = 25", "undercut_bonus = 20"),
    "a hand won adds 20": fault("constants", "line_bonus = 25", "line_bonus = 20"),
    "the game adds 50": fault("constants", "game_bonus = 100", "game_bonus = 50"),
    "two cards are a match": fault("constants", "shortest_match = 3", "shortest_match = 2"),
    "a shutout is not doubled": fault("rules/scoring", "score(1 - seat) = 0", "score(1 - seat) < 0"),
    "a tie goes to the knocker": fault("rules/scoring", "least < total", "least <= total"),
    "the loser deals": fault("rules/scoring", "dealer = winner", "dealer = 1 - winner"),
    "you may knock with 10": fault("play/showdown", "total > knock_limit", "total > 10"),
    "you may not knock with 9": fault("play/showdown", "total > knock_limit", "total > 8"),
    "G passes for a knock": fault("play/showdown", "total > 0", "total > 9"),
    "you may lay off after gin": fault("play/showdown", "if her_count = 0 then", "if her_count < 0 then"),
    "she lays off after gin": fault("thinking/defence", " : if your_count = 0 then return", ""),
    "she never lays off": fault("thinking/defence", "if your_count = 0 then return", "return"),
    "the upcard may go back": fault("play/your_turn", "just_taken = card", "just_taken = nowhere"),
    "a court card counts 11": fault("setup", "if t > 10 then t = 10", "if t > 10 then t = 11"),
    "an empty place splits a match": fault(
        "rules/matches",
        "if card then",
        "if card = 0 and count then laid(count) = 62 - 57 * (slot and 1) : count = count + 1\nif card then",
    ),
    "a run takes no lower card": fault("rules/matches", "card <> first - next_in_suit and ", ""),
    "the last card is not played": fault("play/ginnys_turn", "if drawn = deck_size", "if drawn >= 51"),
    "she peeks at the stock": fault(
        "thinking/strategy", "  strongest = -99999", "  strongest = -99999 : status(deck(51) + 8) = 0"
    ),
    "the expert plays as Ginny does": fault("thinking/strategy", "  if is_expert then expert_chooses_discard\n", ""),
    "arranging upsets her hand": fault("play/arrange", "loose(i) = aside_loose(i) : ", ""),
}
# Seeded games need dozens of tries to come upon these, so a recorded script's keys lead the way.
RARE_FAULTS = {
    "gin": fault("sound", "tunes%(tune + winner, i)", "tunes%(tune + 1 - winner, i)"),
    "her-defence": fault("thinking/defence", "if least >= her_count then return", "return"),
    "expert": fault("thinking/expert", "calls = count = 0 and", "calls = count = 1 and"),
    "sixth-card": fault("rules/matches", "match_size(row) = row_length", "match_size(row) > row_length"),
    "shutout": fault("constants", "winning_points = 100", "winning_points = 101"),
    "five-rules": fault("rules/matches", "laid(count) = 0 : first = 0", "laid(count) = 0 : first = -2 * (count = 5)"),
    "her-gin": fault("thinking/spread", "t = count - shortest_match", "t = row_length"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTS)
def test_the_seeded_players_catch_a_wrong_rule(name, tmp_path):
    mismatch = first_mismatch(GAME, disk_with(FAULTS[name], GAME.program, tmp_path), games=24)
    assert mismatch and "differ" in mismatch.problem


@pytest.mark.parametrize("script", RARE_FAULTS)
def test_the_reference_catches_a_wrong_rule_on_the_keys_of_a_script(script, tmp_path):
    def mismatch_on(disk):
        lines = (step.words for step in Script(SCRIPTS / f"{script}.keys").steps() if step.verb == "press")
        return check_with(GAME, Setup(disk), GinnyReferee(lambda _: next(lines, ()))).mismatch

    assert mismatch_on(None) is None
    assert "differ" in mismatch_on(disk_with(RARE_FAULTS[script], GAME.program, tmp_path)).problem
