"""An opponent who gives no early knock away: the simple player, but after its fourth turn it waits for gin."""

from knockbridge.reference.ginny.players import simple
from knockbridge.reference.ginny.players.turn import Move, Player
from knockbridge.reference.ginny.rules.hand import View

KNOCKING_TURNS = 4


def move(view: View) -> Move:
    chosen = simple.move(view)
    if chosen.knock and chosen.knock.deadwood and view.turn >= KNOCKING_TURNS:
        return Move(chosen.discard)
    return chosen


PATIENT = Player(simple.takes_upcard, move)
