"""What a player may know, and what it has to decide."""

from collections.abc import Callable
from dataclasses import dataclass

from knockbridge.reference.thirty_one.cards import HAND_SIZE, Card, Cards
from knockbridge.reference.thirty_one.play import Action, Move, Play, begin_turn, end_turn

SLOTS = (None, *range(HAND_SIZE))  # where a new card may go; of equal choices, players take the first


@dataclass(frozen=True, slots=True)
class View:
    """One seat's own cards and what lies open on the table."""

    seat: int
    hand: Cards
    discard: Card  # as it was at the start of the turn
    seats: tuple[int, ...]
    moves: tuple[Move, ...]
    actions: tuple[Action, ...]

    @property
    def is_last_turn(self) -> bool:
        return Action.KNOCK not in self.actions


@dataclass(frozen=True, slots=True)
class Player:
    choose_action: Callable[[View], Action]
    choose_slot: Callable[[View, Card], int | None]


def view_of(play: Play) -> View:
    """What the player to move sees."""
    picked = play.pending
    discard = picked.card if picked and picked.action is Action.TAKE_DISCARD else play.discards[0]
    return View(play.turn, play.hands[play.turn], discard, play.seats, play.moves, play.actions)


def take_turn(play: Play, player: Player) -> Play:
    view = view_of(play)
    play = begin_turn(play, player.choose_action(view))
    return end_turn(play, player.choose_slot(view, play.pending.card)) if play.pending else play
