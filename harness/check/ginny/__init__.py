"""GINNY 64 in the cross-check."""

from functools import partial

from knockbridge.harness.check.ginny.referee import EVENTS, seeded_referee
from knockbridge.harness.check.protocol import Game
from knockbridge.reference.ginny.tournament import LEVELS, OPPONENTS, play_round

_PAIRINGS = {
    (level, name): partial(play_round, opponent=opponent, ginny=ginny)
    for level, ginny in LEVELS.items()
    for name, opponent in OPPONENTS.items()
}

GAME = Game("ginny", "c64", "ginny 64", EVENTS, seeded_referee, play_round, "the simple player", _PAIRINGS)
