"""Runs public machine-code programs on Commodore's ROMs and on our firmware, and says which need the originals.

    cd tests && python -m surveys.machine_code CHECKOUTS ROMS [--list surveys/machine_code_aside.tsv] [--only TEXT]

The originals are a black box: the survey notes where code in RAM enters them and which of their bytes it reads.
"""

import argparse
import shutil
import tempfile
import warnings
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image, ImageChops

from knockbridge.disk.errors import InputError
from knockbridge.emulator.roms import entry_points, find_roms, kept_bytes
from knockbridge.harness import C64, C128, Failure
from surveys.checkouts import Missing, read_list

SECONDS = 40
PRESSES = {10: "space", 15: "fire", 20: "space", 25: "fire", 30: "space", 35: "fire"}  # by second
SECONDS_A_LOOK = 4
# Two runs agree if most of their pictures are equal but for a blinking cursor.
CURSOR_PIXELS, EQUAL_LOOKS = 64, 0.75
SYSTEMS_OWN_CODE = {"c64": range(0x54, 0x8B), "c128": {0x56, *range(0x02A2, 0x02FC), *range(0x0380, 0x0400)}}  # in RAM
JSR, RTS = 0x20, 0x60
END_OF_SYS = 0xE147  # where the C64's SYS returns to, without a JSR before it
MONITOR_HEADING = "PC  SR AC XR YR SP"
SAME, MOVES, DIFFERS, STOPS, NOT_ON_ORIGINALS = "same", "moves", "differs", "stops", "fails on the originals"


@dataclass
class Run:
    stop: str = ""
    pictures: list = field(default_factory=list)
    entries: set[int] = field(default_factory=set)
    reads: set[int] = field(default_factory=set)


def run(listed, file, roms, delay=0.0, listening=False):
    result = Run()
    with {"c64": C64, "c128": C128}[listed.columns["machine"]](roms=roms) as commodore:
        try:
            commodore.type("{clr}")  # the banners differ
            if name := listed.columns["file"]:
                commodore.insert(file)
            if listening:
                listen(commodore._backend.machine, result)
            commodore.run(name or file, wait=False)
            commodore.advance(delay)
            for second in range(SECONDS):
                _play_a_second(commodore, PRESSES.get(second))
                if (second + 1) % SECONDS_A_LOOK == 0:
                    result.pictures.append(commodore._backend.picture().convert("L"))
            if MONITOR_HEADING in commodore.screen.text.upper():
                result.stop = "a BRK started the C128's monitor"
        except (Failure, InputError) as failure:
            result.stop = str(getattr(failure, "summary", failure)).splitlines()[0]
    return result


def listen(machine, result):
    systems_own, peek = SYSTEMS_OWN_CODE[machine.model.name], machine.board.peek

    def note_entry(origin, target):
        if origin not in systems_own and (peek(origin), peek(target - 3)) != (RTS, JSR) and target != END_OF_SYS:
            result.entries.add(target)

    machine.follow_rom_use(note_entry, lambda _reader, address: result.reads.add(address))


def _play_a_second(commodore, press):
    if press == "space":
        with commodore.hold("space"):
            commodore.advance(0.2)
    elif press == "fire":
        # On the C128's ROMs, fire in port 1 types MONITOR.
        with ExitStack() as held:
            for port in (2,) if isinstance(commodore, C128) else (1, 2):
                held.enter_context(commodore.hold(joystick="fire", port=port))
            commodore.advance(0.2)
    commodore.advance(0.8 if press else 1)


def agreement(first, second):
    """The share of the pictures in which two runs are equal."""
    equal = [
        sum(ImageChops.difference(one, other).histogram()[1:]) <= CURSOR_PIXELS
        for one, other in zip(first.pictures, second.pictures, strict=True)
    ]
    return sum(equal) / len(equal)


def judge(listed, file, roms):
    """The verdict, and the runs on the originals and on our firmware."""
    original = run(listed, file, roms, listening=True)
    if original.stop:
        return NOT_ON_ORIGINALS, original, original
    ours = run(listed, file, "ours")
    if ours.stop:
        return STOPS, original, ours
    if agreement(original, ours) >= EQUAL_LOOKS:
        return SAME, original, ours
    # A program that differs from itself when all is done a moment later cannot be judged by equal pictures.
    later = run(listed, file, roms, delay=0.14)
    return MOVES if later.stop or agreement(original, later) < EQUAL_LOOKS else DIFFERS, original, ours


def with_our_font(roms, folder):
    """A copy of the ROMs whose pictures can be compared with ours."""
    for machine in ("c64", "c128"):
        files = [*find_roms(machine, roms).files[:-1], find_roms(machine, "ours").files[-1]]
        (folder / machine).mkdir()
        for part, file in zip(find_roms(machine, "ours").files, files, strict=True):
            shutil.copy(file, folder / machine / part.name.removeprefix(f"{machine}-"))
    return folder


def side_by_side(*runs):
    """One row of pictures for each run."""
    width, height = runs[0].pictures[0].size
    sheet = Image.new("L", (width * len(runs[0].pictures), height * len(runs)))
    for row, each in enumerate(runs):
        for column, picture in enumerate(each.pictures):
            sheet.paste(picture, (column * width, row * height))
    return sheet


def report_addresses(title, users):
    print(f"\n{title}")
    for (machine, address), authors in sorted(users.items()):
        print(f"{machine} ${address:04X}  {', '.join(sorted(authors))}")


def survey(programs, checkouts, roms, scratch, pictures):
    verdicts, entered, read = Counter(), defaultdict(set), defaultdict(set)
    for number, listed in enumerate(programs):
        machine, author = listed.columns["machine"], listed.repo.split("/")[0]
        try:
            verdict, original, ours = judge(listed, listed.copy_into(scratch, checkouts), roms)
        except Missing as missing:
            verdict, original, ours = "missing", Run(), Run(str(missing))
        verdicts[verdict] += 1
        print(f"{number}\t{verdict}\t{listed} {listed.columns['file']}\t{ours.stop}", flush=True)
        for address in original.entries - entry_points(machine):
            entered[machine, address].add(author)
        unkept = original.reads - kept_bytes(machine)
        for address in unkept - {address + 1 for address in unkept}:
            read[machine, address].add(author)
        if pictures and verdict in (MOVES, DIFFERS):
            side_by_side(original, ours).save(pictures / f"{number}.png")
    report_addresses("Entered, and not offered:", entered)
    report_addresses("Read from here on, and not kept:", read)
    print("", *(f"{count:5} {verdict}" for verdict, count in verdicts.most_common()), sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkouts", help="the folder that holds OWNER/NAME for each repository")
    parser.add_argument("roms", help="the folder of Commodore's ROMs")
    parser.add_argument("--list", default=Path(__file__).with_suffix(".tsv"))
    parser.add_argument("--only", default="", help="a part of a repository's name or a path")
    parser.add_argument("--pictures", type=Path, help="a folder for the pictures of the runs that do not agree")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    programs = [listed for listed in read_list(options.list) if options.only in str(listed)]
    with tempfile.TemporaryDirectory() as name:
        survey(programs, options.checkouts, with_our_font(options.roms, Path(name)), name, options.pictures)


if __name__ == "__main__":
    main()
