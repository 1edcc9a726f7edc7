"""One hand in play: the two holdings, the stock and the pile."""

from dataclasses import dataclass
from typing import NamedTuple

from knockbridge.reference.ginny.rules.cards import DECK, Card
from knockbridge.reference.ginny.rules.scoring import Seat

HAND_SIZE = 10
_DEALT = 2 * HAND_SIZE + 1


class Holding(NamedTuple):
    cards: frozenset[Card]
    discards: tuple[Card, ...] = ()
    taken: frozenset[Card] = frozenset()  # those of its cards that came from the pile, in plain sight


class View(NamedTuple):
    """All that the player whose turn it is may know."""

    cards: frozenset[Card]
    pile: tuple[Card, ...]  # the upcard last
    stock_left: int
    turn: int  # how many turns of their own came before
    just_taken: Card | None
    others_discards: tuple[Card, ...]
    others_known: frozenset[Card]

    @property
    def unseen(self) -> frozenset[Card]:
        """The cards that are in the stock, or hidden in the other hand."""
        return DECK.difference(self.cards, self.pile, self.others_known)


@dataclass(frozen=True, slots=True)
class Hand:
    mover: Seat
    own: Holding  # the mover's
    other: Holding
    stock: tuple[Card, ...]  # the top card first
    pile: tuple[Card, ...] = ()
    just_taken: Card | None = None

    @property
    def must_draw(self) -> bool:
        return len(self.own.cards) == HAND_SIZE

    @property
    def is_void(self) -> bool:
        return self.must_draw and not self.stock

    def cards_of(self, seat: Seat) -> frozenset[Card]:
        return self.own.cards if seat == self.mover else self.other.cards

    def view(self) -> View:
        own, other = self.own, self.other
        return View(
            own.cards, self.pile, len(self.stock), len(own.discards), self.just_taken, other.discards, other.taken
        )


def dealt_to(seat: Seat, dealer: Seat, deck: tuple[Card, ...]) -> tuple[Card, ...]:
    """The non-dealer gets the first eleven cards, whoever that is."""
    return deck[HAND_SIZE + 1 : _DEALT] if seat == dealer else deck[: HAND_SIZE + 1]


def deal(deck: tuple[Card, ...], dealer: Seat) -> Hand:
    first, second = (Holding(frozenset(dealt_to(seat, dealer, deck))) for seat in (dealer.other, dealer))
    return Hand(dealer.other, first, second, deck[_DEALT:])


def draw_stock(hand: Hand) -> Hand:
    own = hand.own._replace(cards=hand.own.cards | {hand.stock[0]})
    return Hand(hand.mover, own, hand.other, hand.stock[1:], hand.pile)


def take_upcard(hand: Hand) -> Hand:
    upcard = hand.pile[-1]
    own = Holding(hand.own.cards | {upcard}, hand.own.discards, hand.own.taken | {upcard})
    return Hand(hand.mover, own, hand.other, hand.stock, hand.pile[:-1], just_taken=upcard)


def discard(hand: Hand, card: Card) -> Hand:
    """The hand with the card on the pile and the other player to move."""
    own = Holding(hand.own.cards - {card}, (*hand.own.discards, card), hand.own.taken - {card})
    return Hand(hand.mover.other, hand.other, own, hand.stock, (*hand.pile, card))
