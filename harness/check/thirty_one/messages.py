"""What is written on the plates, and the two lines on the rail: what is going on, and what fire would do."""

from functools import cache

from knockbridge.harness.check.cells import Block, Run, text
from knockbridge.harness.check.thirty_one import art
from knockbridge.reference.thirty_one.cards import THIRTY_ONE, Card, value
from knockbridge.reference.thirty_one.game import Game
from knockbridge.reference.thirty_one.play import Action
from knockbridge.reference.thirty_one.pointer import SEAT_NAMES, YOU, YOUR_CARDS, Button, Place
from knockbridge.reference.thirty_one.scoring import RATINGS, STARTING_SCORE, Ending
from knockbridge.reference.thirty_one.table import Scene, Table

_PLATE_WIDTH = 11
_LINE_WIDTH = 38

_HINTS: dict[Place, str] = {
    Action.KNOCK: "fire: knock, if you think you lead",
    Action.DRAW: "fire: draw. right: take. left: knock",
    Action.TAKE_DISCARD: "fire: take the discard",
    **dict.fromkeys(YOUR_CARDS, "fire: swap this one. up: don't swap"),
    Button.GO_ON: "fire: deal the next hand",
    Button.NEW_GAME: "fire: leave this game for a new one",
    Button.SKIP: "fire: skip to the winner, screen off",
    Button.PLAY: "fire: deal the first hand",
    Button.HELP: "fire: read the rules",
    Button.PACE: "fire: how fast the others play",
    Button.SEQUENCE: "type a number, or fire for a new one",
    Button.QUIT: "fire: back to basic",
    Button.BACK: "fire: back to the title",
}
_VERDICTS = {
    Ending.THIRTY_ONE: "{holders} got 31: the others lose 1",
    Ending.STALEMATE: "stalemate: no cards are left to draw",
    Ending.KNOCK_WON: "{whose} knock wins: the others lose 2",
    Ending.KNOCK_TIED: "{whose} knock is tied, and costs 2",
    Ending.KNOCK_LOST: "{whose} knock is beaten, and costs 2",
}


def rail(table: Table) -> Block:
    if table.quitting:
        return (art.on_rail("do you want to quit?"), art.on_rail("y: back to basic. n or fire: go on"))
    return (_news(table), art.on_rail(_hint(table)))


def remark(game: Game) -> Run:
    """The line above those two."""
    if game.showdown and game.showdown.ending is Ending.THIRTY_ONE and game.play.knocker is not None:
        return art.on_rail(f"a 31 cancels {_whose(game.play.knocker)} knock")
    return Run()


def _whose(seat: int | None) -> str:
    return "your" if seat in (YOU, None) else f"{SEAT_NAMES[seat]}'s"


def _hint(table: Table) -> str:
    if table.covered:
        return "fire: back to the game"
    if table.pointer is Action.TAKE_DISCARD and table.scene is Scene.SWAP:
        return "fire: discard it, and keep your three"
    if table.pointer is Action.DRAW and table.game.play.knocker is not None:
        return "fire: draw. right: take the discard"
    if table.pointer is Button.GO_ON and table.game.winner is not None:
        return "fire: see the winner's rating"
    if table.pointer is Button.GO_ON and not table.game.scores[YOU]:
        return "out! fire: watch on. down: new game"
    return _HINTS[table.pointer]


def _news(table: Table) -> Run:
    if table.scene is Scene.TITLE:
        return art.on_rail("joystick in port 2, or cursor + return")
    if table.scene is Scene.HELP:
        return art.on_rail("watch the pointer to learn their suits")
    game, knocker = table.game, table.game.play.knocker
    if table.scene is Scene.RATING and game.winner is not None:
        return art.on_rail(f"{wins(game.winner)}, rated {RATINGS[game.scores[game.winner]]}")
    if game.showdown:
        holders = (name for name, hand in zip(SEAT_NAMES, game.play.hands, strict=True) if value(hand) == THIRTY_ONE)
        verdict = _VERDICTS[game.showdown.ending].format(whose=_whose(knocker), holders=" & ".join(holders))
        return art.on_rail(verdict[:_LINE_WIDTH])
    if game.play.pending:
        return art.on_rail("swap which card for the ") + art.name(game.play.pending[1]) + art.on_rail("?")
    if knocker is None:
        return art.on_rail("your turn: draw, take or knock")
    return art.on_rail(f"{SEAT_NAMES[knocker]} knocked: this is your last turn")


def wins(seat: int) -> str:
    return "you win" if seat == YOU else f"{SEAT_NAMES[seat]} wins"


@cache
def chips(seat: int, score: int) -> Block:
    title = f"{'←↑←↑'[seat]}{SEAT_NAMES[seat]:<8}{score:>2}"
    return (art.on_felt(title), art.on_felt(" " + "●" * score + "○" * (STARTING_SCORE - score)))


def loss(game: Game, seat: int) -> Run:
    """What a seat pays at a showdown is shown in place of its chips."""
    if game.showdown and (stake := game.showdown.losses[seat]):
        return text(f"loses {stake}".center(_PLATE_WIDTH), art.RED, reverse=True)
    return Run()


def _mark(game: Game, seat: int) -> str:
    """What is special about a hand at a showdown."""
    assert game.showdown
    if game.showdown.losses[seat]:
        return ""
    if game.showdown.ending in (Ending.THIRTY_ONE, Ending.KNOCK_WON):
        return "winner"
    if game.play.knocker is None:
        return ""
    worth, knockers = value(game.play.hands[seat]), value(game.play.hands[game.play.knocker])
    if worth > knockers:
        return "beat it"
    return "tied it" if worth == knockers and game.showdown.ending is Ending.KNOCK_TIED else ""


def note(game: Game, seat: int) -> Run:
    """The last line of a plate: what the hand is worth, if you can see it, or else the seat's last move."""
    hand = game.play.hands[seat]
    if not hand:
        return art.on_felt("out")
    if game.showdown and (mark := _mark(game, seat)):
        return text(f"{value(hand):>2}: {mark:<7}", art.BLUE)
    if game.showdown or seat == YOU:
        return art.on_felt(f"worth {value(hand)}")
    for move in reversed(game.play.moves):
        if move.seat == seat:
            return _move(move.action, move.slot is not None, move.taken)
    return Run()


@cache
def _move(action: Action, kept: bool, taken: Card | None) -> Run:
    if action is Action.KNOCK:
        return text("knocked".center(_PLATE_WIDTH), art.RED)
    if action is Action.DRAW:
        return art.on_felt("drew, kept" if kept else "drew, threw")
    return art.on_felt("passed") if taken is None else art.on_felt("took ") + art.name(taken)
