"""From the reference's table to the cells that GINNY 64 must show."""

from functools import lru_cache

from knockbridge.harness.check.cells import COLUMNS, Block, Cells, Run, side_by_side, text
from knockbridge.harness.check.ginny import art, messages, pages
from knockbridge.reference.ginny.rules.cards import Card, points
from knockbridge.reference.ginny.rules.matches import ROW_LENGTH, Slots, Spread, as_laid, match_in_row, rows_of
from knockbridge.reference.ginny.rules.scoring import ScorePad, Seat
from knockbridge.reference.ginny.table.state import Phase, Table

_PANEL_COLUMN = ROW_LENGTH * art.CARD_WIDTH
_PANEL_WIDTH = COLUMNS - _PANEL_COLUMN
_FOOTER_ROW = 22
_PHASES_WITH_A_CURSOR = (Phase.DRAW, Phase.DISCARD, Phase.DEFEND)


def screen(table: Table) -> Cells:
    play = table.play
    if play is None or table.help_page or table.phase not in _PHASES_WITH_A_CURSOR:
        return _without_cursor(table).copy()
    # Most keys only move the cursor, and nothing but a refusal depends on its place.
    cells = _without_cursor(table if table.refusal else table._replace(play=play._replace(cursor=0))).copy()
    if play.aimed_at is not None:
        _paste_slot(cells, play.slots, play.cursor, art.LIFTED)
    elif play.moving is not None:
        _paste_slot(cells, play.slots, play.moving, art.LIFTED)
        _paste_slot(cells, play.slots, play.cursor, art.CARRYING)
    else:
        _paste_slot(cells, play.slots, play.cursor, art.CURSOR)
    return cells


def _paste_slot(cells: Cells, slots: Slots, slot: int, color: int) -> None:
    row, column = divmod(slot, ROW_LENGTH)
    cells.paste(1 + row * art.CARD_HEIGHT, column * art.CARD_WIDTH, art.slot(slots[slot], color))


@lru_cache(maxsize=1)
def _without_cursor(table: Table) -> Cells:
    if table.phase is Phase.ENDED:
        return pages.farewell()
    cells = _body(table)
    hand = f"hand {table.game.hand_number}" if table.game and table.phase is not Phase.TALLY else ""
    sequence = f"sequence {table.sequence}" if table.sequence else ""
    name = "expert ginny" if table.is_expert else "ginny 64"
    cells.paste(0, 0, (text(f" {name:<13}{hand:<11}{sequence:<15}", art.PANEL, reverse=True),))
    cells.paste(_FOOTER_ROW, 0, messages.footer(table))
    return cells


def _body(table: Table) -> Cells:
    if table.help_page:
        return pages.instructions(table.help_page).copy()
    play, game = table.play, table.game
    if play is None or game is None:
        return pages.title().copy()
    if table.phase is Phase.TALLY:
        return pages.tally(game.pad)
    if play.ginnys_spread:
        laid_off = play.laid_off if play.knocker is Seat.YOU else ()
        panel = _showdown(game.pad, play.ginnys_spread, laid_off, play.aimed_at)
    else:
        pile = play.hand.pile
        panel = _with_piles(game.pad, len(play.hand.stock), pile[-1] if pile else None)
    cells = panel.copy()
    for row, cards in enumerate(rows_of(play.slots)):
        cells.paste(1 + row * art.CARD_HEIGHT, 0, _row_of_cards(cards))
    cells.paste(20, _PANEL_COLUMN, (_label(f"←unmatched {as_laid(play.slots).deadwood}"),))
    if play.knocker is Seat.GINNY and play.ginnys_turn and (thrown := play.ginnys_turn.move.discard) is not None:
        cells.paste(21, _PANEL_COLUMN, (text(" she threw ", art.PANEL, reverse=True) + art.name(thrown),))
    return cells


@lru_cache(maxsize=64)
def _row_of_cards(cards: Slots) -> Block:
    match = match_in_row(cards)
    return side_by_side(*(art.slot(card, art.MATCHED if card in match else art.FELT) for card in cards))


def _label(words: str) -> Run:
    return text(f" {words}".ljust(_PANEL_WIDTH), art.PANEL, reverse=True)


@lru_cache(maxsize=1)
def _panel(pad: ScorePad) -> Cells:
    cells = Cells.filled(pages.SOLID, art.PANEL)
    cells.paste(1, _PANEL_COLUMN, (_label("ginny's cards"),))
    cells.paste(2, _PANEL_COLUMN + 1, art.fan())
    cells.paste(6, _PANEL_COLUMN, (_label("stock  upcard"),))
    cells.paste(7, _PANEL_COLUMN + 1, art.back())
    lines = (
        text("   points", art.RED) + text(" won", art.BLUE),
        *(
            text(f"{seat.name:<6}{pad.points(seat):>3}", art.BLACK) + text(f"{pad.hands_won(seat):>4}", art.BLUE)
            for seat in Seat
        ),
    )
    cells.paste(15, _PANEL_COLUMN, art.framed(lines, art.PANEL))
    return cells


@lru_cache(maxsize=1)
def _with_piles(pad: ScorePad, stock_left: int, upcard: Card | None) -> Cells:
    cells = _panel(pad).copy()
    if not stock_left:
        cells.paste(7, _PANEL_COLUMN + 1, art.slot(None, art.PANEL))
    cells.paste(7, _PANEL_COLUMN + 8, art.slot(upcard, art.PANEL))
    cells.paste(14, _PANEL_COLUMN, (_label(f"{stock_left:>3}"),))
    return cells


@lru_cache(maxsize=1)
def _showdown(pad: ScorePad, spread: Spread, laid_off: tuple[Card, ...], aimed_at: int | None) -> Cells:
    """The panel with Ginny's cards, face up, in place of the piles."""
    lines: list[Run] = []
    for number, row in enumerate((*spread.matches, *rows_of(spread.unmatched))):
        color = art.HER_MATCH if row in spread.matches else art.PANEL
        if number == aimed_at:
            color = art.CARRYING
        cards = (*row, *[None] * (ROW_LENGTH - len(row)))
        lines += side_by_side(*(art.small_card(card, color, card in laid_off) for card in cards))
    lines += [_label("")] * (4 * art.SMALL_CARD_SIZE - len(lines))
    cells = _panel(pad).copy()
    cells.paste(2, _PANEL_COLUMN, (*lines, _label(f"↑unmatched {spread.deadwood - points(laid_off)}")))
    return cells
