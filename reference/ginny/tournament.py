"""Whole games between two computer players."""

from collections.abc import Iterator

from knockbridge.reference import deal as dealing
from knockbridge.reference.ginny.players.ginny import EXPERT, GINNY
from knockbridge.reference.ginny.players.patient import PATIENT
from knockbridge.reference.ginny.players.simple import SIMPLE
from knockbridge.reference.ginny.players.strong import STRONG
from knockbridge.reference.ginny.players.turn import Player, defend, play_turn
from knockbridge.reference.ginny.rules.hand import Hand, deal
from knockbridge.reference.ginny.rules.scoring import Ending, HandScore, ScorePad, Seat, score_hand
from knockbridge.reference.tournament import Result

LEVELS = {"normal": GINNY, "expert": EXPERT}
OPPONENTS = {"simple": SIMPLE, "patient": PATIENT, "strong": STRONG}


def play_round(sequence: int, opponent: Player = SIMPLE, ginny: Player = GINNY) -> Iterator[Result]:
    """The same decks twice, with the first deal exchanged."""
    return (play_game(sequence, dealer, opponent, ginny) for dealer in Seat)


def play_game(sequence: int, dealer: Seat, opponent: Player, ginny: Player = GINNY) -> Result:
    """A gin is not counted among Ginny's knocks; a knock that is undercut is."""
    shuffler, pad, hands, knocks = dealing.start(sequence), ScorePad(), 0, 0
    while pad.winner is None:
        deck, shuffler = dealing.shuffle(shuffler)
        hands += 1
        if score := play_hand(deal(deck, dealer), opponent, ginny):
            pad, dealer = pad.add(score.winner, score.points), score.winner
            knocker = score.winner.other if score.ending is Ending.UNDERCUT else score.winner
            if knocker == Seat.GINNY and score.ending is not Ending.GIN:
                knocks += 1
    return Result(pad.winner == Seat.GINNY, hands, knocks)


def play_hand(hand: Hand, opponent: Player, ginny: Player = GINNY) -> HandScore | None:
    while not hand.is_void:
        mover = hand.mover
        hand, turn = play_turn(hand, ginny if mover == Seat.GINNY else opponent)
        if knock := turn.move.knock:
            return score_hand(mover, knock.deadwood, defend(hand.cards_of(mover.other), knock).deadwood)
    return None
