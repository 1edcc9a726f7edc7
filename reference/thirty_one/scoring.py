"""The end of a hand: who loses points, and what a winner is called."""

from dataclasses import dataclass
from enum import StrEnum

from knockbridge.reference.thirty_one.cards import THIRTY_ONE, Cards, value

STARTING_SCORE = 10
KNOCK_STAKE = 2
THIRTY_ONE_STAKE = 1

RATINGS = {
    10: "living legend",
    9: "grand master",
    8: "riverboat gambler",
    7: "card shark",
    6: "sharp knocker",
    5: "suit collector",
    4: "table regular",
    3: "steady hand",
    2: "scrapper",
    1: "lucky survivor",
}


class Ending(StrEnum):
    THIRTY_ONE = "31"
    KNOCK_WON = "knock won"
    KNOCK_TIED = "knock tied"
    KNOCK_LOST = "knock lost"
    STALEMATE = "stalemate"


@dataclass(frozen=True, slots=True)
class Showdown:
    ending: Ending
    losses: tuple[int, ...]  # by seat

    def applied_to(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(max(0, score - loss) for score, loss in zip(scores, self.losses, strict=True))


def showdown(hands: tuple[Cards, ...], knocker: int | None) -> Showdown:
    """How a finished hand is scored. An eliminated seat holds no cards."""
    values = {seat: value(hand) for seat, hand in enumerate(hands) if hand}

    def losing(stake: int, losers: set[int]) -> tuple[int, ...]:
        return tuple(stake if seat in losers else 0 for seat in range(len(hands)))

    if THIRTY_ONE in values.values():
        short = {seat for seat in values if values[seat] != THIRTY_ONE}
        return Showdown(Ending.THIRTY_ONE, losing(THIRTY_ONE_STAKE, short))
    if knocker is None:
        return Showdown(Ending.STALEMATE, (0,) * len(hands))
    others = values.keys() - {knocker}
    rival = max(values[seat] for seat in others)
    if values[knocker] > rival:
        return Showdown(Ending.KNOCK_WON, losing(KNOCK_STAKE, others))
    ending = Ending.KNOCK_TIED if values[knocker] == rival else Ending.KNOCK_LOST
    return Showdown(ending, losing(KNOCK_STAKE, {knocker}))
