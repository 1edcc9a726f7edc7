"""The places that the pointer can rest on, and where a push of the joystick takes it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from knockbridge.reference.thirty_one.cards import HAND_SIZE
from knockbridge.reference.thirty_one.play import Action, Move

SEAT_NAMES = ("you", "west", "north", "east")
YOU = 0


class Push(StrEnum):
    UP = "up"
    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"
    FIRE = "fire"


class Button(Enum):
    PLAY = auto()
    HELP = auto()
    PACE = auto()
    SEQUENCE = auto()
    QUIT = auto()
    GO_ON = auto()
    NEW_GAME = auto()
    BACK = auto()
    SKIP = auto()


@dataclass(frozen=True, slots=True)
class Slot:
    """One of the three cards in a hand."""

    seat: int
    index: int


@dataclass(frozen=True, slots=True)
class NamePlate:
    seat: int


# An Action stands for what is pointed at to choose it: the knock button or one of the two piles.
Place = Button | Action | Slot | NamePlate

YOUR_CARDS = tuple(Slot(YOU, index) for index in range(HAND_SIZE))
_LEFT_CARD, _MIDDLE_CARD, _RIGHT_CARD = YOUR_CARDS

_NEIGHBOURS: dict[Place, dict[Push, Place]] = {
    Button.PLAY: {Push.DOWN: Button.HELP},
    Button.HELP: {Push.UP: Button.PLAY, Push.DOWN: Button.PACE},
    Button.PACE: {Push.UP: Button.HELP, Push.DOWN: Button.SEQUENCE},
    Button.SEQUENCE: {Push.UP: Button.PACE, Push.DOWN: Button.QUIT},
    Button.QUIT: {Push.UP: Button.SEQUENCE},
    Button.GO_ON: {Push.DOWN: Button.NEW_GAME, Push.RIGHT: Button.SKIP},
    Button.NEW_GAME: {Push.UP: Button.GO_ON, Push.RIGHT: Button.SKIP},
    Button.SKIP: {Push.LEFT: Button.GO_ON},
    Button.BACK: {},
    Action.KNOCK: {Push.UP: Action.DRAW, Push.RIGHT: Action.DRAW},
    Action.DRAW: {Push.LEFT: Action.KNOCK, Push.DOWN: Action.KNOCK, Push.RIGHT: Action.TAKE_DISCARD},
    Action.TAKE_DISCARD: {Push.LEFT: Action.DRAW, Push.DOWN: _MIDDLE_CARD},
    _LEFT_CARD: {Push.UP: Action.TAKE_DISCARD, Push.RIGHT: _MIDDLE_CARD},
    _MIDDLE_CARD: {Push.UP: Action.TAKE_DISCARD, Push.LEFT: _LEFT_CARD, Push.RIGHT: _RIGHT_CARD},
    _RIGHT_CARD: {Push.UP: Action.TAKE_DISCARD, Push.LEFT: _MIDDLE_CARD},
}


def hop(place: Place, push: Push, targets: tuple[Place, ...]) -> Place:
    """The neighbour in that direction, if it is one of the targets on offer."""
    neighbour = _NEIGHBOURS[place].get(push, place)
    return neighbour if neighbour in targets else place


def stops(move: Move) -> tuple[Place, ...]:
    """How the pointer acts out a computer player's turn."""
    if move.action is Action.KNOCK:
        return (NamePlate(move.seat),)
    kept = () if move.slot is None else (Slot(move.seat, move.slot),)
    return (NamePlate(move.seat), move.action, *kept, Action.TAKE_DISCARD)
