"""Seeded players for the human's side. Each looks at the reference's table and yields the keys of its next step."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from knockbridge.harness.check.ginny.cursor_keys import carry, lay, next_move, walk
from knockbridge.reference.deal import SEQUENCES
from knockbridge.reference.ginny.players import simple
from knockbridge.reference.ginny.rules.arrange import best_spread
from knockbridge.reference.ginny.rules.cards import Card
from knockbridge.reference.ginny.rules.matches import ROWS, SLOTS, as_laid, lay_off_all
from knockbridge.reference.ginny.rules.scoring import KNOCK_LIMIT, Seat, may_lay_off
from knockbridge.reference.ginny.table.keys import press
from knockbridge.reference.ginny.table.state import Phase, Play, Table

RUN = "run\r"  # typed, once the program has ended
ODD_KEYS = (*"usmdkglyxq7SMNae", "return", "space", "del", "left", "right", "up", "down")


@dataclass
class CarefulPlayer:
    """Plays by the book. `knocks_at` is the most deadwood that it will knock with; at 0 it holds out for gin."""

    chance: random.Random
    knocks_at: int = KNOCK_LIMIT
    wants_expert: bool = False
    uses_the_a_key: bool = False
    runs_again: bool = False  # after it has ended the program
    _last_arranged: frozenset[Card] = frozenset()

    def keys(self, table: Table) -> Iterator[str]:
        if table.help_page:
            yield self.chance.choice(("space", "space", "stop"))
        elif table.phase is Phase.ENDED:
            if self.runs_again:
                yield RUN
        elif table.phase is Phase.ASK_DEALER:
            yield self.chance.choice("ynr") if table.is_expert == self.wants_expert else "e"
        elif table.phase is Phase.ASK_RANDOM:
            yield self.chance.choice("ynnnnn")
        elif table.phase is Phase.ASK_SEQUENCE:
            yield from ["del"] * len(table.digits)
            if not table.sequence:
                yield from str(self.chance.choice(SEQUENCES))
            yield "return"
        elif table.phase is Phase.TALLY:
            yield from self.chance.choice((["y"], ["n"], ["stop", "y"]))
        elif table.play is None or table.phase is Phase.HAND_OVER or table.play.moving is not None:
            yield "return"
        elif table.play.aimed_at is not None:
            yield "l"
        elif table.phase is Phase.DRAW:
            yield self.draw(table.play)
        elif self.uses_the_a_key and self._last_arranged != (cards := table.play.hand.cards_of(Seat.YOU)):
            self._last_arranged = cards
            yield "a"
        elif table.phase is Phase.DISCARD:
            yield from self.discard(table.play)
        else:
            yield from self.defend(table.play)

    def draw(self, play: Play) -> str:
        return "u" if simple.takes_upcard(play.hand.view()) else "s"

    def discard(self, play: Play) -> Iterator[str]:
        deadwood, card, spread = simple.least_deadwood(play.hand.own.cards, play.hand.just_taken)
        if deadwood > self.knocks_at:
            yield from [*walk(play.cursor, play.slots.index(card)), "d"]
        elif move := next_move(play.slots, spread.matches):
            yield from carry(play.cursor, *move)
        else:
            yield from [*walk(play.cursor, play.slots.index(card)), "k" if deadwood else self.chance.choice("ggk")]

    def defend(self, play: Play) -> Iterator[str]:
        knock = play.ginnys_spread
        assert knock
        spread = best_spread(frozenset(card for card in play.slots if card is not None))
        if move := next_move(play.slots, spread.matches):
            yield from carry(play.cursor, *move)
        elif may_lay_off(knock.deadwood) and (laid := lay_off_all(as_laid(play.slots).unmatched, knock.matches)):
            yield from lay(play, *laid[0])
        else:
            yield "space"


@dataclass
class ClumsyPlayer(CarefulPlayer):
    """Now and then presses odd keys, calls wrongly, scatters its cards and lays off what does not fit."""

    slips: float = 0.25

    def keys(self, table: Table) -> Iterator[str]:
        chance, play = self.chance, table.play
        if table.phase is Phase.ENDED or chance.random() >= (0.7 if table.phase is Phase.ASK_SEQUENCE else self.slips):
            yield from super().keys(table)
        elif table.phase is Phase.ASK_SEQUENCE:
            yield from chance.choice(("", "0", "65536", "123456", "00x42"))
            yield chance.choice(("return", "return", "del"))
        elif chance.random() < 0.03:
            yield "h"
        elif chance.random() < 0.08:
            yield from self._run_stop(table)
        elif play is None or chance.random() < 0.4:
            yield from chance.choices(ODD_KEYS, k=chance.randint(1, 3))
        elif chance.random() < 0.3:
            yield from carry(play.cursor, chance.randrange(SLOTS), chance.randrange(SLOTS))
        elif table.phase is Phase.DEFEND:
            yield from lay(play, chance.choice(play.slots), chance.randrange(ROWS))
        elif table.phase is Phase.DRAW:
            yield from ["u", chance.choice("dkg")]
        else:
            yield from [*walk(play.cursor, chance.randrange(SLOTS)), chance.choice("kkg")]

    def _run_stop(self, table: Table) -> Iterator[str]:
        """Cancels a move or a lay-off if one can be begun. If it is asked whether to quit, it says no."""
        for key in (self.chance.choice("xml"), "right", "stop"):
            table = press(table, key)
            yield key
        if table.quitting:
            yield from (self.chance.choice(("x", "left", "return")), self.chance.choice(("n", "stop")))


@dataclass
class StallingPlayer(CarefulPlayer):
    """Until a hand is void, never calls, and peeks so as to keep from Ginny what she could use."""

    is_stalling: bool = True

    def keys(self, table: Table) -> Iterator[str]:
        if table.phase is Phase.HAND_OVER and table.play and table.play.score is None:
            self.is_stalling = False
        return super().keys(table)

    def draw(self, play: Play) -> str:
        if not self.is_stalling:
            return super().draw(play)
        hand = play.hand
        # To take the upcard leaves her the top card of the stock, and to draw leaves her the second, if there is one.
        uses = [_use(hand.other.cards, card) for card in hand.stock[:2]]
        return "u" if len(uses) == 2 and uses[0] < uses[1] else "s"

    def discard(self, play: Play) -> Iterator[str]:
        if not self.is_stalling:
            return super().discard(play)
        hand = play.hand
        card = min(hand.own.cards - {hand.just_taken}, key=lambda card: (_use(hand.other.cards, card), -card))
        return iter([*walk(play.cursor, play.slots.index(card)), "d"])


def _use(cards: frozenset[Card], card: Card) -> int:
    """How much good the card would do to a hand."""
    return 100 - best_spread(cards | {card}).deadwood
