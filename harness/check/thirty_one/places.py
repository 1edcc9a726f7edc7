"""Where things lie on the screen, and where the pointer's sprite goes to point at them."""

from knockbridge.reference.thirty_one.cards import HAND_SIZE
from knockbridge.reference.thirty_one.play import Action
from knockbridge.reference.thirty_one.pointer import SEAT_NAMES, Button, NamePlate, Place, Slot
from knockbridge.reference.thirty_one.table import MENU

POINTER_SPRITE = 0

_LEFT_EDGE, _TOP_EDGE = 24, 50  # of the screen, in the VIC's coordinates
_HANDS = ((16, 14), (7, 1), (1, 14), (7, 27))
_PLATES = ((19, 27), (13, 1), (1, 27), (13, 27))

# Row and column, and from there to the pointer's tip in pixels, right and down.
_PLACES: dict[Place, tuple[int, int, int, int]] = {
    Action.KNOCK: (17, 2, 62, 4),
    Action.DRAW: (8, 15, 12, 14),
    Action.TAKE_DISCARD: (8, 21, 12, 28),
    Button.GO_ON: (17, 2, 72, 4),
    Button.NEW_GAME: (20, 2, 72, 4),
    Button.SKIP: (17, 27, 80, 6),
    Button.BACK: (20, 28, 60, 4),
    **{button: (11 + 2 * line, 21, 114, 1) for line, button in enumerate(MENU)},
    **{NamePlate(seat): (row, column, 52, 3) for seat, (row, column) in enumerate(_PLATES)},
    **{
        Slot(seat, index): (row, column + 4 * index, 12, 28)
        for seat, (row, column) in enumerate(_HANDS)
        for index in range(HAND_SIZE)
    },
}

CELL = {place: (row, column) for place, (row, column, _, _) in _PLACES.items()}
TIP = {
    place: (_LEFT_EDGE + 8 * column + right, _TOP_EDGE + 8 * row + down)
    for place, (row, column, right, down) in _PLACES.items()
}


def describe(tip: tuple[int, int]) -> str:
    """A position of the sprite, in words if it points at something."""
    match next((place for place, known in TIP.items() if known == tip), None):
        case Slot(seat, index):
            return f"{SEAT_NAMES[seat]} {index + 1}"
        case NamePlate(seat):
            return SEAT_NAMES[seat]
        case Action() | Button() as place:
            return place.name.lower().removeprefix("take_").replace("_", " ")
    return f"({tip[0]}, {tip[1]})"
