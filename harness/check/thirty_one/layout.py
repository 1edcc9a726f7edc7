"""From the reference's table to the cells that Thirty-One must show."""

from functools import cache, lru_cache

from knockbridge.harness.check.cells import Block, Cells, text
from knockbridge.harness.check.thirty_one import art, messages, pages
from knockbridge.harness.check.thirty_one.places import CELL
from knockbridge.reference.thirty_one.cards import HAND_SIZE
from knockbridge.reference.thirty_one.game import Game
from knockbridge.reference.thirty_one.play import SEATS, Action, Play
from knockbridge.reference.thirty_one.pointer import SEAT_NAMES, YOU, Button, NamePlate, Slot
from knockbridge.reference.thirty_one.table import Scene, Table

_REMARK, _RAIL = (22, 1), (23, 1)
_SLOTS = tuple(tuple(CELL[Slot(seat, index)] for index in range(HAND_SIZE)) for seat in SEATS)
_PLATES = tuple(CELL[NamePlate(seat)] for seat in SEATS)


class Layout:
    """One game's screens. Most inputs only move the pointer, so the last table drawn is kept."""

    def __init__(self) -> None:
        self._game: Game | None = None
        self._cells = art.felt()

    def screen(self, table: Table) -> Cells:
        if table.scene is Scene.ENDED:
            return pages.farewell()
        cells = self._body(table).copy()
        cells.paste(*_RAIL, messages.rail(table))
        return cells

    def _body(self, table: Table) -> Cells:
        if table.scene is Scene.TITLE:
            return pages.title(table.pointer, table.pace, table.sequence)
        if table.scene is Scene.HELP:
            return pages.instructions("back" if table.covered else "title")
        game = table.game
        if table.scene is Scene.RATING and game.winner is not None:
            return pages.rating(game.winner, game.scores[game.winner])
        if game is not self._game:
            self._game, self._cells = game, _table(game, table.sequence)
        return self._cells


def _table(game: Game, sequence: int | None) -> Cells:
    play = game.play
    cells = _as_dealt(sequence, game.hand_number, game.dealer, game.scores, play.seats).copy()
    for seat in play.seats if game.showdown else (YOU,):
        for place, card in zip(_SLOTS[seat], play.hands[seat], strict=True):
            cells.paste(*place, art.face(card))
    for seat, (row, column) in enumerate(_PLATES):
        cells.paste(row + 1, column, (messages.loss(game, seat), messages.note(game, seat)))
    cells.paste(*_REMARK, (messages.remark(game),))
    _add_piles(cells, play)
    _add_buttons(cells, game)
    return cells


@lru_cache(maxsize=2)
def _as_dealt(sequence: int | None, hand: int, dealer: int, scores: tuple[int, ...], seats: tuple[int, ...]) -> Cells:
    cells = _empty_table(seats).copy()
    lines = (f"hand {hand}", f"{SEAT_NAMES[dealer]} dealt", "", f"seq. {sequence}")
    cells.paste(1, 1, tuple(map(art.on_felt, lines)))
    for seat in SEATS:
        cells.paste(*_PLATES[seat], messages.chips(seat, scores[seat]))
    return cells


@cache
def _empty_table(seats: tuple[int, ...]) -> Cells:
    """With every hand face down."""
    cells = art.felt()
    for pile in (Action.DRAW, Action.TAKE_DISCARD):
        art.add_frame(cells, *CELL[pile], art.CARD_WIDTH, art.CARD_HEIGHT)
    cells.paste(14, 13, (art.on_felt("draw  discard"),))
    art.add_button(cells, *CELL[Action.KNOCK], "  knock  ")
    for seat in SEATS:
        art.add_hand_frame(cells, *_SLOTS[seat][0])
        for place in _SLOTS[seat]:
            cells.paste(*place, art.BACK if seat in seats else art.NO_CARD)
    return cells


def _add_piles(cells: Cells, play: Play) -> None:
    """A card that you have picked up lies face up on its pile until you place it."""
    piles = {Action.DRAW: _draw_pile(len(play.draw_pile))}
    if play.discards:
        piles[Action.TAKE_DISCARD] = art.face(play.discards[0])
    if play.pending:
        piles[play.pending[0]] = art.face(play.pending[1])
    for pile, picture in piles.items():
        cells.paste(*CELL[pile], picture)


@cache
def _draw_pile(cards: int) -> Block:
    return (*art.BACK[:-1], text(f"{cards:>3}", art.BLACK)) if cards else art.NO_CARD


def _add_buttons(cells: Cells, game: Game) -> None:
    if game.showdown is None:
        label = text("  knock  ", art.RED if game.play.knocker is None else art.LIGHT_GREY)
    else:
        going_on = "next hand" if game.scores[YOU] else "  watch  "
        label = text(going_on if game.winner is None else "game over", art.BLACK)
    cells.paste(*CELL[Action.KNOCK], (label,))
    if not game.scores[YOU]:
        art.add_button(cells, *CELL[Button.NEW_GAME], "new game ")
    if not game.scores[YOU] and game.winner is None:
        art.add_button(cells, *CELL[Button.SKIP], "skip to end")
