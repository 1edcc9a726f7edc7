import json

import pytest

from knockbridge.harness.check.games import NAMES
from support.commands import knockbridge, refusal


@pytest.mark.parametrize("game", NAMES)
def test_the_words_and_the_json_tell_of_the_same_games(game):
    words = ("tournament", "--game", game, "--games", 13, "--seed", 2)
    figures = json.loads(knockbridge(*words, "--json").stdout)
    assert list(figures) == ["games", "won", "hands", "knocks"] and figures["games"] == 13
    told = knockbridge(*words).stdout
    assert f"{figures['won']} of 13 games" in told and "95% confidence interval" in told
    assert f"in {figures['knocks']} of {figures['hands']} hands" in told


def test_another_seed_gives_other_games():
    first, second = (knockbridge("tournament", "--games", 10, "--seed", seed, "--json").stdout for seed in (1, 2))
    assert first != second


def test_no_games_is_refused():
    assert "--games" in refusal("tournament", "--games", 0)


def test_each_level_meets_each_opponent():
    def figures(*flags):
        return knockbridge("tournament", "--games", 4, "--json", *flags).stdout

    opponents = ("simple", "patient", "strong")
    played = [figures("--level", level, "--against", name) for level in ("normal", "expert") for name in opponents]
    assert played[0] == figures() and len(set(played)) == 6


def test_thirty_one_has_no_levels():
    assert "for ginny" in refusal("tournament", "--game", "thirty-one", "--level", "expert")
