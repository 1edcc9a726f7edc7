"""The computer players' strategy: the twin of disk/programs/thirty_one/game/strategy.bas."""

from knockbridge.reference.thirty_one.cards import Card, exchange, points, suit, value
from knockbridge.reference.thirty_one.play import Action, left_of
from knockbridge.reference.thirty_one.player import SLOTS, Player, View

# The value to knock at, by the number of players, for a player's first turn, second turn and so on.
KNOCKS_AT = {
    2: (20, 21, 23, 23, 25, 26),
    3: (22, 24, 25, 26, 26, 27),
    4: (23, 26, 27, 27, 28, 28),
}
SHOWN_PER_POINT = 8  # it waits for one point more for every 8 that a rival has been seen to collect
ALWAYS_KNOCKS_AT = 30
LAST_TURN_GOAL = 27
WORTHWHILE_GAIN = 6  # a smaller gain from the discard is not worth the chance of a better card

# Weights of a point in the hand, a point thrown away, and a point thrown in the next player's suit.
HELD_WEIGHT, THROWN_WEIGHT, FED_WEIGHT = 4, 2, 3


def collecting(view: View, seat: int) -> tuple[int | None, int]:
    """The suit of the last discard that `seat` took, and the points taken since it turned to that suit."""
    wanted, shown = None, 0
    for move in view.moves:
        if move.seat == seat and move.taken is not None:
            shown = points(move.taken) + (shown if suit(move.taken) == wanted else 0)
            wanted = suit(move.taken)
    return wanted, shown


def goal(view: View) -> int:
    """The value that is good enough in this turn."""
    if view.is_last_turn:
        return LAST_TURN_GOAL
    by_turn = KNOCKS_AT[len(view.seats)]
    turn = min(len(view.moves) // len(view.seats), len(by_turn) - 1)
    shown = max(collecting(view, seat)[1] for seat in view.seats if seat != view.seat)
    return min(by_turn[turn] + shown // SHOWN_PER_POINT, ALWAYS_KNOCKS_AT)


def choose_slot(view: View, card: Card) -> int | None:
    """High cards are worth keeping for a change of suit, and from the next player, until the last turn."""
    wanted, _ = collecting(view, left_of(view.seat, view.seats))

    def worth(slot: int | None) -> int:
        hand, thrown = exchange(view.hand, card, slot)
        if view.is_last_turn:
            return HELD_WEIGHT * value(hand)
        weight = FED_WEIGHT if suit(thrown) == wanted else THROWN_WEIGHT
        return HELD_WEIGHT * value(hand) - weight * points(thrown)

    return max(SLOTS, key=worth)


def choose_action(view: View) -> Action:
    held, enough = value(view.hand), goal(view)
    if held >= enough and Action.KNOCK in view.actions:
        return Action.KNOCK
    with_discard, _ = exchange(view.hand, view.discard, choose_slot(view, view.discard))
    improved = value(with_discard)
    tempting = improved >= held + WORTHWHILE_GAIN or (improved > held and improved >= enough)
    return Action.TAKE_DISCARD if tempting or Action.DRAW not in view.actions else Action.DRAW


COMPUTER = Player(choose_action, choose_slot)
