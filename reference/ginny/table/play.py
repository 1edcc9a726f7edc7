"""What a key does while a hand is on the table."""

from knockbridge.reference.ginny.players.ginny import EXPERT, GINNY, plan
from knockbridge.reference.ginny.players.turn import defend, play_turn
from knockbridge.reference.ginny.rules import hand as hands
from knockbridge.reference.ginny.rules.arrange import best_spread
from knockbridge.reference.ginny.rules.cards import Card
from knockbridge.reference.ginny.rules.matches import ROW_LENGTH, ROWS, SLOTS, Misfit, Slots, Spread, as_laid, lay_off
from knockbridge.reference.ginny.rules.scoring import HandScore, Seat, may_call, may_lay_off, score_hand
from knockbridge.reference.ginny.table.state import Phase, Play, Refusal, Table

ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
_DEALT_TO = [slot for slot in range(SLOTS) if slot % ROW_LENGTH < ROW_LENGTH - 1]  # leaves room in every row
_MISFITS = {Misfit.NO_FIT: Refusal.NO_FIT, Misfit.SIXTH_CARD: Refusal.SIXTH_CARD}


def begin(table: Table, deck: tuple[Card, ...], dealer: Seat) -> Table:
    dealt = dict(zip(_DEALT_TO, sorted(hands.dealt_to(Seat.YOU, dealer, deck)), strict=False))
    play = Play(hands.deal(deck, dealer), tuple(dealt.get(slot) for slot in range(SLOTS)))
    return _ginny_plays(table, play) if dealer is Seat.YOU else table._replace(phase=Phase.DISCARD, play=play)


def press(table: Table, key: str) -> Table:
    play = table.play
    assert play
    if play.aimed_at is not None:
        return _aim(table, play, play.aimed_at, key)
    if key in ARROWS:
        return table._replace(play=play._replace(cursor=step(play.cursor, key)))
    if play.moving is not None and key in ("m", "stop"):
        return table._replace(play=play._replace(cursor=play.moving, moving=None))
    if play.moving is not None:
        return table._replace(play=_put_down(play, play.moving)) if key == "return" else table
    match key, table.phase:
        case "h", _:
            return table._replace(help_page=1)
        case "u" | "s" | "d" | "k" | "g" | "return", Phase.DEFEND:
            refusal = Refusal.PLAY_IS_OVER
        case "u" | "s", Phase.DISCARD:
            refusal = Refusal.ALREADY_DRAWN
        case "d" | "k" | "g", Phase.DRAW:
            refusal = Refusal.DRAW_FIRST
        case "l", Phase.DRAW | Phase.DISCARD:
            refusal = Refusal.NOT_KNOCKED
        case "l", _ if not may_lay_off(_ginnys_spread(play).deadwood):
            refusal = Refusal.NO_LAY_OFF_ON_GIN
        case "m" | "d" | "l", _ if play.slots[play.cursor] is None:
            refusal = Refusal.EMPTY_SLOT
        case "d" | "k" | "g", _ if play.hand.just_taken is not None and _is_on_the_taken_card(play):
            refusal = Refusal.JUST_TAKEN
        case "k" | "g", _ if not may_call(after_discard(play).deadwood, gin=key == "g"):
            refusal = Refusal.NO_GIN if key == "g" else Refusal.NO_KNOCK
        case _:
            return _act(table, play, key)
    return table._replace(refusal=refusal)


def step(cursor: int, arrow: str) -> int:
    """The cursor wraps round within its row or column."""
    row, column = divmod(cursor, ROW_LENGTH)
    down, right = ARROWS[arrow]
    return (row + down) % ROWS * ROW_LENGTH + (column + right) % ROW_LENGTH


def after_discard(play: Play) -> Spread:
    """Your hand without the card under the cursor, if there is one."""
    return as_laid(_with(play.slots, play.cursor, None))


def _act(table: Table, play: Play, key: str) -> Table:
    match key:
        case "a":
            return table._replace(play=_arrange(play))
        case "m":
            return table._replace(play=play._replace(moving=play.cursor))
        case "l":
            return table._replace(play=play._replace(aimed_at=0))
        case "u" | "s":
            return table._replace(phase=Phase.DISCARD, play=_draw(play, from_stock=key == "s"))
        case "d":
            play = _discard(play)
            return _void(table, play) if play.hand.is_void else _ginny_plays(table, play)
        case "k" | "g":
            return _knock(table, _discard(play))
        case "space" if table.phase is Phase.DEFEND:
            score = score_hand(Seat.GINNY, _ginnys_spread(play).deadwood, as_laid(play.slots).deadwood)
            return _scored(table, play, score)
    return table


def _is_on_the_taken_card(play: Play) -> bool:
    return play.slots[play.cursor] == play.hand.just_taken


def _ginnys_spread(play: Play) -> Spread:
    assert play.ginnys_spread
    return play.ginnys_spread


def _with(slots: Slots, slot: int, card: Card | None) -> Slots:
    return (*slots[:slot], card, *slots[slot + 1 :])


def _put_down(play: Play, origin: int) -> Play:
    slots = list(play.slots)
    slots[origin], slots[play.cursor] = slots[play.cursor], slots[origin]
    return play._replace(slots=tuple(slots), moving=None)


def _free_slot(slots: Slots, start: int) -> int:
    """The first from there on, and round the end."""
    return next(slot % SLOTS for slot in range(start, start + SLOTS) if slots[slot % SLOTS] is None)


def _arrange(play: Play) -> Play:
    """A row for each of the best matches, and then the other cards by rank. The cursor is left on the highest."""
    cards = frozenset(card for card in play.slots if card is not None)
    spread = plan(cards) if len(cards) > hands.HAND_SIZE else best_spread(cards)
    laid = {
        row * ROW_LENGTH + column: card for row, match in enumerate(spread.matches) for column, card in enumerate(match)
    }
    slots = tuple(laid.get(slot) for slot in range(SLOTS))
    cursor = _free_slot(slots, len(spread.matches) * ROW_LENGTH)
    for card in spread.unmatched:
        cursor = _free_slot(slots, cursor)
        slots = _with(slots, cursor, card)
    return play._replace(slots=slots, cursor=cursor)


def _draw(play: Play, from_stock: bool) -> Play:
    """The card goes to the cursor's slot or the next free one, and the cursor goes with it."""
    card = play.hand.stock[0] if from_stock else play.hand.pile[-1]
    slot = _free_slot(play.slots, play.cursor)
    hand = hands.draw_stock(play.hand) if from_stock else hands.take_upcard(play.hand)
    return play._replace(hand=hand, slots=_with(play.slots, slot, card), cursor=slot)


def _discard(play: Play) -> Play:
    card = play.slots[play.cursor]
    if card is None:
        return play
    return play._replace(hand=hands.discard(play.hand, card), slots=_with(play.slots, play.cursor, None))


def _knock(table: Table, play: Play) -> Table:
    knock = as_laid(play.slots)
    defence = defend(play.hand.cards_of(Seat.GINNY), knock)
    play = play._replace(knocker=Seat.YOU, ginnys_spread=defence.spread, laid_off=defence.laid_off)
    return _scored(table, play, score_hand(Seat.YOU, knock.deadwood, defence.deadwood))


def _ginny_plays(table: Table, play: Play) -> Table:
    hand, turn = play_turn(play.hand, EXPERT if table.is_expert else GINNY)
    play = play._replace(hand=hand, ginnys_turn=turn)
    if knock := turn.move.knock:
        return table._replace(phase=Phase.DEFEND, play=play._replace(knocker=Seat.GINNY, ginnys_spread=knock))
    return _void(table, play) if hand.is_void else table._replace(phase=Phase.DRAW, play=play)


def _aim(table: Table, play: Play, aimed_at: int, key: str) -> Table:
    spread, card = _ginnys_spread(play), play.slots[play.cursor]
    assert card is not None
    if key in ARROWS:
        onwards = 1 if key in ("right", "down") else -1
        return table._replace(play=play._replace(aimed_at=(aimed_at + onwards) % len(spread.matches)))
    if key not in ("l", "stop", "return"):
        return table
    play = play._replace(aimed_at=None)
    if key != "return":
        return table._replace(play=play)
    longer = lay_off(card, spread.matches[aimed_at])
    if isinstance(longer, Misfit):
        return table._replace(play=play, refusal=_MISFITS[longer])
    spread = Spread((*spread.matches[:aimed_at], longer, *spread.matches[aimed_at + 1 :]), spread.unmatched)
    slots = _with(play.slots, play.cursor, None)
    return table._replace(play=play._replace(slots=slots, ginnys_spread=spread, laid_off=(*play.laid_off, card)))


def _void(table: Table, play: Play) -> Table:
    return table._replace(phase=Phase.HAND_OVER, play=play)


def _scored(table: Table, play: Play, score: HandScore) -> Table:
    assert table.game
    game = table.game._replace(dealer=score.winner, pad=table.game.pad.add(score.winner, score.points))
    return table._replace(phase=Phase.HAND_OVER, game=game, play=play._replace(score=score))
