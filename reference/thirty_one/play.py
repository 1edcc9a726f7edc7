"""The play of one hand, from the deal to the last turn."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from knockbridge.reference.thirty_one.cards import HAND_SIZE, THIRTY_ONE, Card, Cards, exchange, value

SEATS = range(4)  # clockwise, so the next seat is the one on the left


class Action(Enum):
    """How a turn starts."""

    KNOCK = auto()
    DRAW = auto()
    TAKE_DISCARD = auto()


class PickedUp(NamedTuple):
    """A card that has been drawn or taken, and not yet placed."""

    action: Action
    card: Card


@dataclass(frozen=True, slots=True)
class Move:
    """A finished turn, as everybody at the table saw it."""

    seat: int
    action: Action
    taken: Card | None = None  # a card from the discard pile that stayed in the hand
    slot: int | None = None  # where the new card went, if it was kept
    thrown: Card | None = None


@dataclass(frozen=True, slots=True)
class Play:
    hands: tuple[Cards, ...]  # by seat; an eliminated seat holds none
    draw_pile: Cards  # the top card is first
    discards: Cards  # the top card is first
    turn: int
    knocker: int | None = None
    moves: tuple[Move, ...] = ()
    pending: PickedUp | None = None

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(seat for seat in SEATS if self.hands[seat])

    @property
    def is_over(self) -> bool:
        if self.pending:
            return False
        if any(value(hand) == THIRTY_ONE for hand in self.hands):
            return True
        return not self.draw_pile if self.knocker is None else self.turn == self.knocker

    @property
    def actions(self) -> tuple[Action, ...]:
        """The ways in which this turn may start."""
        knocking = (Action.KNOCK,) if self.knocker is None else ()
        drawing = (Action.DRAW,) if self.draw_pile else ()
        return (*knocking, *drawing, Action.TAKE_DISCARD)


def left_of(seat: int, seats: tuple[int, ...]) -> int:
    """The next of `seats` clockwise."""
    return next((other for other in seats if other > seat), seats[0])


def deal(deck: Cards, dealer: int, seats: tuple[int, ...]) -> Play:
    """One card at a time, starting left of the dealer; then one card is turned up."""
    first = left_of(dealer, seats)
    order = sorted(seats, key=lambda seat: (seat - first) % len(SEATS))
    dealt = HAND_SIZE * len(seats)
    hands = {seat: deck[place : dealt : len(seats)] for place, seat in enumerate(order)}
    return Play(tuple(hands.get(seat, ()) for seat in SEATS), deck[dealt + 1 :], (deck[dealt],), first)


def begin_turn(play: Play, action: Action) -> Play:
    """Knock, which is the whole turn, or pick up a card."""
    if play.pending or action not in play.actions:
        raise ValueError(f"{action.name} is not allowed now")
    if action is Action.DRAW:
        return replace(play, draw_pile=play.draw_pile[1:], pending=PickedUp(action, play.draw_pile[0]))
    if action is Action.TAKE_DISCARD:
        return replace(play, discards=play.discards[1:], pending=PickedUp(action, play.discards[0]))
    moves = (*play.moves, Move(play.turn, action))
    return replace(play, knocker=play.turn, turn=left_of(play.turn, play.seats), moves=moves)


def end_turn(play: Play, slot: int | None) -> Play:
    """Swap the card that was picked up for the one in `slot`, or with no slot throw it away."""
    if not play.pending:
        raise ValueError("no card has been picked up")
    action, card = play.pending
    seat = play.turn
    hand, thrown = exchange(play.hands[seat], card, slot)
    taken = card if action is Action.TAKE_DISCARD and slot is not None else None
    return replace(
        play,
        hands=(*play.hands[:seat], hand, *play.hands[seat + 1 :]),
        discards=(thrown, *play.discards),
        turn=left_of(seat, play.seats),
        moves=(*play.moves, Move(seat, action, taken, slot, thrown)),
        pending=None,
    )
