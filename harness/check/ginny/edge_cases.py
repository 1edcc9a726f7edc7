"""A player who seeks out the edges of the rules, which ordinary play seldom reaches.

It asks the reference what a key would do, and presses it if the answer is a close call.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from knockbridge.harness.check.ginny.cursor_keys import fill_top_row, lay, next_move, walk
from knockbridge.harness.check.ginny.players import CarefulPlayer
from knockbridge.reference.ginny.players import simple
from knockbridge.reference.ginny.rules.arrange import best_spread
from knockbridge.reference.ginny.rules.cards import DECK, NEXT_IN_SUIT, Card
from knockbridge.reference.ginny.rules.matches import ROW_LENGTH, SLOTS, Misfit, Slots, is_run, is_set, lay_off
from knockbridge.reference.ginny.rules.scoring import KNOCK_LIMIT, WINNING_POINTS, may_lay_off
from knockbridge.reference.ginny.table.keys import press
from knockbridge.reference.ginny.table.play import after_discard
from knockbridge.reference.ginny.table.state import Phase, Play, Refusal, Table

_LONGEST_WAIT = 6  # turns without a close call, before it settles for a plain knock


@dataclass
class EdgeCasePlayer(CarefulPlayer):
    def keys(self, table: Table) -> Iterator[str]:
        play = table.play
        if play is None or table.phase not in (Phase.DRAW, Phase.DISCARD, Phase.DEFEND):
            return super().keys(table)
        if table.phase is Phase.DRAW:
            return self._lay_out_oddly_and_draw(play)
        return self._call_closely(table, play) if table.phase is Phase.DISCARD else self._defend_closely(table, play)

    def _lay_out_oddly_and_draw(self, play: Play) -> Iterator[str]:
        cards = play.hand.own.cards
        rare, common = list(_overlapping_and_wrapping(cards)), list(_broken_matches(cards))
        if (rare or common) and self.chance.random() < (0.5 if rare else 0.1):
            yield from fill_top_row(play, self.chance.choice(rare or common))
        yield (draw := self.draw(play))
        if draw == "u":
            yield self.chance.choice("dkg")

    def _call_closely(self, table: Table, play: Play) -> Iterator[str]:
        deadwood, card, spread = simple.least_deadwood(play.hand.own.cards, play.hand.just_taken)
        if deadwood > KNOCK_LIMIT + 1 or next_move(play.slots, spread.matches):
            self.knocks_at = KNOCK_LIMIT + 1
            yield from self.discard(play)
            return
        cursor = play.cursor
        for slot in range(SLOTS):
            there = play._replace(cursor=slot)
            after, count = press(table._replace(play=there), "k"), after_discard(there).deadwood
            if after.refusal is Refusal.NO_KNOCK and count == KNOCK_LIMIT + 1:
                yield from [*walk(cursor, slot), "k"]
                cursor = slot
            elif not after.refusal and (_is_close(after) or count == KNOCK_LIMIT or play.slots[slot] is None):
                yield from [*walk(cursor, slot), "g", "k"]
                return
        settles = deadwood == 0 or (deadwood <= KNOCK_LIMIT and len(play.hand.own.discards) >= _LONGEST_WAIT)
        yield from [*walk(cursor, play.slots.index(card)), *("gk" if settles else "d")]

    def _defend_closely(self, table: Table, play: Play) -> Iterator[str]:
        knock = play.ginnys_spread
        assert knock
        keys = ["space"] if _is_close(press(table, "space")) else list(self.defend(play))
        if keys == ["space"] and not may_lay_off(knock.deadwood):
            yield "l"
        elif keys == ["space"]:
            for card in play.slots:
                for number, match in enumerate(knock.matches):
                    if card is not None and lay_off(card, match) is Misfit.SIXTH_CARD:
                        yield from lay(play, card, number)
                        play = play._replace(cursor=play.slots.index(card))
        yield from keys


def _is_close(table: Table) -> bool:
    """The hand ended in a tie or a point from it, or left the winner on 99 or 100."""
    assert table.play and table.play.score and table.game
    score = table.play.score
    on_the_line = table.game.pad.points(score.winner) in (WINNING_POINTS - 1, WINNING_POINTS)
    return on_the_line or score.losers_deadwood - score.winners_deadwood <= 1


def _overlapping_and_wrapping(cards: frozenset[Card]) -> Iterator[Slots]:
    """A set and a run that share their middle card, and runs that go on from the king to the ace."""
    for card in sorted(cards):
        up = tuple((card + step * NEXT_IN_SUIT) % len(DECK) for step in range(3))
        if cards.issuperset(up) and not is_run(up):
            yield up
        elif cards.issuperset(up):
            for pair in permutations(sorted(cards.difference(up)), 2):
                if is_set((*pair, up[0])):
                    yield (*pair, *up)
                elif is_set((up[-1], *pair)):
                    yield (*up, *pair)


def _broken_matches(cards: frozenset[Card]) -> Iterator[Slots]:
    """Backwards, with a gap, or split by a stranger."""
    spread = best_spread(cards)
    for match in spread.matches:
        yield match[::-1]
        for intruder in (None, *spread.unmatched[:1]):
            yield (match[0], intruder, *match[1:])[:ROW_LENGTH]
