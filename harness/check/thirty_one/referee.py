"""Keeps the reference's table in step with the game, follows the pointer, and counts what happens."""

import random
import re
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from knockbridge.harness.check import cells
from knockbridge.harness.check.protocol import Input
from knockbridge.harness.check.thirty_one import places
from knockbridge.harness.check.thirty_one.layout import Layout
from knockbridge.harness.check.thirty_one.players import (
    FUNCTION_KEYS,
    RARE_DEALS,
    CarefulPlayer,
    ClumsyPlayer,
    IdlePlayer,
    keys_for_sequence,
    pushes_to,
)
from knockbridge.harness.driver.commodore import driver_of
from knockbridge.harness.screens.sprite_trail import SpriteTrail
from knockbridge.reference.deal import SEQUENCES
from knockbridge.reference.thirty_one.game import Game
from knockbridge.reference.thirty_one.naive import NAIVE
from knockbridge.reference.thirty_one.pointer import YOU, Button, Push
from knockbridge.reference.thirty_one.scoring import Ending
from knockbridge.reference.thirty_one.strategy import COMPUTER
from knockbridge.reference.thirty_one.table import PACES, Scene, Table, press, push

if TYPE_CHECKING:
    from knockbridge.harness.driver.commodore import Commodore, driver_of

EVENTS = (
    *map(str, Ending),
    "dealt 31",
    "31 after a knock",
    "last turn without a draw",
    "elimination",
    "your win",
    "skip",
)

_LONGEST_START_DELAY = 5.0


class ThirtyOneReferee:
    """Plays one game, from the title back to the title, and then quits.

    `start_delay` seconds pass before the first input, so that the clock gives each random deal a number of its own.
    """

    def __init__(self, player: Callable[[Table], Iterable[Input]], start_delay: float = 0) -> None:
        self.table = Table()
        self.met: Counter[str] = Counter()
        self.hands = 0
        self.sequence = 0
        self._inputs = self._choose_inputs(player, start_delay)
        self._layout = Layout()
        self._trail: SpriteTrail | None = None
        self._clock_runs = True  # on the title screen, until the first input
        self._followed = 0
        self._set_before: dict[int, list[Input]] = {}  # the keys that would make the nth input deal as it did

    @contextmanager
    def watch(self, machine: "Commodore") -> Iterator[None]:
        self._trail = SpriteTrail(driver_of(machine).backend, places.POINTER_SPRITE)
        with closing(self._inputs):
            yield

    def next_input(self) -> Input | None:
        return next(self._inputs, None)

    def _choose_inputs(
        self, player: Callable[[Table], Iterable[Input]], start_delay: float
    ) -> Generator[Input, None, None]:
        if start_delay:
            yield Input("advance", f"{start_delay:.2f}")
        while not (self.hands and self.table.scene is Scene.TITLE):
            chosen = list(player(self.table))
            if not chosen:
                return
            yield from chosen
        yield from (Input("joy", one) for one in pushes_to(self.table.pointer, Button.QUIT, self.table.targets))

    def follow(self, given: Input, machine: "Commodore") -> None:
        self._followed += 1
        if given.verb == "advance":
            machine.wait()  # it may have stopped in the middle of printing the clock's number
            self.table = replace(self.table, trail=())
            return
        before = self.table
        if self._clock_runs:
            self._clock_runs = given.word in FUNCTION_KEYS
            # The rules cover the number, which is then read when the title comes back.
            before = replace(before, sequence=None if given.word in ("h", "help") else _sequence_shown(machine))
        self.table = after = push(before, Push(given.word)) if given.verb == "joy" else press(before, given.word)
        if game := after.last_game:
            if before.last_game is None and after.sequence:
                self.sequence = after.sequence
                self._set_before[self._followed - 1] = _keys_to_set_sequence(before)
            self.hands = game.hand_number
            if game is not before.last_game:
                self.met.update(events(game))
            if before.pointer is Button.SKIP and after.scene is Scene.RATING:
                self.met["skip"] += 1

    def expected(self) -> cells.Cells:
        return self._layout.screen(self.table)

    def difference(self, machine: "Commodore") -> cells.Difference | None:
        if self.table.scene is Scene.TITLE and (self._clock_runs or self.table.sequence is None):
            self.table = replace(self.table, sequence=_sequence_shown(machine))
        screen = machine.screen
        visited = self._trail.take() if self._trail else []
        shown = [(sprite.x, sprite.y) for sprite in screen.sprites]
        pointer = [] if self.table.scene is Scene.ENDED else [places.TIP[self.table.pointer]]
        trail = [places.TIP[place] for place in self.table.trail]
        return (
            cells.difference(self.expected(), screen)
            or _differs("the pointer's way differs", trail, visited)
            or _differs("the pointer's place differs", pointer, shown)
        )

    def repeatable(self, inputs: list[Input]) -> list[Input]:
        steps = [step for index, given in enumerate(inputs) for step in (*self._set_before.get(index, ()), given)]
        return steps + (_keys_to_set_sequence(self.table) if self.table.scene is Scene.TITLE else [])


def _keys_to_set_sequence(title: Table) -> list[Input]:
    return keys_for_sequence(title, title.sequence) if title.sequence and title.sequence != title.typed else []


def _differs(subject: str, expected: list[tuple[int, int]], actual: list[tuple[int, int]]) -> cells.Difference | None:
    if expected == actual:
        return None
    wanted, found = (", ".join(map(places.describe, side)) or "none" for side in (expected, actual))
    return cells.Difference(subject, wanted, found)


def events(game: Game) -> Iterator[str]:
    play = game.play
    if game.showdown is None:
        if not play.draw_pile and not play.pending:
            yield "last turn without a draw"
        return
    yield str(game.showdown.ending)
    if game.showdown.ending is Ending.THIRTY_ONE and not play.moves:
        yield "dealt 31"
    if game.showdown.ending is Ending.THIRTY_ONE and play.knocker is not None:
        yield "31 after a knock"
    yield from ("elimination" for seat in play.seats if not game.scores[seat])
    if game.winner == YOU:
        yield "your win"


def _sequence_shown(machine: "Commodore") -> int:
    """If the screen has no such number, any will do: the comparison then fails."""
    found = re.search(r"SEQ(?:UENCE|\.) (\d+)", machine.screen.text)
    return int(found[1]) if found and int(found[1]) in SEQUENCES else SEQUENCES[0]


def seeded_referee(chance: random.Random, number: int) -> ThirtyOneReferee:
    kind = (CarefulPlayer, ClumsyPlayer, IdlePlayer)[number % 3]
    sequence: int | None = chance.choice(SEQUENCES)
    if kind is IdlePlayer:
        rare = list(RARE_DEALS.values())
        sequence = chance.choice(rare[number // 3 % len(rare)])
    elif chance.random() < 0.2:
        sequence = None
    pace = chance.choices(PACES, weights=(1, 9))[0]
    player = kind(chance, chance.choice((COMPUTER, NAIVE)), sequence, pace, watches=chance.random() < 0.6)
    player.skips = number % 4 > 0
    return ThirtyOneReferee(player.inputs, 0 if sequence else chance.uniform(0.1, _LONGEST_START_DELAY))
