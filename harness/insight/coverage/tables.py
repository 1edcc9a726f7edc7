"""Coverage and the cycle profile, for the terminal."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from knockbridge.disk.errors import one_line
from knockbridge.harness.insight.coverage.counts import (
    Branches,
    Chains,
    Counts,
    Tally,
    percent_covered,
    program_of,
    unmeasured,
)
from knockbridge.harness.insight.coverage.listings import Listing, Listings, listing_for

_PROFILE_LINES = 15


def coverage_table(counts: Counts, branches: Branches, listings: Listings) -> str:
    if not counts:
        return "no BASIC program ran"
    rows = [("source" if branches else "BASIC source", "lines", "run", "cover", "branches", "not run")]
    for name in sorted(set(map(program_of, counts))):
        own = {entry: lines for entry, lines in counts.items() if program_of(entry) == name}
        lines = counts.get(name, {})
        missing = _missing(lines, listing_for(name, [*lines], listings))
        rows.append((one_line(shown(name)), *_figures(own), _ways_gone(branches.get(name, {}).values()), missing))
    rows.append(
        ("total", *_figures(counts), _ways_gone(each for own in branches.values() for each in own.values()), "")
    )
    width = max(len(row[0]) for row in rows)
    table = []
    for name, count, run, share, ways, missing in rows:
        branch_column = f"{ways:>9}  " if branches else ""
        table.append(f"{name:{width}}  {count:>5}  {run:>5}  {share:>5}  {branch_column}{missing}".rstrip())
    notes = [f"not measured: {one_line(shown(entry))}" for entry in sorted(counts) if entry != program_of(entry)]
    return "\n".join(table + notes)


def _figures(counts: Counts) -> tuple[str, str, str]:
    runs = [runs for lines in counts.values() for runs, _ in lines.values()]
    share = "?" if unmeasured(counts) else f"{int(percent_covered(counts))}%"
    return str(len(runs)), str(sum(map(bool, runs))), share


def _ways_gone(branches: Iterable[list[int]]) -> str:
    """Each branch has two ways."""
    ways = [times > 0 for outcomes in branches for times in outcomes]
    return f"{sum(ways)}/{len(ways)}" if ways else ""


def _missing(lines: dict[int, Tally], listing: Listing) -> str:
    has_run = {listing.number(line): runs > 0 for line, (runs, _) in lines.items()}
    groups = [list(group) for ran, group in groupby(sorted(has_run), has_run.get) if not ran]
    return ", ".join(str(group[0]) if len(group) == 1 else f"{group[0]}-{group[-1]}" for group in groups)


def profile_table(counts: Counts, listings: Listings) -> str:
    spent = [(cycles, runs, file, line) for file, lines in counts.items() for line, (runs, cycles) in lines.items()]
    total = sum(cycles for cycles, *_ in spent)
    rows = [f"{'cycles':>13}  share  {'runs':>9}  line"]
    for cycles, runs, file, line in sorted(spent, reverse=True)[:_PROFILE_LINES]:
        if cycles:
            place = one_line(f"{shown(file)}:{line}  {listing_for(file, [line], listings).line(line)[:70]}")
            rows.append(f"{cycles:13,}  {cycles / total:5.0%}  {runs:9,}  {place}".rstrip())
    return "\n".join(rows)


def cycles_by_line(counts: Counts) -> Chains:
    """Each BASIC line that took time, as if its file had called it."""
    return {
        (shown(file), f"{shown(file)}:{line}"): tally
        for file in counts
        for line, tally in counts[file].items()
        if tally[1]
    }


def shown(file: str) -> str:
    return Path(file).relative_to(Path.cwd()).as_posix() if Path(file).is_relative_to(Path.cwd()) else file
