"""Do public disks with fast loaders load on our machine, with no ROM of Commodore's, as on x64sc with all of them?

    cd tests && python -m surveys.loaders CHECKOUTS ROMS [--only TEXT] [--pictures DIR]

x64sc runs each disk for its listed seconds, by when it shows something that the loader has brought, and gives a few
frames. The two runs are not in step, so each is looked for among all of ours, pixel for pixel. A frame counts only if
it is not blank, and if ours shows it after the drive has begun to run the program's code. Our machine runs twice: with
drive="auto", and with drive="1541". The list's presses, such as `space return*20`, begin after 15 seconds.
"""

import shutil
import tempfile
import warnings
from pathlib import Path

import click
from PIL import Image

from knockbridge.emulator.roms import drive_roms, find_roms
from knockbridge.harness import C64, Failure, InputError
from knockbridge.harness.driver.commodore import driver_of
from surveys.checkouts import Missing, read_list
from surveys.frames import differing_rows
from surveys.machine_code import with_our_font

SAMPLES, SAMPLE_SECONDS = 4, 0.5
FRAMES_A_SECOND = 50
PRESS_AFTER, PRESS_SECONDS = 15, 0.1
SPARE_SECONDS = 20  # by which our run may be the later one
DRIVES = ("auto", "1541")


def started(listed, disk, **settings):
    c64 = C64(disk, time_limit=600, **settings)
    c64.run("*", wait=False)
    if presses := listed.columns["presses"].split():
        c64.advance(PRESS_AFTER)
    for name, _, count in (each.partition("*") for each in presses):
        for _ in range(int(count or 1)):
            press(c64, name)
    return c64


def press(c64, name):
    with c64.hold(joystick=name.removeprefix("joystick-")) if name.startswith("joystick-") else c64.hold(name):
        c64.advance(PRESS_SECONDS)
    c64.advance(PRESS_SECONDS)


def pictures_of_vice(listed, disk, roms):
    with started(listed, disk, roms=roms, backend="vice", drive="1541") as c64:
        c64.advance(int(listed.columns["seconds"]))
        return [c64.advance(SAMPLE_SECONDS) or driver_of(c64).backend.picture() for _ in range(SAMPLES)]


def our_pictures(listed, disk, drive):
    """Each frame, from when the drive has run code."""
    with started(listed, disk, roms="ours", backend="fast", drive=drive) as c64:
        backend, has_run_code = driver_of(c64).backend, False
        for _ in range((int(listed.columns["seconds"]) + SPARE_SECONDS) * FRAMES_A_SECOND):
            c64.frames(1)
            has_run_code |= any(real.hardware.runs_program for real in backend.machine.drives.real.values())
            if has_run_code:
                yield backend.picture()


def nearest_pair(ours, theirs):
    """How many rows differ, and the two pictures."""
    wanted, best = [(picture.tobytes(), picture) for picture in theirs], None
    for picture in ours:
        pixels = picture.tobytes()
        for other_pixels, other in wanted:
            rows = differing_rows(pixels, other_pixels)
            if best is None or rows < best[0]:
                best = rows, picture, other
        if best[0] == 0:
            break
    return best


def verdicts(listed, disk, roms, pictures, number):
    theirs = [each for each in pictures_of_vice(listed, disk, roms) if len(each.getcolors()) > 1]
    if not theirs:
        return ["not compared: x64sc shows a blank picture"]
    return [
        verdict(our_pictures(listed, disk, drive), theirs, pictures and pictures / f"{number}-{drive}.png")
        for drive in DRIVES
    ]


def verdict(ours, theirs, picture_path):
    try:
        best = nearest_pair(ours, theirs)
    except Failure as failure:
        return f"stops: {str(failure).splitlines()[0]}"
    if best is None:
        return "differs: the drive runs no code"
    rows, *pair = best
    if picture_path:
        sheet = Image.new("RGB", (2 * pair[0].width, pair[0].height))
        for place, picture in enumerate(pair):
            sheet.paste(picture.convert("RGB"), (place * picture.width, 0))
        sheet.save(picture_path)
    return f"differs, at best in {rows} rows" if rows else "equal"


@click.command(help=__doc__)
@click.argument("checkouts", type=click.Path(exists=True))
@click.argument("roms", type=click.Path(exists=True))
@click.option("--list", "disks", default=Path(__file__).with_suffix(".tsv"))
@click.option("--only", default="", help="Only disks with this in their name or their loader's.")
@click.option("--pictures", type=click.Path(exists=True, path_type=Path), help="A folder for ours beside VICE's.")
def main(checkouts, roms, disks, only, pictures):
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as name:
        originals = with_our_font(roms, Path(name))
        (originals / "drives").mkdir()
        shutil.copy(drive_roms(find_roms("c64", roms))["d64"], originals / "drives")
        for number, listed in enumerate(read_list(disks)):
            title = f"{listed.columns['loader']}\t{listed}"
            if only not in title:
                continue
            try:
                disk = listed.copy_into(name, checkouts)
                result = "\t".join(verdicts(listed, disk, originals, pictures, number))
            except (Failure, InputError, Missing) as error:
                result = f"not compared: {str(error).splitlines()[0]}"
            click.echo(f"{number}\t{title}\t{result}")


if __name__ == "__main__":
    main()
