"""Matches as they lie on the table, and laying off on them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations, pairwise

from knockbridge.reference.ginny.rules.cards import DECK, NEXT_IN_SUIT, Card, points, rank

Match = tuple[Card, ...]
Slots = tuple[Card | None, ...]

SHORTEST_MATCH = 3
ROW_LENGTH = 5  # and so the longest match
ROWS = 3
SLOTS = ROWS * ROW_LENGTH


@dataclass(frozen=True, slots=True)
class Spread:
    """A hand, divided into matches and the rest."""

    matches: tuple[Match, ...]
    unmatched: tuple[Card, ...]

    @property
    def deadwood(self) -> int:
        return points(self.unmatched)


class Misfit(Enum):
    NO_FIT = auto()
    SIXTH_CARD = auto()


def is_set(cards: Match) -> bool:
    return len({rank(card) for card in cards}) == 1


def is_run(cards: Match) -> bool:
    return all(right == left + NEXT_IN_SUIT for left, right in pairwise(cards))


def _partners(card: Card) -> tuple[tuple[Card, Card], ...]:
    runs = [(card + a * NEXT_IN_SUIT, card + b * NEXT_IN_SUIT) for a, b in ((-2, -1), (-1, 1), (1, 2))]
    sets = combinations([other for other in DECK if rank(other) == rank(card) and other != card], 2)
    return (*(pair for pair in runs if DECK.issuperset(pair)), *sets)


# For each card, the pairs that would make a match with it.
PARTNERS = {card: _partners(card) for card in DECK}


def extensions(match: Match) -> frozenset[Card]:
    """The cards that would make it longer, if a row had room."""
    if is_set(match):
        return frozenset(card for card in DECK if rank(card) == rank(match[0]) and card not in match)
    return DECK & {match[0] - NEXT_IN_SUIT, match[-1] + NEXT_IN_SUIT}


@lru_cache(maxsize=1024)
def match_in_row(row: Slots) -> Match:
    """The match that starts furthest left, at its full length. Empty positions are of no consequence."""
    cards = tuple(card for card in row if card is not None)
    for start in range(len(cards)):
        for end in range(len(cards), start + SHORTEST_MATCH - 1, -1):
            if is_set(cards[start:end]) or is_run(cards[start:end]):
                return cards[start:end]
    return ()


def rows_of(slots: Slots) -> list[Slots]:
    return [slots[start : start + ROW_LENGTH] for start in range(0, len(slots), ROW_LENGTH)]


@lru_cache(maxsize=64)
def as_laid(slots: Slots) -> Spread:
    """Only what the manual's five rules recognise counts as a match."""
    matches = tuple(match for row in rows_of(slots) if (match := match_in_row(row)))
    matched = {card for match in matches for card in match}
    return Spread(matches, tuple(card for card in slots if card is not None and card not in matched))


def lay_off(card: Card, match: Match) -> Match | Misfit:
    """The match with the card added, or why it may not be."""
    for longer in ((*match, card), (card, *match)):
        if is_set(longer) or is_run(longer):
            return longer if len(longer) <= ROW_LENGTH else Misfit.SIXTH_CARD
    return Misfit.NO_FIT


def lay_off_all(cards: Iterable[Card], matches: Iterable[Match]) -> tuple[tuple[Card, int], ...]:
    """Lay-offs in order, as (card, which match): the highest card that fits, on the first match that takes it."""
    left, table = sorted(cards, reverse=True), list(matches)
    laid: list[tuple[Card, int]] = []
    while True:
        tries = ((card, index, lay_off(card, match)) for card in left for index, match in enumerate(table))
        for card, index, longer in tries:
            if not isinstance(longer, Misfit):
                left.remove(card)
                table[index] = longer
                laid.append((card, index))
                break
        else:
            return tuple(laid)


def possible_lay_offs(cards: frozenset[Card], matches: tuple[Match, ...]) -> Iterator[tuple[Card, ...]]:
    """Every choice of these cards that the matches would take, in the order of laying them off."""
    if not matches:
        yield ()
        return
    match, others = matches[0], matches[1:]
    yield from possible_lay_offs(cards, others)
    for card in sorted(cards, reverse=True):
        longer = lay_off(card, match)
        if not isinstance(longer, Misfit):
            yield from ((card, *more) for more in possible_lay_offs(cards - {card}, (longer, *others)))
