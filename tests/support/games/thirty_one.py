"""Thirty-One's cards and tables, written as a person would, and its pace as a player feels it."""

import random
from collections import defaultdict

from knockbridge.disk.games import games_disk
from knockbridge.emulator.systems.models import CYCLES_PER_SECOND
from knockbridge.harness import C128
from knockbridge.harness.check.thirty_one.players import CarefulPlayer
from knockbridge.harness.driver.commodore import driver_of
from knockbridge.reference.thirty_one.play import Play
from knockbridge.reference.thirty_one.pointer import Button, Push
from knockbridge.reference.thirty_one.table import Scene, Table, push

_WAYS_TO_YOUR_TURN = {Scene.TITLE: "first turn", Scene.SHOWDOWN: "later deal", Scene.SWAP: "round"}


def cards(names):
    """'AS TD' is the ace of spades and the ten of diamonds."""
    return tuple("CDHS".index(suit) * 13 + "A23456789TJQK".index(rank) for rank, suit in (names or "").split())


def play_of(*hands, draw="2H 3H 4H", discard="2S", **fields):
    """A hand in play, with seat 0 to move unless told otherwise."""
    return Play(tuple(map(cards, hands)), cards(draw), cards(discard), **{"turn": 0, **fields})


def delays(sequences, pace, hands=None, roms=None):
    """For each kind of wait in some games: the seconds from the input until the game asks for the next one."""
    seconds = defaultdict(list)
    for sequence in sequences:
        with C128(games_disk(), roms=roms) as c128:
            c128.load("thirty-one")
            c128.type("run")
            seconds["title"].append(_delay(c128, c128.press, "return"))
            c128.type(str(sequence))
            table = Table(sequence=sequence)
            player = CarefulPlayer(random.Random(1), pace=pace, watches=False, skips=True)
            while not _is_over(table, hands):
                for given in list(player.inputs(table)):
                    before, table = table, push(table, Push(given.word))
                    seconds[_kind(before, table)].append(_delay(c128, c128.joystick, given.word))
    return seconds


def _is_over(table, hands):
    return table.last_game and (table.game.winner is not None or table.game.hand_number > (hands or float("inf")))


def _delay(c128, give, word):
    start = c128.cycles
    give(word)
    return (driver_of(c128).runner.idle_since - start) / CYCLES_PER_SECOND


def _kind(before, after):
    if before.pointer is Button.SKIP and after.scene is Scene.RATING:
        return "skip"
    if before.scene is Scene.TURN and after.scene is Scene.SWAP:
        return "draw"
    if after.scene is Scene.TURN and before.scene is not Scene.TURN:
        return _WAYS_TO_YOUR_TURN[before.scene]
    return "other"
