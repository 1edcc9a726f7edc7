"""The program as a person meets it: every input takes it from one wait to the next."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from knockbridge.reference.deal import SEQUENCES
from knockbridge.reference.thirty_one.game import Game, new_game, next_hand, score_hand
from knockbridge.reference.thirty_one.play import Action, Play, begin_turn, end_turn
from knockbridge.reference.thirty_one.player import take_turn
from knockbridge.reference.thirty_one.pointer import YOU, YOUR_CARDS, Button, Place, Push, Slot, hop, stops
from knockbridge.reference.thirty_one.strategy import COMPUTER

KEYS_FOR_PUSHES = {"up": Push.UP, "right": Push.RIGHT, "down": Push.DOWN, "left": Push.LEFT, "return": Push.FIRE}
MENU = (Button.PLAY, Button.HELP, Button.PACE, Button.SEQUENCE, Button.QUIT)
PACES = ("calm", "brisk")

_DIGITS = tuple("0123456789")


class Scene(Enum):
    TITLE = auto()
    HELP = auto()
    TURN = auto()
    SWAP = auto()
    SHOWDOWN = auto()
    RATING = auto()
    ENDED = auto()


@dataclass(frozen=True, slots=True)
class Table:
    scene: Scene = Scene.TITLE
    pointer: Place = Button.PLAY
    trail: tuple[Place, ...] = ()  # the places that the last input sent the pointer to, in their order
    sequence: int | None = None  # None until the clock's number is known
    typed: int = 0  # the digits typed on the title screen
    pace: str = PACES[0]
    last_game: Game | None = None
    covered: tuple[Scene, Place] | None = None  # what the rules cover, unless that is the title
    quitting: bool = False  # RUN/STOP has asked whether to quit

    @property
    def game(self) -> Game:
        if self.last_game is None:
            raise ValueError("no game has been started")
        return self.last_game

    @property
    def targets(self) -> tuple[Place, ...]:
        match self.scene:
            case Scene.TITLE:
                return MENU
            case Scene.TURN:
                return self.game.play.actions
            case Scene.SWAP:
                return (*YOUR_CARDS, Action.TAKE_DISCARD)
            case Scene.SHOWDOWN if self.game.scores[YOU]:
                return (Button.GO_ON,)
            case Scene.SHOWDOWN if self.game.winner is None:
                return (Button.GO_ON, Button.SKIP, Button.NEW_GAME)
            case Scene.SHOWDOWN:
                return (Button.GO_ON, Button.NEW_GAME)
        return (Button.BACK,)


def push(table: Table, direction: Push) -> Table:
    """One push of the joystick."""
    if table.quitting:
        return replace(table, trail=(), quitting=direction is not Push.FIRE)
    if direction is Push.FIRE:
        return _choose(table)
    hopped = _wait(table, table.scene, table.last_game, hop(table.pointer, direction, table.targets))
    return replace(hopped, covered=table.covered)


def press(table: Table, key: str) -> Table:
    """One key. The cursor keys and RETURN stand in for the joystick; digits and DEL set the sequence number.

    H and HELP show the rules, and RUN/STOP asks whether to quit.
    """
    if key in KEYS_FOR_PUSHES:
        return push(table, KEYS_FOR_PUSHES[key])
    if table.quitting and key == "y":
        return replace(table, trail=(), quitting=False, scene=Scene.ENDED)
    if table.quitting:
        return replace(table, trail=(), quitting=key not in ("n", "stop"))
    if key == "stop":
        return replace(table, trail=(), quitting=True)
    if key in ("h", "help") and table.scene is not Scene.HELP:
        covered = None if table.scene is Scene.TITLE else (table.scene, table.pointer)
        return replace(_wait(table, Scene.HELP, table.last_game, Button.BACK), covered=covered)
    if table.scene is not Scene.TITLE or key not in (*_DIGITS, "del"):
        return replace(table, trail=())
    typed = table.typed // 10 if key == "del" else table.typed * 10 + int(key)
    if typed > SEQUENCES[-1]:
        typed = int(key)
    return replace(table, trail=(), typed=typed, sequence=typed or table.sequence)


def _wait(table: Table, scene: Scene, game: Game | None, *places: Place) -> Table:
    """The pointer goes to each of the places in turn, and the program waits at the last."""
    trail = tuple(place for before, place in pairwise((table.pointer, *places)) if place != before)
    return Table(scene, places[-1], trail, table.sequence, table.typed, table.pace, game)


def _choose(table: Table) -> Table:
    match table.scene, table.pointer:
        case Scene.TURN, Action() as action:
            return _play_on(table, table.game, begin_turn(table.game.play, action))
        case Scene.SWAP, place:
            slot = place.index if isinstance(place, Slot) else None
            return _play_on(table, table.game, end_turn(table.game.play, slot))
        case Scene.SHOWDOWN, Button.GO_ON if table.game.winner is None:
            return _deal(table, next_hand(table.game))
        case Scene.SHOWDOWN, Button.GO_ON:
            return _wait(table, Scene.RATING, table.game, Button.BACK)
        case Scene.SHOWDOWN, Button.SKIP:
            return _wait(table, Scene.RATING, _played_out(table.game), Button.BACK)
        case Scene.HELP, _ if table.covered:
            scene, place = table.covered
            return _wait(table, scene, table.game, place)
        case Scene.HELP, _:
            return _wait(table, Scene.TITLE, None, Button.PLAY)
        case Scene.TITLE, _:
            return _choose_on_title(table)
    return _wait(replace(table, sequence=None, typed=0), Scene.TITLE, None, Button.PLAY)


def _choose_on_title(table: Table) -> Table:
    match table.pointer:
        case Button.PLAY if table.sequence is None:
            raise ValueError("the sequence number from the clock is not known")
        case Button.PLAY if table.sequence:
            return _deal(table, new_game(table.sequence))
        case Button.HELP:
            return _wait(table, Scene.HELP, None, Button.BACK)
        case Button.PACE:
            return replace(table, trail=(), pace=PACES[(PACES.index(table.pace) + 1) % len(PACES)])
        case Button.SEQUENCE:
            return replace(table, trail=(), sequence=None, typed=0)
    return replace(table, trail=(), scene=Scene.ENDED)


def _played_out(game: Game) -> Game:
    """The computer players finish the game among themselves."""
    while game.winner is None:
        game = next_hand(game)
        play = game.play
        while not play.is_over:
            play = take_turn(play, COMPUTER)
        game = score_hand(game, play)
    return game


def _deal(table: Table, game: Game) -> Table:
    return _play_on(table, game, game.play, Action.DRAW)


def _play_on(table: Table, game: Game, play: Play, *places: Place) -> Table:
    """Let the computer players move, until the hand is over or you are to choose."""
    while not play.is_over:
        if play.turn == YOU:
            if play.pending:
                return _wait(table, Scene.SWAP, replace(game, play=play), YOUR_CARDS[1])
            pile = Action.DRAW if play.draw_pile else Action.TAKE_DISCARD
            return _wait(table, Scene.TURN, replace(game, play=play), *places, pile)
        play = take_turn(play, COMPUTER)
        places += stops(play.moves[-1])
    return _wait(table, Scene.SHOWDOWN, score_hand(game, play), *places, Button.GO_ON)
