"""Where the sprites are, according to the VIC's registers."""

from dataclasses import dataclass
from functools import lru_cache

from knockbridge.emulator.chips.vic import layout as vic

CELL_SIZE = 8
FIRST_X, FIRST_Y = 24, 50  # of the text screen's top left corner
_WIDTH, _HEIGHT = 24, 21


@dataclass(frozen=True)
class Sprite:
    """A sprite that is switched on. `x` and `y` are the VIC's own: 24, 50 is the text screen's top left corner."""

    number: int  # 0 to 7; BASIC 7.0 counts from 1
    x: int
    y: int
    color: int
    multicolor: bool = False
    wide: bool = False
    tall: bool = False
    behind: bool = False  # the foreground covers it

    @property
    def width(self) -> int:
        return _WIDTH << self.wide

    @property
    def height(self) -> int:
        return _HEIGHT << self.tall

    @property
    def column(self) -> int:
        """Of the cell under its top left corner. It may lie off the screen."""
        return (self.x - FIRST_X) // CELL_SIZE

    @property
    def row(self) -> int:
        return (self.y - FIRST_Y) // CELL_SIZE


@lru_cache(maxsize=64)  # a wait reads them in each frame in which the text changes
def sprites(registers: bytes) -> tuple[Sprite, ...]:
    """The sprites that are switched on, given the VIC's registers from $D000."""
    return tuple(_sprite(registers, number) for number in range(8) if registers[vic.SPRITE_ENABLED] >> number & 1)


def place_of(registers: bytes | bytearray, number: int) -> tuple[int, int] | None:
    """A sprite's x and y, if it is switched on."""
    return _place(registers, number) if registers[vic.SPRITE_ENABLED] >> number & 1 else None


def _place(registers: bytes | bytearray, number: int) -> tuple[int, int]:
    x = registers[vic.SPRITE_X + 2 * number] + 256 * (registers[vic.SPRITE_X_HIGH] >> number & 1)
    return x, registers[vic.SPRITE_Y + 2 * number]


def _sprite(registers: bytes, number: int) -> Sprite:
    def flag(register: int) -> bool:
        return bool(registers[register] >> number & 1)

    return Sprite(
        number,
        *_place(registers, number),
        color=registers[vic.SPRITE_COLORS + number] & 15,
        multicolor=flag(vic.SPRITE_MULTICOLOR),
        wide=flag(vic.SPRITE_WIDE),
        tall=flag(vic.SPRITE_TALL),
        behind=flag(vic.SPRITE_BEHIND),
    )
