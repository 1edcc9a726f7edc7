"""The screens that cover the table: the title, the instructions and the winner's rating."""

from functools import cache

from knockbridge.harness.check.cells import BLANK, Cells, text
from knockbridge.harness.check.thirty_one import art, messages
from knockbridge.harness.check.thirty_one.places import CELL
from knockbridge.reference.thirty_one.pointer import Button, Place
from knockbridge.reference.thirty_one.scoring import RATINGS
from knockbridge.reference.thirty_one.table import MENU

_LOGO = (
    ("▒▒▒ ▒ ▒ ▒ ▒▒▖ ▒▒▒ ▒ ▒", "   ▗▒▖ ▒▒▖ ▗▒▒"),
    (" ▒  ▒ ▒ ▒ ▒ ▒  ▒  ▒ ▒", "   ▒ ▒ ▒ ▒ ▒  "),
    (" ▒  ▒▒▒ ▒ ▒▒▘  ▒  ▝▒▘", " ♦ ▒ ▒ ▒ ▒ ▒▒ "),
    (" ▒  ▒ ▒ ▒ ▒▝▖  ▒   ▒ ", "   ▒ ▒ ▒ ▒ ▒  "),
    (" ▒  ▒ ▒ ▒ ▒ ▒  ▒   ▒ ", "   ▝▒▘ ▒ ▒ ▝▒▒"),
)
_ACE_KING_AND_QUEEN_OF_HEARTS = (26, 38, 37)
_CREDITS = ("reconstructed", "from the manual", "of dan stephens's", "game, rerun 1992")

# A line that starts with * is a heading.
_INSTRUCTIONS = """\
*collect points in one suit
an ace is 11, a face card 10. your
three cards are worth their best suit

*in your turn
take a card from either pile. swap it
for one of yours, or discard it.
or knock, if you think you lead: the
others then get one more turn each.

*everybody starts with 10 chips
best knock    the others lose 2
beaten, tied  the knocker loses 2
31, at once   the others lose 1
empty pile    nobody loses

*the last player with chips wins"""


def _logo() -> Cells:
    cells = art.felt()
    art.add_frame(cells, 1, 1, 37, 7)
    cells.paste(2, 2, tuple(text(thirty, art.RED) + text(one, art.BLACK) for thirty, one in _LOGO))
    return cells


@cache
def _bare_title() -> Cells:
    cells = _logo()
    art.add_hand_frame(cells, 10, 4)
    for index, card in enumerate(_ACE_KING_AND_QUEEN_OF_HEARTS):
        cells.paste(10, 4 + 4 * index, art.face(card))
    cells.paste(17, 1, tuple(map(art.on_felt, _CREDITS)))
    art.add_frame(cells, 10, 20, 18, 11)
    return cells


def title(pointer: Place, pace: str, sequence: int | None) -> Cells:
    cells = _bare_title().copy()
    labels = ("play", "how to play", "pace ", "sequence ", "quit")
    for button, label, setting in zip(MENU, labels, ("", "", pace, str(sequence), ""), strict=True):
        line = text(label, art.RED if button is pointer else art.BLACK) + text(setting, art.BLUE)
        cells.paste(*CELL[button], (line,))
    return cells


@cache
def instructions(way_back: str = "title") -> Cells:
    cells, lines = art.felt(), _INSTRUCTIONS.split("\n")
    art.add_frame(cells, 1, 1, 37, len(lines))
    cells.paste(1, 1, tuple(text(line.lstrip("*"), art.RED if "*" in line else art.BLACK) for line in lines))
    art.add_button(cells, *CELL[Button.BACK], f"  {way_back:<7}")
    return cells


@cache
def rating(winner: int, score: int) -> Cells:
    cells = _logo()
    art.add_frame(cells, 10, 1, 23, 11)
    ladder = (
        text(f"{chips:>4}  {name:<17}", art.RED if chips == score else art.GREY, reverse=chips == score)
        for chips, name in RATINGS.items()
    )
    cells.paste(10, 1, (text("chips rating", art.BLACK), *ladder))
    cells.paste(12, 27, (art.on_felt(f"{messages.wins(winner)}!"), art.on_felt(""), art.on_felt("●" * score)))
    art.add_button(cells, *CELL[Button.BACK], "  title  ")
    return cells


@cache
def farewell() -> Cells:
    cells = Cells.filled(BLANK, art.LIGHT_GREEN)
    cells.paste(0, 0, tuple(text(line, art.LIGHT_GREEN) for line in ("thanks for the game.", "", "ready.")))
    return cells
