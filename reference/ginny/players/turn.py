"""What a computer player is, and one turn of theirs."""

from collections.abc import Callable
from dataclasses import dataclass

from knockbridge.reference.ginny.rules.arrange import best_spread
from knockbridge.reference.ginny.rules.cards import Card, points
from knockbridge.reference.ginny.rules.hand import Hand, View, discard, draw_stock, take_upcard
from knockbridge.reference.ginny.rules.matches import Spread, lay_off_all, possible_lay_offs
from knockbridge.reference.ginny.rules.scoring import may_lay_off


@dataclass(frozen=True, slots=True)
class Move:
    discard: Card | None  # None only in a knock with all eleven cards
    knock: Spread | None = None


@dataclass(frozen=True, slots=True)
class Player:
    takes_upcard: Callable[[View], bool]
    move: Callable[[View], Move]


@dataclass(frozen=True, slots=True)
class Turn:
    drew: bool  # false on the non-dealer's first turn
    took: Card | None
    move: Move


@dataclass(frozen=True, slots=True)
class Defence:
    spread: Spread
    laid_off: tuple[Card, ...]

    @property
    def deadwood(self) -> int:
        return self.spread.deadwood - points(self.laid_off)


def knock_with(spread: Spread, card: Card | None) -> Move:
    return Move(card, Spread(spread.matches, tuple(other for other in spread.unmatched if other != card)))


def play_turn(hand: Hand, player: Player) -> tuple[Hand, Turn]:
    drew = hand.must_draw
    if drew:
        hand = take_upcard(hand) if player.takes_upcard(hand.view()) else draw_stock(hand)
    turn = Turn(drew, hand.just_taken, player.move(hand.view()))
    return (hand if turn.move.discard is None else discard(hand, turn.move.discard)), turn


def defend(cards: frozenset[Card], knock: Spread) -> Defence:
    """A computer player's answer to a knock: matches and lay-offs, chosen together for the least count.

    Their own best matches stand unless breaking one gains a point.
    """
    spread = best_spread(cards)
    if not may_lay_off(knock.deadwood):
        return Defence(spread, ())
    plain = Defence(spread, tuple(card for card, _ in lay_off_all(spread.unmatched, knock.matches)))
    others = (_laying_off(cards, laid) for laid in possible_lay_offs(cards, knock.matches))
    return min((plain, *others), key=lambda defence: defence.deadwood)


def _laying_off(cards: frozenset[Card], laid: tuple[Card, ...]) -> Defence:
    kept = best_spread(cards.difference(laid))
    return Defence(Spread(kept.matches, tuple(sorted(kept.unmatched + laid))), laid)
