"""Keeps the reference's table in step with the game, and counts what happens on it."""

import random
import re
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from knockbridge.harness.check import cells
from knockbridge.harness.check.ginny import layout
from knockbridge.harness.check.ginny.edge_cases import EdgeCasePlayer
from knockbridge.harness.check.ginny.players import RUN, CarefulPlayer, ClumsyPlayer, StallingPlayer
from knockbridge.harness.check.protocol import Input
from knockbridge.reference.deal import SEQUENCES
from knockbridge.reference.ginny.rules.scoring import Seat
from knockbridge.reference.ginny.table import keys
from knockbridge.reference.ginny.table.state import Phase, Table
from knockbridge.reference.ginny.table.tunes import Tune, tune_between

if TYPE_CHECKING:
    from knockbridge.harness.driver.commodore import Commodore
    from knockbridge.harness.sound.sound import Sound

EVENTS = ("gin", "knock", "undercut", "lay-off", "void", "shutout", "refusal", "expert game")

_PLAYERS = (CarefulPlayer, ClumsyPlayer, EdgeCasePlayer, StallingPlayer, ClumsyPlayer, EdgeCasePlayer)
_LONGEST_START_DELAY = 5.0
_TUNE_VOICE = 2


class GinnyReferee:
    """Plays one game, and if the player asks for another or runs the program again, that one's first screen.

    `start_delay` seconds pass before the first key, so that the clock gives each random deal a number of its own.
    """

    def __init__(self, player: Callable[[Table], Iterable[str]], start_delay: float = 0) -> None:
        self.table = Table()
        self.met: Counter[str] = Counter()
        self.hands = 0
        self._inputs = self._choose_inputs(player, start_delay)
        self._clock_deals: dict[int, int] = {}  # the sequence number that the nth input drew
        self._followed = 0
        self._tallied = False
        self._sound: Sound | None = None
        self._tunes: Tune = ()  # all their notes, since the program started
        self._is_time_to_listen = False

    @property
    def sequence(self) -> int:
        return self.table.sequence

    @contextmanager
    def watch(self, machine: "Commodore") -> Iterator[None]:
        with closing(self._inputs), machine.listen() as self._sound:
            yield

    def next_input(self) -> Input | None:
        is_over = self._tallied and self.table.phase in (Phase.DRAW, Phase.DISCARD)
        return None if is_over else next(self._inputs, None)

    def _choose_inputs(
        self, player: Callable[[Table], Iterable[str]], start_delay: float
    ) -> Generator[Input, None, None]:
        if start_delay:
            yield Input("advance", f"{start_delay:.2f}")
        while chosen := list(player(self.table)):
            for key in chosen:
                yield Input("type" if key == RUN else "press", key)
                if self.table.phase is Phase.ENDED:
                    break  # further keys would go to BASIC

    def follow(self, given: Input, machine: "Commodore") -> None:
        before = self.table
        if keys.deals_at_random(before, given.word):
            self._clock_deals[self._followed] = sequence = _sequence_shown(machine)
            self.table = keys.start_game(before, sequence)
        elif given.verb == "press":
            self.table = keys.press(before, given.word)
        elif given.word == RUN:
            self.table = keys.run_again(before)
        self._followed += 1
        self._tunes += tune_between(before, self.table)
        self._is_time_to_listen = (
            self.table.phase in (Phase.HAND_OVER, Phase.TALLY) and self.table.phase != before.phase
        )
        for event in events(before, self.table):
            self.met[event] += 1
        self._tallied |= self.table.phase is Phase.TALLY
        if self.table.game and not self._tallied:
            self.hands = self.table.game.hand_number

    def expected(self) -> cells.Cells:
        return layout.screen(self.table)

    def difference(self, machine: "Commodore") -> cells.Difference | None:
        return cells.difference(self.expected(), machine.screen) or self._difference_in_sound()

    def _difference_in_sound(self) -> cells.Difference | None:
        """After each hand and after the game: the tunes so far, note for note, and no other note on their voice."""
        if not (self._sound and self._is_time_to_listen):
            return None
        heard = tuple(note.name for note in self._sound.notes(voice=_TUNE_VOICE))
        if heard == self._tunes:
            return None
        return cells.Difference("the tunes differ", " ".join(self._tunes) or "none", " ".join(heard) or "none")

    def repeatable(self, inputs: list[Input]) -> list[Input]:
        steps: list[Input] = []
        for index, given in enumerate(inputs):
            if sequence := self._clock_deals.get(index):
                steps += (Input("press", key) for key in ("n", *str(sequence), "return"))
            else:
                steps.append(given)
        return steps


def events(before: Table, after: Table) -> Iterator[str]:
    if after.refusal:
        yield "refusal"
    if after.game is None or after.play is None:
        return
    if before.play and len(after.play.laid_off) > len(before.play.laid_off):
        yield "lay-off"
    if after.phase is Phase.HAND_OVER is not before.phase:
        yield after.play.score.ending.name.lower() if after.play.score else "void"
    if after.phase is Phase.TALLY is not before.phase:
        if not all(map(after.game.pad.points, Seat)):
            yield "shutout"
        if after.is_expert:
            yield "expert game"


def _sequence_shown(machine: "Commodore") -> int:
    """If the screen has no such number, any will do: the comparison then fails."""
    found = re.search(r"SEQUENCE (\d+)", machine.screen.rows[0])
    return int(found[1]) if found and int(found[1]) in SEQUENCES else SEQUENCES[0]


def seeded_referee(chance: random.Random, number: int) -> GinnyReferee:
    knocks_at = chance.choice((9, 9, 4, 0))
    kind = _PLAYERS[number % len(_PLAYERS)]
    # The periods have no factor in common with the number of players, so every player meets every case.
    player = kind(chance, knocks_at, wants_expert=number % 5 in (1, 3), uses_the_a_key=number % 7 in (1, 3, 4))
    player.runs_again = number % 11 in (1, 2, 3, 4)
    return GinnyReferee(player.keys, chance.uniform(0.1, _LONGEST_START_DELAY))
