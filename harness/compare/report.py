"""A comparison in words, with the two screens side by side."""

from itertools import zip_longest
from textwrap import wrap

import click

from knockbridge.harness.compare.lockstep import Comparison
from knockbridge.harness.screens.matching import COLORS
from knockbridge.harness.screens.screen import Screen


def report(comparison: Comparison) -> str:
    """With terminal colours, which `click.echo` drops where they do not belong."""
    left, right = comparison.sides
    agreed = f"{comparison.agreed:,} screen{'s' * (comparison.agreed != 1)} agreed"
    if not (comparison.differs or comparison.failed):
        return f"{agreed} between {left.setup} and {right.setup}"
    lines = [f"{agreed}, then {'a difference' if comparison.differs else 'a failure'} {comparison.moment}"]
    lines += _side_by_side(comparison)
    if cells := comparison.cells:
        count = "1 cell differs," if len(cells) == 1 else f"{len(cells)} cells differ, the first"
        row, column = divmod(cells[0], left.screen.columns)
        shown = " | ".join(_cell(side.screen, cells[0]) for side in comparison.sides)
        lines.append(f"{count} in row {row}, column {column}: {shown}")
    lines += comparison.remarks
    lines += [f"on {side.setup}: {side.failure}" for side in comparison.sides if side.failure]
    return "\n".join(lines)


def _side_by_side(comparison: Comparison) -> list[str]:
    first, second = (side.screen for side in comparison.sides)
    if first.size != second.size:
        return [f"{side.setup}\n{side.screen}" for side in comparison.sides]
    (rows, columns), edge = first.size, "─" * first.columns
    headings = zip_longest(*(wrap(side.setup, columns) for side in comparison.sides), fillvalue="")
    lines = [f"    {left:{columns}}     {right}".rstrip() for left, right in headings]
    lines.append(f"   ┌{edge}┐   ┌{edge}┐")
    differing = set(comparison.cells)
    texts = ["".join(side.screen.rows) for side in comparison.sides]
    for row in range(rows):
        cells = range(row * columns, (row + 1) * columns)
        left, right = (
            "".join(
                click.style(text[cell], fg="white", bg="red") if cell in differing else text[cell] for cell in cells
            )
            for text in texts
        )
        lines.append(f"{row:2} │{left}│ {' ' if differing.isdisjoint(cells) else '≠'} │{right}│")
    return [*lines, f"   └{edge}┘   └{edge}┘"]


def _cell(screen: Screen, cell: int) -> str:
    attributes = f" with attributes {screen.attributes[cell]}" if screen.attributes else ""
    return f"code ${screen.codes[cell]:02X} in {COLORS[screen.colors[cell]]}{attributes}"
