"""Does each listed C64 program show, on our machine, a frame that x64sc shows, pixel for pixel?

    cd tests && python -m surveys.frames LIST CHECKOUTS ROMS

Loading takes no time on our machine, so the two runs are not in step. x64sc gives a few frames from late in its run,
and each is looked for among all of ours.
"""

import tempfile
from pathlib import Path

import click

from knockbridge.harness import C64, Failure, InputError
from surveys.checkouts import Missing, read_list

SECONDS = 10
SAMPLES, SAMPLE_SECONDS = 3, 0.5
OUR_FRAMES = 3000


def started(path, roms, backend, video):
    on_disk = path.suffix.lower() == ".d64"
    c64 = C64(path if on_disk else None, roms=roms, backend=backend, video=video, time_limit=600)
    c64.run("*" if on_disk else path, wait=False)
    return c64


def pixels(c64):
    return c64._backend.picture().tobytes()


def frames_of_vice(path, roms, video):
    with started(path, roms, "vice", video) as c64:
        c64.advance(SECONDS)
        return [c64.advance(SAMPLE_SECONDS) or pixels(c64) for _ in range(SAMPLES)]


def verdict(path, roms, video):
    wanted, nearest = frames_of_vice(path, roms, video), None
    with started(path, roms, "fast", video) as c64:
        for _ in range(OUR_FRAMES):
            c64._backend.run_frames(1)
            ours = pixels(c64)
            if ours in wanted:
                return f"equal, with {len(set(ours))} colours"
            wrong_rows = min(differing_rows(ours, theirs) for theirs in wanted)
            nearest = min(nearest or wrong_rows, wrong_rows)
    return f"differs, at best in {nearest} rows"


def differing_rows(ours, theirs):
    return sum(ours[at : at + 384] != theirs[at : at + 384] for at in range(0, len(ours), 384))


@click.command(help=__doc__)
@click.argument("programs", type=click.Path(exists=True))
@click.argument("checkouts", type=click.Path(exists=True))
@click.argument("roms")
@click.option("--only", default="", help="Only programs with this in their name.")
def main(programs, checkouts, roms, only):
    for listed in read_list(programs):
        if only not in str(listed) or not listed.path.lower().endswith((".prg", ".d64")):
            continue
        video = "ntsc" if "NTSC" in listed.path else "pal"
        with tempfile.TemporaryDirectory() as folder:
            try:
                result = verdict(listed.copy_into(Path(folder), checkouts), roms, video)
            except (Failure, InputError, Missing) as error:
                result = f"not compared: {str(error).splitlines()[0]}"
        click.echo(f"{listed}: {result}")


if __name__ == "__main__":
    main()
