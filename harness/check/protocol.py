"""What a game gives to the cross-check and the tournament."""

import random
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from knockbridge.harness.check.cells import Cells, Difference
from knockbridge.reference.tournament import PlayRound

if TYPE_CHECKING:
    from knockbridge.harness.driver.commodore import Commodore


class Input(NamedTuple):
    """One step of a keystroke script: `press k`, `joy up`, `advance 0.5`."""

    verb: str
    word: str


class Referee(Protocol):
    """One seeded game: the reference's state, and a player for the human's side."""

    met: Counter[str]

    @property
    def sequence(self) -> int:
        """0 until it is known."""

    @property
    def hands(self) -> int:
        """How many have been dealt."""

    def watch(self, machine: "Commodore") -> AbstractContextManager[object]:
        """For what the screen does not tell. It is entered when the program first waits, and left after the game.

        On leaving, it lets go of whatever leads back to the referee, so that the game's machine is freed at once.
        """

    def next_input(self) -> Input | None:
        """The player's choice. None ends the game."""

    def follow(self, given: Input, machine: "Commodore") -> None:
        """The machine has taken the input and waits again. Only a random deal's number may be read from it."""

    def expected(self) -> Cells:
        """The screen that the reference predicts now."""

    def difference(self, machine: "Commodore") -> Difference | None:
        """Where the machine departs from the prediction."""

    def repeatable(self, inputs: list[Input]) -> list[Input]:
        """The inputs so far, with any deal from the clock turned into a set sequence number."""


@dataclass(frozen=True)
class Game:
    name: str  # as in --game
    machine: str
    program: str  # its name on the disk
    events: tuple[str, ...]  # what a referee counts, in the order shown
    referee: Callable[[random.Random, int], Referee]  # also given the game's number within its check
    play_round: PlayRound
    baseline: str  # whom `play_round` is against
    pairings: Mapping[tuple[str, str], PlayRound] = field(default_factory=dict)  # if it has several: by level, opponent
