"""An opponent who plays for gin, looks one draw ahead and minds what it throws. BASIC would be too slow for it."""

from functools import lru_cache

from knockbridge.reference.ginny.players.simple import least_deadwood
from knockbridge.reference.ginny.players.turn import Move, Player, knock_with
from knockbridge.reference.ginny.rules.arrange import spreads
from knockbridge.reference.ginny.rules.cards import DECK, Card, points, value
from knockbridge.reference.ginny.rules.hand import View
from knockbridge.reference.ginny.rules.matches import PARTNERS, Spread
from knockbridge.reference.ginny.rules.scoring import may_call

UNMATCHED_COST = 16  # on top of a card's value, so that the number of unmatched cards matters most
DANGER_COST = 0.15
# It knocks only in its first turns: for longer if it has many cards unmatched, since gin is then far off.
KNOCKING_TURNS, KNOCKING_TURNS_FAR_FROM_GIN, MANY_UNMATCHED = 3, 5, 3

# How likely the other player is to hold a card, where an unseen one weighs 1.
KNOWN_WEIGHT, NEAR_A_PICK, NEAR_A_DISCARD = 4, 2, 0.5

_NEAR = {card: frozenset(partner for pair in PARTNERS[card] for partner in pair) for card in DECK}


def _cost(unmatched: tuple[Card, ...]) -> int:
    return points(unmatched) + UNMATCHED_COST * len(unmatched)


def _cost_after_discard(spread: Spread) -> int:
    return _cost(spread.unmatched[:-1])


def takes_upcard(view: View) -> bool:
    upcard = view.pile[-1]
    spread = min(spreads(view.cards | {upcard}), key=_cost_after_discard)
    now = min(_cost(each.unmatched) for each in spreads(view.cards))
    return upcard not in spread.unmatched and _cost_after_discard(spread) < now


def move(view: View) -> Move:
    deadwood, card, spread = least_deadwood(view.cards, kept=view.just_taken)
    unmatched_after_discard = len(spread.unmatched) - 1
    knocking_turns = KNOCKING_TURNS_FAR_FROM_GIN if unmatched_after_discard >= MANY_UNMATCHED else KNOCKING_TURNS
    if deadwood == 0 or (may_call(deadwood, gin=False) and view.turn < knocking_turns):
        return knock_with(spread, card)
    return Move(_best_discard(view))


def _best_discard(view: View) -> Card:
    unseen = view.unseen
    unmatched = min(spreads(view.cards), key=_cost_after_discard).unmatched
    weight = {card: _likelihood(view, card) for card in unseen} | dict.fromkeys(view.others_known, KNOWN_WEIGHT)
    useful = {drawn: pairs for drawn in unseen if (pairs := _pairs_held(view.cards, drawn))}

    def harm(card: Card) -> tuple[float, int]:
        kept, loose = view.cards - {card}, tuple(other for other in unmatched if other != card)
        matching = {drawn for drawn, pairs in useful.items() if any(card not in pair for pair in pairs)}
        costs = sum(_least_cost_after_discard(kept | {drawn}) for drawn in matching)
        costs += _costs_after_strays(loose, unseen - matching)
        danger = sum(weight.get(a, 0) * weight.get(b, 0) for a, b in PARTNERS[card])
        return costs / len(unseen) + DANGER_COST * danger, -card

    return min((card for card in unmatched if card != view.just_taken), key=harm)


def _pairs_held(cards: frozenset[Card], drawn: Card) -> list[tuple[Card, Card]]:
    return [(a, b) for a, b in PARTNERS[drawn] if a in cards and b in cards]


@lru_cache(maxsize=1024)  # a hand changes little from turn to turn
def _least_cost_after_discard(cards: frozenset[Card]) -> int:
    return min(map(_cost_after_discard, spreads(cards)))


def _costs_after_strays(unmatched: tuple[Card, ...], strays: frozenset[Card]) -> int:
    """The sum for draws that change no match. Each takes the place of the highest unmatched card, if it is lower."""
    if not unmatched:
        return 0
    highest = unmatched[-1]
    lower = [card for card in strays if card < highest]
    return len(strays) * _cost(unmatched) - len(lower) * value(highest) + points(lower)


def _likelihood(view: View, card: Card) -> float:
    for_picks = 1 if _NEAR[card].isdisjoint(view.others_known) else NEAR_A_PICK
    for_discards = 1 if _NEAR[card].isdisjoint(view.others_discards) else NEAR_A_DISCARD
    return for_picks * for_discards


STRONG = Player(takes_upcard, move)
