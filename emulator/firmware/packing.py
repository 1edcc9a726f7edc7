"""Fits blocks of code into the gaps that the fixed entry points leave."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

Rom = Literal["basic", "kernal", "upper", "either"]  # upper: from $8000 on


class BuildError(Exception):
    """The firmware's source does not assemble, fit or link."""


@dataclass(frozen=True)
class Block:
    segment: str
    source: str
    size: int
    address: int | None  # None: the build chooses
    rom: Rom  # the KERNAL's code must still be there when a program has banked BASIC out
    timed: bool = False  # it must not cross a page


def pack(blocks: list[Block], basic_space: list[range], kernal_space: list[range]) -> tuple[dict[Block, int], int]:
    """The address of each block, and the bytes left free. The largest go first, each into the tightest gap."""
    placed = {block: block.address for block in blocks if block.address is not None}
    taken = _taken(placed)
    spaces = {"basic": basic_space, "kernal": kernal_space, "either": basic_space + kernal_space}
    spaces["upper"] = [space for space in spaces["either"] if space.start >= 0x8000]
    gaps = [gap for space in spaces["either"] for gap in _gaps(space, taken)]
    movable = [block for block in blocks if block.address is None]
    for block in sorted(
        movable, key=lambda block: (not block.timed, block.rom != "kernal", block.rom == "either", -block.size)
    ):
        allowed = [gap for gap in gaps if any(gap.start in space for space in spaces[block.rom])]
        gap = min((gap for gap in allowed if _holds(gap, block)), key=len, default=None)
        if gap is None:
            wanted = sum(other.size for other in movable if other not in placed)
            raise BuildError(
                f"{block.source}: no gap holds a block of {block.size} bytes "
                f"({wanted} bytes are still to place, {sum(map(len, gaps))} are free)"
            )
        placed[block] = gap.start
        gaps[gaps.index(gap)] = gap[block.size :]
    return placed, sum(map(len, gaps))


def _holds(gap: range, block: Block) -> bool:
    crosses_a_page = gap.start >> 8 != (gap.start + block.size - 1) >> 8
    return len(gap) >= block.size and not (block.timed and crosses_a_page)


def _taken(fixed: dict[Block, int]) -> list[range]:
    in_order = sorted(fixed, key=fixed.__getitem__)
    for before, after in pairwise(in_order):
        if fixed[before] + before.size > fixed[after]:
            raise BuildError(
                f"{before.source}: the block at ${fixed[before]:04X} runs into ${fixed[after]:04X} of {after.source}"
            )
    return [range(fixed[block], fixed[block] + block.size) for block in in_order]


def _gaps(space: range, taken: list[range]) -> list[range]:
    gaps, start = [], space.start
    for used in taken:
        if used.stop > start and used.start < space.stop:
            gaps.append(range(start, max(start, used.start)))
            start = used.stop
    return [*gaps, range(start, max(start, space.stop))]
