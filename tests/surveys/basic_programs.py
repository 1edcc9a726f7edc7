"""Runs public BASIC listings on Commodore's ROMs and on our firmware, and compares what they show.

    cd tests && python -m surveys.basic_programs CHECKOUTS ROMS [--only TEXT]

The list holds each distinct `.bas` file of its repositories, but for two folders that are for other BASICs. No key is
pressed, so a run ends where the program first waits for input.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from knockbridge.disk import InputError
from knockbridge.harness import C64
from knockbridge.harness.compare import moves
from knockbridge.harness.compare.lockstep import compare_moves
from knockbridge.harness.programs import finding
from surveys.checkouts import Missing, read_list

SECONDS = 120
DELAY = 0.37  # seconds before RUN, which changes what a program draws from the clock
VERDICTS = MISSING, REFUSED, ENDLESS, RANDOM, SAME, SAME_ERROR, DIFFERS = (
    "missing from the checkouts",
    "refused as a listing",
    "still busy or halted on the originals",
    "differs between two runs on the originals",
    "same",
    "same, ending in a BASIC error",
    "differs",
)


def compare(found, roms, other_roms, delay=0):
    with C64(roms=roms, allow_errors=True) as left, C64(roms=other_roms, allow_errors=True) as right:
        right.advance(delay)
        return compare_moves(left, right, moves.of_program(found, (), SECONDS)), left._driver.first_error


def judge(file, roms):
    """The verdict, and what more there is to say."""
    try:
        found = finding.in_file(file, "c64")
        again, _ = compare(found, roms, roms, DELAY)
    except InputError as error:
        return REFUSED, str(error).removeprefix(str(file)).lstrip(": ")
    if again.failed:
        return ENDLESS, ""
    if again.differs:
        return RANDOM, ""
    comparison, error = compare(found, roms, "ours")
    if comparison.failed:
        return DIFFERS, "".join(side.failure or "" for side in comparison.sides).splitlines()[0]
    if comparison.differs:
        return DIFFERS, describe(comparison)
    return SAME_ERROR if error else SAME, ""


def describe(comparison):
    if not comparison.cells:
        return "; ".join(comparison.remarks)
    row = comparison.cells[0] // 40
    return " | ".join(side.screen.rows[row].strip() for side in comparison.sides)


def survey(programs, checkouts, roms):
    for listed in programs:
        with tempfile.TemporaryDirectory() as folder:
            try:
                yield listed, *judge(listed.copy_into(folder, checkouts), roms)
            except Missing as missing:
                yield listed, MISSING, str(missing)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkouts", type=Path, help="holds OWNER/NAME for each repository")
    parser.add_argument("roms", type=Path, help="Commodore's ROMs, laid out as in VICE")
    parser.add_argument("--only", default="", help="just the programs whose repository or path holds this")
    arguments = parser.parse_args()
    programs = [each for each in read_list(Path(__file__).with_suffix(".tsv")) if arguments.only in str(each)]
    totals = Counter()
    for listed, verdict, remark in survey(programs, arguments.checkouts, arguments.roms):
        totals[verdict] += 1
        print(verdict, listed, remark, sep="\t", flush=True)
    print(f"\n{len(programs):5} listed", *(f"{totals[verdict]:5} {verdict}" for verdict in VERDICTS), sep="\n")
    raise SystemExit(bool(totals[MISSING]))


if __name__ == "__main__":
    main()
