"""The keys that walk the cursor, move a card or lay one off."""

from collections.abc import Iterator

from knockbridge.reference.ginny.rules.cards import Card
from knockbridge.reference.ginny.rules.matches import ROW_LENGTH, ROWS, SLOTS, Match, Slots, rows_of
from knockbridge.reference.ginny.table.state import Play


def walk(start: int, end: int) -> list[str]:
    """The shortest way for the cursor, which wraps."""
    down = (end // ROW_LENGTH - start // ROW_LENGTH) % ROWS
    right = (end - start) % ROW_LENGTH
    return _shorter_way(down, ROWS, "down", "up") + _shorter_way(right, ROW_LENGTH, "right", "left")


def _shorter_way(steps: int, places: int, forward: str, back: str) -> list[str]:
    return [forward] * steps if steps <= places // 2 else [back] * (places - steps)


def carry(cursor: int, origin: int, target: int) -> list[str]:
    return [*walk(cursor, origin), "m", *walk(origin, target), "return"]


def lay(play: Play, card: Card | None, match: int) -> list[str]:
    return [*walk(play.cursor, play.slots.index(card)), "l", *["down"] * match, "return"]


def next_move(slots: Slots, matches: tuple[Match, ...]) -> tuple[int, int] | None:
    """The next (from, to) on the way to one match at the left of each row."""
    for row, (cards, match) in enumerate(zip(rows_of(slots), matches, strict=False)):
        for column, (found, wanted) in enumerate(zip(cards, match, strict=False)):
            if found != wanted:
                return slots.index(wanted), row * ROW_LENGTH + column
    return None


def fill_top_row(play: Play, cards: Slots) -> Iterator[str]:
    """Brings these cards, or empty places, to the left of the top row."""
    slots, cursor = list(play.slots), play.cursor
    for target, card in enumerate(cards):
        origin = slots.index(card, target, SLOTS)
        if origin != target:
            # An empty place cannot be picked up, so the card that is in its way goes there.
            start, end = (target, origin) if card is None else (origin, target)
            yield from carry(cursor, start, end)
            slots[origin], slots[target], cursor = slots[target], card, end
