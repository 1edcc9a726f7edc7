"""The ways to divide a hand into matches.

Once it is settled which cards go into sets, the runs follow: every three in a row that are left. So only the
choice of sets is searched.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from knockbridge.reference.ginny.rules.cards import NEXT_IN_SUIT, Card, rank
from knockbridge.reference.ginny.rules.matches import ROW_LENGTH, SHORTEST_MATCH, Match, Spread


@lru_cache(maxsize=64)
def spreads(cards: frozenset[Card]) -> tuple[Spread, ...]:
    """Every sensible division, in the order that breaks ties: whole sets first, and low sets given up first."""
    ordered = sorted(cards)
    by_rank: dict[int, list[Card]] = {}
    for card in ordered:
        by_rank.setdefault(rank(card), []).append(card)
    # `product` varies its last choice first, so the ranks go in from high to low, and the sets are turned back after.
    choices = [_set_choices(tuple(same)) for same in reversed(by_rank.values()) if len(same) >= SHORTEST_MATCH]
    return tuple(_spread(ordered, [match for match in reversed(sets) if match]) for sets in product(*choices))


def best_spread(cards: frozenset[Card]) -> Spread:
    return min(spreads(cards), key=lambda spread: spread.deadwood)


def _set_choices(same_rank: Match) -> list[Match]:
    """All of them, any three of four, or no set at all."""
    if len(same_rank) == SHORTEST_MATCH:
        return [same_rank, ()]
    threes = [tuple(card for card in same_rank if card != spared) for spared in same_rank]
    return [same_rank, *threes, ()]


def _spread(ordered: list[Card], sets: list[Match]) -> Spread:
    left = set(ordered).difference(*sets)
    runs: list[Match] = []
    for card in ordered:
        if card in left and card + NEXT_IN_SUIT in left and card + 2 * NEXT_IN_SUIT in left:
            run = [card]
            while run[-1] + NEXT_IN_SUIT in left:
                run.append(run[-1] + NEXT_IN_SUIT)
            left.difference_update(run)
            runs += _in_rows(tuple(run))
    return Spread((*runs, *sets), tuple(sorted(left)))


def _in_rows(run: Match) -> Iterator[Match]:
    while len(run) > ROW_LENGTH:
        length = min(ROW_LENGTH, len(run) - SHORTEST_MATCH)
        yield run[:length]
        run = run[length:]
    yield run
