"""Takes each step on two machines, and compares their screens after it."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from knockbridge.harness.compare.scrollback import Scrollback
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.failures import Failure
from knockbridge.harness.screens.difference import Mask, look_of, masked_cells, shape
from knockbridge.harness.screens.matching import COLORS
from knockbridge.harness.screens.screen import Screen


class Move(NamedTuple):
    description: str
    make: Callable[[Commodore], object]
    compared: bool = True  # not if the program is caught at work: two firmwares need not be equally far
    mask: Collection[Mask] = ()
    pictured: bool = False  # the pictures are compared too


class Side(NamedTuple):
    setup: str
    screen: Screen
    failure: str | None = None
    exit_status: int | None = None


@dataclass
class Comparison:
    """How two machines stood at the last moment that was looked at."""

    moment: str
    sides: tuple[Side, Side]
    agreed: int  # screens
    cells: list[int] = field(default_factory=list)  # that differ
    remarks: list[str] = field(default_factory=list)  # what else differs

    @property
    def differs(self) -> bool:
        return bool(self.cells or self.remarks)

    @property
    def failed(self) -> bool:
        return any(side.failure for side in self.sides)


def compare_moves(
    first: Commodore, second: Commodore, moves: Iterable[Move], mask: Collection[Mask] = (), scrolling: bool = True
) -> Comparison:
    """Stops at the first difference, or the first move that fails. With `scrolling`, what scrolls away counts too."""
    scrollbacks = [Scrollback(driver_of(machine).backend) for machine in (first, second) if scrolling]
    result = Comparison("at power-on", (_side(first, None), _side(second, None)), 0)
    for move in moves:
        left, right = (_side(machine, _attempt(move, machine)) for machine in (first, second))
        agreed = result.agreed
        while scrollbacks and all(scrollback.screens for scrollback in scrollbacks):
            one, other = (scrollback.screens.popleft() for scrollback in scrollbacks)
            if cells := _differing_cells(one, other, ()):
                sides = Side(left.setup, one), Side(right.setup, other)
                return Comparison(f"in text that scrolled by during {move.description}", sides, agreed, cells)
            agreed += 1
        result = Comparison(f"after {move.description}", (left, right), agreed)
        if move.compared or result.failed:
            result.cells = _differing_cells(left.screen, right.screen, [*mask, *move.mask])
            result.remarks = _other_differences(left, right, [*mask, *move.mask])
            if move.pictured:
                result.remarks += _differing_pixels(first, second, [*mask, *move.mask])
            if result.differs or result.failed:
                break
            result.agreed += 1
    return result


def _attempt(move: Move, machine: Commodore) -> str | None:
    try:
        move.make(machine)
    except Failure as failure:
        return failure.summary
    return None


def _side(machine: Commodore, failure: str | None) -> Side:
    return Side(f"{machine.backend} with {machine.firmware}", machine.screen, failure, machine.exit_status)


def _differing_cells(left: Screen, right: Screen, mask: Collection[Mask]) -> list[int]:
    if left == right or shape(left) != shape(right):  # which is one of the other differences
        return []
    masked = masked_cells(mask, left)
    return [
        cell for cell in range(len(left.codes)) if cell not in masked and look_of(left, cell) != look_of(right, cell)
    ]


def _differing_pixels(first: Commodore, second: Commodore, mask: Collection[Mask]) -> list[str]:
    from knockbridge.harness.screens import pictures  # late, as it loads Pillow

    timing = first.settings.timing
    left, right = (pictures.shot_of(machine.picture, machine.screen.sprites, timing) for machine in (first, second))
    mismatch = pictures.mismatch(left, right, [part for part in mask if part != "background"], timing)
    return [f"picture: {mismatch.words.splitlines()[0]}"] if mismatch else []


def _other_differences(left: Side, right: Side, mask: Collection[Mask]) -> list[str]:
    def facts(side: Side) -> dict[str, object]:
        screen = side.screen
        sprites = [f"{each.number} at {each.x},{each.y} in {COLORS[each.color]}" for each in screen.sprites]
        return {
            "screen": shape(screen),
            "character set": "lower case" if screen.lower_case else "upper case",
            "border": COLORS[screen.border],
            "background": COLORS[screen.background],
            "sprites": "; ".join(sprites) or "none",
            "exit status": "none" if side.exit_status is None else side.exit_status,
        }

    one, other = facts(left), facts(right)
    return [f"{name}: {one[name]} | {other[name]}" for name in one if one[name] != other[name] and name not in mask]
