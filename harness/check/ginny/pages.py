"""The screens that cover the table: the title, the instructions and the final tally."""

from functools import cache

from knockbridge.harness.check.cells import BLANK, Cells, text
from knockbridge.harness.check.ginny import art
from knockbridge.reference.ginny.rules.cards import parse
from knockbridge.reference.ginny.rules.scoring import ScorePad, Seat

SOLID = 0xA0

_LOGO = (
    ("◢███ █ █◣ █ █◣ █ █   █", "◢███   ◢█"),
    ("█    █ ██◣█ ██◣█ █◣ ◢█", "█     ◢◤█"),
    ("█ ██ █ █◥██ █◥██ ◥███◤", "███◣ ◢◤ █"),
    ("█  █ █ █ ◥█ █ ◥█   █  ", "█  █ ████"),
    ("◥███ █ █  █ █  █   █  ", "◥██◤    █"),
)
_SHOWN = {"7C": 10, "7D": 9, "7S": 8, "TH": 8, "JH": 8, "QH": 9, "KH": 10}  # and the row of each
_CREDITS = ("a reconstruction, from its manual, of", "ginny64 by royal c. jones, loadstar 22")

# A line that starts with * is a heading.
_INSTRUCTIONS = (
    """\
*gin rummy
put your ten cards into matches:
three or four of a rank, or a run
of three to five in one suit. aces
are low.

*your turn
take the (u)pcard or the top of the
(s)tock. it lands at the cursor.
then move the cursor to a card and
(d)iscard it, but not the upcard
that you just took.

*ending a hand
instead of d, press k to (k)nock if
the discard leaves 9 or less
unmatched, or g for (g)in if it
leaves none. a wrong call is free.""",
    """\
*only matches that you lay out count
to (m)ove a card, press m on it,
move the cursor and press return.
two cards trade places. a match gets
a pale border. (a)rrange does it all

*the five rules
1 a match lies within one row.
2 no other card may split it.
3 a run goes up from left to right.
4 in doubt, the left match counts.
5 empty places do not matter.

*laying off
after ginny's knock, press l on a
card, move the cursor to one of her
matches and press return. she lays
off on yours, too. never after gin.""",
    """\
*unmatched cards
aces count 1, face cards 10, and the
rest their pips.

*a hand
knock     the difference.
gin       25 and the other's count.
undercut  if the knocker does not
          have less, the other gets
          25 and the difference.
void      the stock ran out.
the winner deals the next hand.

*the game
the first to 100 points wins, and
gets 100 more. then each hand won
adds 25. a shutout doubles it all.
""",
)


def _logo() -> Cells:
    cells = Cells.filled(SOLID, art.FELT)
    lines = tuple(art.picture(f" {name}  ", art.RED) + art.picture(f"{number}  ", art.BLACK) for name, number in _LOGO)
    cells.paste(1, 1, art.framed(lines, art.FELT))
    return cells


@cache
def title() -> Cells:
    cells = _logo()
    for place, (card, row) in enumerate(_SHOWN.items()):
        cells.paste(row, 2 + place * art.CARD_WIDTH, art.slot(parse(card), art.FELT))
    for line, words in enumerate(_CREDITS):
        cells.paste(18 + 2 * line, 1, (text(words, art.FELT, reverse=True),))
    return cells


@cache
def instructions(page: int) -> Cells:
    cells = Cells.filled(SOLID, art.FELT)
    lines = _INSTRUCTIONS[page - 1].split("\n")
    sheet = tuple(text(line.lstrip("*").ljust(36), art.RED if "*" in line else art.BLACK) for line in lines)
    cells.paste(1, 1, art.framed(sheet, art.FELT))
    return cells


def tally(pad: ScorePad) -> Cells:
    def line(label: str, yours: object, hers: object) -> str:
        return f" {label:<18}{yours!s:>5}{hers!s:>7} "

    you, ginny = (pad.tally(seat) for seat in Seat)
    headline = "you win the game!" if pad.winner is Seat.YOU else "ginny wins the game"
    lines = (
        line("", "you", "ginny"),
        line("points", you.points, ginny.points),
        line("hands won", f"({you.hands_won})", f"({ginny.hands_won})"),
        line("  25 for each", you.line_bonus, ginny.line_bonus),
        line("game bonus", you.game_bonus, ginny.game_bonus),
        line("shutout doubles", you.shutout_bonus, ginny.shutout_bonus),
        f" {'─' * 30} ",
        line("total", you.total, ginny.total),
    )
    sheet = (text(f" {headline:<31}", art.RED), text(" " * 32, art.RED), *(text(words, art.BLACK) for words in lines))
    cells = _logo()
    cells.paste(9, 3, art.framed(sheet, art.FELT))
    return cells


@cache
def farewell() -> Cells:
    cells = Cells.filled(BLANK, art.LIGHT_BLUE)
    cells.paste(0, 0, tuple(text(words, art.LIGHT_BLUE) for words in ("thanks for the game.", "", "ready.")))
    return cells
