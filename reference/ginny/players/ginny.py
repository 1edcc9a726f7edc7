"""Ginny's two levels. The BASIC must make the same choice in every position, so all sums are in whole numbers.

The factors in the formulas were tuned by playing. docs/ginny.md explains each term.
"""

from collections.abc import Callable
from typing import NamedTuple

from knockbridge.reference.ginny.players.turn import Move, Player, knock_with
from knockbridge.reference.ginny.rules.arrange import spreads
from knockbridge.reference.ginny.rules.cards import Card, rank, value
from knockbridge.reference.ginny.rules.hand import View
from knockbridge.reference.ginny.rules.matches import PARTNERS, Spread, extensions
from knockbridge.reference.ginny.rules.scoring import may_call

FULL_HOPE = 7
KNOWN_WEIGHT = 4  # of a card that the other player was seen to take, where an unseen card weighs 1
LAST_CHANCE = 2  # with no more stock than this, she may not get another turn


def plan(cards: frozenset[Card]) -> Spread:
    """The best division of eleven cards. One with a single card left over is gin, whatever that card is worth."""
    return min(spreads(cards), key=lambda spread: spread.deadwood if len(spread.unmatched) > 1 else 0)


def takes_upcard(view: View) -> bool:
    upcard = view.pile[-1]
    return upcard not in plan(view.cards | {upcard}).unmatched


def move(view: View) -> Move:
    return _move(view, _knocks, _least_useful)


def _move(
    view: View, knocks: Callable[[View, Spread], bool], discard: Callable[[View, tuple[Card, ...]], Card]
) -> Move:
    spread = plan(view.cards)
    knocking = knock_with(spread, max(spread.unmatched, default=None))
    if knocking.knock and knocks(view, knocking.knock):
        return knocking
    return Move(discard(view, spread.unmatched))


def _progress(view: View) -> int:
    """Players shed their high cards first, so a low discard tells that the other's hand is nearly made."""
    return 10 - min(map(value, view.others_discards), default=10)


def _knocks(view: View, spread: Spread) -> bool:
    """Early, and far from gin, a knock pays. Later she waits for gin or the undercut."""
    if not may_call(spread.deadwood, gin=False):
        return False
    distance_from_gin = spread.deadwood + 5 * len(spread.unmatched)
    is_early = distance_from_gin >= 6 + 3 * (view.turn + _progress(view))
    return spread.deadwood == 0 or is_early or view.stock_left <= LAST_CHANCE


def _least_useful(view: View, unmatched: tuple[Card, ...]) -> Card:
    unseen = view.unseen
    weight = dict.fromkeys(unseen, 1) | dict.fromkeys(view.others_known, KNOWN_WEIGHT)
    hope = max(1, FULL_HOPE - view.turn - 2 * _progress(view))

    def urge_to_discard(card: Card) -> tuple[int, Card]:
        outs = danger = 0  # of the pairs that would match it: those she is halfway to, and those you may hold
        for a, b in PARTNERS[card]:
            outs += (a in unmatched and b in unseen) or (b in unmatched and a in unseen)
            danger += weight.get(a, 0) * weight.get(b, 0)
        worth_of_an_out = hope * (20 + 8 * value(card))
        return 70 * value(card) - outs * worth_of_an_out - 35 * danger, card

    return max(unmatched, key=urge_to_discard)


class _Weights(NamedTuple):
    """What the expert's urge to discard a card is made of. The last four count against it, for each pair."""

    per_point: int
    per_point_and_progress: int
    per_rank_from_seven: int  # few matches pass through the ends of a suit
    out: int  # one card of the pair is hers and unmatched, and the other unseen
    extension: int  # the same, with her card in a match
    unseen_per_turn: int  # both are unseen, and the other player has had time to collect them
    known: int  # for each card of the pair that the other was seen to take, if the rest is unseen


# Fitted to the outcomes of simulated hands against the strong player and the simple one.
_NEARLY_MADE = _Weights(0, 4, 8, 76, 21, 5, 78)
_FAR_OFF = _Weights(-3, 9, 13, 62, 12, 7, 91)
_NEARLY_MADE_CARDS = 4  # unmatched, the discard among them
_WARY_TURNS = 10
_SEVEN = 6


def expert_move(view: View) -> Move:
    return _move(view, _expert_knocks, _expert_discard)


def _expert_knocks(view: View, spread: Spread) -> bool:
    """A knock pays if gin is far off: with many cards unmatched, and few to come that would lengthen a match."""
    count, turn = spread.deadwood, view.turn
    if count == 0:
        return True
    if not may_call(count, gin=False):
        return False
    outs = sum(len(extensions(match) & view.unseen) for match in spread.matches)
    if len(spread.unmatched) == 1:
        return outs == 0 and count * (turn + 4) < 70
    reasons_to_wait = (count + 4) * turn + 7 * _progress(view) + 10 * outs
    distance_from_gin = 42 + 18 * len(spread.unmatched)
    return reasons_to_wait < distance_from_gin


def _expert_discard(view: View, unmatched: tuple[Card, ...]) -> Card:
    weights = _NEARLY_MADE if len(unmatched) <= _NEARLY_MADE_CARDS else _FAR_OFF
    unseen, known = view.unseen, view.others_known
    per_point = weights.per_point + weights.per_point_and_progress * _progress(view)
    beside_an_unseen_card = (
        dict.fromkeys(view.cards, weights.extension)
        | dict.fromkeys(unmatched, weights.out)
        | dict.fromkeys(unseen, weights.unseen_per_turn * min(view.turn, _WARY_TURNS))
        | dict.fromkeys(known, weights.known)
    )

    def reason_to_keep(a: Card, b: Card) -> int:
        if a in unseen or b in unseen:
            return beside_an_unseen_card.get(b if a in unseen else a, 0)
        return 2 * weights.known if a in known and b in known else 0

    def urge_to_discard(card: Card) -> tuple[int, Card]:
        urge = per_point * value(card) + weights.per_rank_from_seven * abs(rank(card) - _SEVEN)
        return urge - sum(reason_to_keep(a, b) for a, b in PARTNERS[card]), card

    return max(unmatched, key=urge_to_discard)


GINNY = Player(takes_upcard, move)
EXPERT = Player(takes_upcard, expert_move)
