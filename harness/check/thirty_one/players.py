"""Seeded players for the human's side. Each looks at the reference's table and yields the inputs of its next step."""

import random
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from knockbridge.harness.check.protocol import Input
from knockbridge.reference.thirty_one.play import Action
from knockbridge.reference.thirty_one.player import Player, view_of
from knockbridge.reference.thirty_one.pointer import YOU, Button, Place, Push, Slot, hop
from knockbridge.reference.thirty_one.strategy import COMPUTER
from knockbridge.reference.thirty_one.table import KEYS_FOR_PUSHES, PACES, Scene, Table

FUNCTION_KEYS = ("f1", "f3", "f7", "f8")  # the game does not even notice these
_DIRECTIONS = (Push.UP, Push.RIGHT, Push.DOWN, Push.LEFT)
_ODD_KEYS = (*"07kx", "del", "space", *FUNCTION_KEYS)


@dataclass
class CarefulPlayer:
    """Plays by a strategy of the reference. With no `sequence`, it takes the clock's."""

    chance: random.Random
    strategy: Player = COMPUTER
    sequence: int | None = None
    pace: str = PACES[-1]
    watches: bool = True  # once it is out
    skips: bool = False  # if it does not watch: to the winner, and not to a new game

    def inputs(self, table: Table) -> Iterator[Input]:
        if table.scene is Scene.TITLE and self.sequence not in (None, table.sequence):
            yield from keys_for_sequence(table, self.sequence)
        else:
            yield from (Input("joy", push) for push in pushes_to(table.pointer, self.aim(table), table.targets))

    def aim(self, table: Table) -> Place:
        match table.scene:
            case Scene.TITLE:
                return Button.PLAY if table.pace == self.pace else Button.PACE
            case Scene.TURN:
                return self.strategy.choose_action(view_of(table.game.play))
            case Scene.SWAP if table.game.play.pending:
                slot = self.strategy.choose_slot(view_of(table.game.play), table.game.play.pending[1])
                return Action.TAKE_DISCARD if slot is None else Slot(YOU, slot)
        if self.skips and not self.watches and Button.SKIP in table.targets:
            return Button.SKIP
        return table.targets[0 if self.watches else -1]


@dataclass
class ClumsyPlayer(CarefulPlayer):
    """Now and then pushes anywhere, uses the keyboard, reads the rules, nearly quits, or chooses at random."""

    slips: float = 0.2

    def inputs(self, table: Table) -> Iterator[Input]:
        chance = self.chance
        if chance.random() >= (0.6 if table.scene is Scene.TITLE else self.slips):
            yield from super().inputs(table)
        elif chance.random() < 0.4:
            yield from (Input("joy", push) for push in chance.choices(_DIRECTIONS, k=chance.randint(1, 3)))
        elif chance.random() < 0.15:
            yield Input("press", chance.choice(("h", "help")))
        elif chance.random() < 0.15:
            yield from (Input("press", "stop"), Input("press", chance.choice(("h", "7", "left"))))
            yield chance.choice((Input("press", "n"), Input("press", "stop"), Input("joy", Push.FIRE)))
        elif chance.random() < 0.3:
            yield from (Input("press", key) for key in chance.choices(_ODD_KEYS, k=chance.randint(1, 4)))
        else:
            keys = {push: key for key, push in KEYS_FOR_PUSHES.items()}
            target = chance.choice([one for one in table.targets if one not in (Button.PLAY, Button.QUIT)])
            yield from (Input("press", keys[push]) for push in pushes_to(table.pointer, target, table.targets))


@dataclass
class IdlePlayer(CarefulPlayer):
    """In the first hand, draws and throws away whatever comes. That is how RARE_DEALS come to their ends."""

    def aim(self, table: Table) -> Place:
        if table.scene in (Scene.TURN, Scene.SWAP) and table.game.hand_number == 1:
            return Action.DRAW if Action.DRAW in table.targets else Action.TAKE_DISCARD
        return super().aim(table)


# Sequence numbers whose first hand has what chance seldom brings.
RARE_DEALS: dict[str, tuple[int, ...]] = {
    "stalemate": (54, 67, 79, 98, 104, 136),
    "last turn without a draw": (2079, 2326),
    "dealt 31": (716, 979, 30377),  # to another, to you, and to two at once
}


def keys_for_sequence(table: Table, sequence: int) -> list[Input]:
    """The keys that set the sequence number, whatever has been typed before."""
    deletes = ["del"] * len(str(table.typed or ""))
    return [Input("press", key) for key in (*deletes, *str(sequence))]


@cache
def pushes_to(start: Place, target: Place, targets: tuple[Place, ...]) -> tuple[Push, ...]:
    """The fewest pushes that choose the target."""
    ways: deque[tuple[Place, tuple[Push, ...]]] = deque([(start, ())])
    while ways[0][0] != target:
        place, pushes = ways.popleft()
        ways.extend((hop(place, push, targets), (*pushes, push)) for push in _DIRECTIONS)
    return (*ways[0][1], Push.FIRE)
