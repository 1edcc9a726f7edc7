"""What coverage counts. These are plain values, so that they pass between processes."""

Tally = list[int]  # runs, cycles
# For each file and line. An entry without lines, whose name ends in one of the marks, is for machine code.
Counts = dict[str, dict[int, Tally]]

UNMEASURED = " (machine code)"
IN_DATA = " (machine code in DATA)"  # its source is BASIC's, so it does not put the figures in doubt


def merge(into: Counts, more: Counts) -> None:
    for file, lines in more.items():
        known = into.setdefault(file, {})
        for line, (runs, cycles) in lines.items():
            tally = known.setdefault(line, [0, 0])
            tally[0] += runs
            tally[1] += cycles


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
