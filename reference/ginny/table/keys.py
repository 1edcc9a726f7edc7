"""What a key does: the prompts around a game, and the way from one hand to the next.

Keys are named as in scripts: "y", "7", "return", "space", "del", "stop", "left" and so on.
"Y" is y with SHIFT, and means the same.
"""

from string import digits

from knockbridge.reference import deal as dealing
from knockbridge.reference.ginny.rules.scoring import Seat
from knockbridge.reference.ginny.table import play as playing
from knockbridge.reference.ginny.table.state import HELP_PAGES, Game, Phase, Refusal, Table

_FIRST_DEALERS = {"y": Seat.YOU, "n": Seat.GINNY, "r": None}
_MOST_DIGITS = len(str(dealing.SEQUENCES[-1]))


def deals_at_random(table: Table, key: str) -> bool:
    """Whether this key starts a game whose sequence number comes from the clock. Pass that to `start_game`."""
    return table.phase is Phase.ASK_RANDOM and not table.quitting and key.lower() == "y"


def press(table: Table, key: str) -> Table:
    """The table at the next point where the game waits."""
    key = key.lower()
    if table.refusal:
        table = table._replace(refusal=None)
    if table.help_page:
        is_leaving = key == "stop" or table.help_page == HELP_PAGES
        return table._replace(help_page=0 if is_leaving else table.help_page + 1)
    if table.quitting:
        return _answer_whether_to_quit(table, key)
    if key == "stop" and not (table.play and table.play.is_carrying):
        return table._replace(quitting=True)
    match table.phase, key:
        case Phase.ASK_DEALER, "h":
            return table._replace(help_page=1)
        case Phase.ASK_DEALER, "e":
            return table._replace(is_expert=not table.is_expert)
        case Phase.ASK_DEALER, "y" | "n" | "r":
            return table._replace(phase=Phase.ASK_RANDOM, first_dealer=_FIRST_DEALERS[key])
        case Phase.ASK_RANDOM, "n":
            return table._replace(phase=Phase.ASK_SEQUENCE, digits="")
        case Phase.ASK_SEQUENCE, _:
            return _type_sequence(table, key)
        case Phase.DRAW | Phase.DISCARD | Phase.DEFEND, _:
            return playing.press(table, key)
        case Phase.HAND_OVER, "return":
            assert table.game
            return _next_hand(table, table.game) if table.game.pad.winner is None else table._replace(phase=Phase.TALLY)
        case Phase.TALLY, "y":
            return Table(sequence=table.sequence, is_expert=table.is_expert)
        case Phase.TALLY, "n":
            return table._replace(phase=Phase.ENDED)
    return table


def start_game(table: Table, sequence: int) -> Table:
    dealer = Seat(sequence % 2) if table.first_dealer is None else table.first_dealer
    return _next_hand(table._replace(sequence=sequence), Game(dealing.start(sequence), dealer))


def run_again(table: Table) -> Table:
    """RUN, after the program has ended. Only the last sequence number is remembered."""
    return Table(sequence=table.sequence)


def _answer_whether_to_quit(table: Table, key: str) -> Table:
    if key == "y":
        return table._replace(quitting=False, phase=Phase.ENDED)
    return table._replace(quitting=key not in ("n", "stop"))


def _type_sequence(table: Table, key: str) -> Table:
    if key == "del":
        return table._replace(digits=table.digits[:-1])
    if key in tuple(digits):
        return table._replace(digits=(table.digits + key)[:_MOST_DIGITS])
    if key != "return":
        return table
    sequence = int(table.digits or table.sequence)
    if sequence in dealing.SEQUENCES:
        return start_game(table, sequence)
    return table._replace(digits="", refusal=Refusal.BAD_SEQUENCE if table.digits else Refusal.NOTHING_TO_REPEAT)


def _next_hand(table: Table, game: Game) -> Table:
    deck, shuffler = dealing.shuffle(game.shuffler)
    game = game._replace(shuffler=shuffler, hand_number=game.hand_number + 1)
    return playing.begin(table._replace(game=game), deck, game.dealer)
