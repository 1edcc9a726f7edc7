"""Measuring a computer player over duplicate games: the same deals, played once from every seat."""

import random
import statistics
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from knockbridge.reference.deal import SEQUENCES

CONFIDENCE = 0.95


@dataclass(frozen=True, slots=True)
class Result:
    """One game, from the side of the strategy that is measured."""

    won: bool
    hands: int
    knocks: int


PlayRound = Callable[[int], Iterable[Result]]


@dataclass
class Standing:
    """The sum of the rounds played so far."""

    games: int = 0
    won: int = 0
    hands: int = 0
    knocks: int = 0
    rounds: Counter[tuple[int, int]] = field(default_factory=Counter)  # how many rounds ended (won, of games)

    def add(self, results: tuple[Result, ...]) -> None:
        won = sum(result.won for result in results)
        self.games += len(results)
        self.won += won
        self.hands += sum(result.hands for result in results)
        self.knocks += sum(result.knocks for result in results)
        self.rounds[won, len(results)] += 1

    def interval(self) -> tuple[float, float]:
        """Wilson's interval for the share of games won.

        The games of a round share their deals, so they count as the number of independent games that would
        scatter as much as the rounds did.
        """
        share = self.won / self.games
        scatter = sum(count * (won - share * games) ** 2 for (won, games), count in self.rounds.items())
        variance = scatter / self.games**2  # of the share
        games = share * (1 - share) / variance if variance else self.rounds.total()
        z = statistics.NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        middle = share + z * z / (2 * games)
        reach = z * (share * (1 - share) / games + (z / (2 * games)) ** 2) ** 0.5
        scale = 1 + z * z / games
        return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)


def rounds(play_round: PlayRound, games: int, seed: int) -> Iterator[tuple[Result, ...]]:
    """Rounds that hold `games` games in all. No sequence number comes twice until all have been played."""
    chance = random.Random(seed)
    while True:
        for sequence in chance.sample(SEQUENCES, len(SEQUENCES)):
            if games <= 0:
                return
            results = tuple(islice(play_round(sequence), games))
            games -= len(results)
            yield results
