"""Everything that the game shows or remembers while it waits for a key."""

from enum import Enum, auto
from typing import NamedTuple

from knockbridge.reference.deal import Shuffler
from knockbridge.reference.ginny.players.turn import Turn
from knockbridge.reference.ginny.rules.cards import Card
from knockbridge.reference.ginny.rules.hand import Hand
from knockbridge.reference.ginny.rules.matches import Slots, Spread
from knockbridge.reference.ginny.rules.scoring import HandScore, ScorePad, Seat

HELP_PAGES = 3


class Phase(Enum):
    ASK_DEALER = auto()
    ASK_RANDOM = auto()
    ASK_SEQUENCE = auto()
    DRAW = auto()
    DISCARD = auto()
    DEFEND = auto()  # Ginny has knocked or gone gin
    HAND_OVER = auto()
    TALLY = auto()
    ENDED = auto()


class Refusal(Enum):
    """Why a key did nothing. No refusal costs anything."""

    BAD_SEQUENCE = auto()
    NOTHING_TO_REPEAT = auto()
    DRAW_FIRST = auto()
    ALREADY_DRAWN = auto()
    PLAY_IS_OVER = auto()
    EMPTY_SLOT = auto()
    JUST_TAKEN = auto()
    NO_KNOCK = auto()
    NO_GIN = auto()
    NOT_KNOCKED = auto()
    NO_LAY_OFF_ON_GIN = auto()
    NO_FIT = auto()
    SIXTH_CARD = auto()


class Play(NamedTuple):
    """One hand, as it lies on the table."""

    hand: Hand
    slots: Slots
    cursor: int = 0
    moving: int | None = None  # the slot that M was pressed on
    aimed_at: int | None = None  # after L: which of Ginny's matches the cursor is on
    ginnys_turn: Turn | None = None  # her latest
    knocker: Seat | None = None
    ginnys_spread: Spread | None = None  # face up, once somebody has knocked
    laid_off: tuple[Card, ...] = ()  # by the defender
    score: HandScore | None = None

    @property
    def is_carrying(self) -> bool:
        return self.moving is not None or self.aimed_at is not None


class Game(NamedTuple):
    shuffler: Shuffler
    dealer: Seat
    hand_number: int = 0
    pad: ScorePad = ScorePad()


class Table(NamedTuple):
    phase: Phase = Phase.ASK_DEALER
    help_page: int = 0  # from 1, while the instructions cover the table
    refusal: Refusal | None = None
    first_dealer: Seat | None = None  # None leaves it to the sequence number
    digits: str = ""
    sequence: int = 0  # 0 until the first game
    game: Game | None = None
    play: Play | None = None
    is_expert: bool = False
    quitting: bool = False  # RUN/STOP has asked whether to quit
