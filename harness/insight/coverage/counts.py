"""What coverage counts. These are plain values, so that they pass between processes."""

from typing import NamedTuple, TypeVar

Tally = list[int]  # runs, cycles
# For each file and line. An entry without lines, whose name ends in one of the marks, is for machine code.
Counts = dict[str, dict[int, Tally]]
# For each source of machine code, and there for each line and offset in it: how often a branch was taken, and was not.
Branches = dict[str, dict[tuple[int, int], list[int]]]
Chain = tuple[str, ...]  # of routines that called each other, the outermost first
Chains = dict[Chain, Tally]  # the calls of its last routine, and that one's own cycles

_Key = TypeVar("_Key")

UNMEASURED = " (machine code)"
IN_DATA = " (machine code in DATA)"  # its source is BASIC's, so it does not put the figures in doubt


class Routine(NamedTuple):
    calls: int
    own: int  # cycles
    total: int  # with those of the routines that it calls


def merge(into: dict[str, dict[_Key, Tally]], more: dict[str, dict[_Key, Tally]]) -> None:
    for file, tallies in more.items():
        add_up(into.setdefault(file, {}), tallies)


def add_up(into: dict[_Key, Tally], more: dict[_Key, Tally]) -> None:
    for key, (first, second) in more.items():
        tally = into.setdefault(key, [0, 0])
        tally[0] += first
        tally[1] += second


def program_of(entry: str) -> str:
    """The entry's name without its mark."""
    return entry.removesuffix(UNMEASURED).removesuffix(IN_DATA)


def unmeasured(counts: Counts) -> list[str]:
    """The programs of which the lines are only a part, or no part at all."""
    return sorted(program_of(entry) for entry in counts if entry.endswith(UNMEASURED))


def percent_covered(counts: Counts) -> float:
    """0 if there is unmeasured code, as that may be any share of the whole."""
    runs = [runs for lines in counts.values() for runs, _ in lines.values()]
    return 100 * sum(map(bool, runs)) / len(runs) if runs and not unmeasured(counts) else 0
