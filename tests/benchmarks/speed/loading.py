"""Fast loaders at work, beside x64sc with its true drive.

Both are handed the disk's first program without loading it, so that they are at the same point at the same time.
"""

import warnings
from pathlib import Path
from statistics import median

from benchmarks.speed.measure import cpu_seconds, figure, run, table, with_spread
from benchmarks.speed.programs import roms_of, vice_command
from knockbridge.disk import Image
from knockbridge.emulator.roms import drive_firmware, drive_roms
from knockbridge.emulator.timing import PAL
from knockbridge.harness import C64
from support.firmware import two_bit_loader
from surveys.checkouts import read_list

LIST = Path(__file__).with_name("loaders.tsv")
VICE_START_SECONDS = 3  # until it has booted and runs the program
VICE_REACHED_ITS_LIMIT = 1


def ours(disk, program, start, seconds):
    roms = roms_of("c64").folder or "ours"
    with warnings.catch_warnings(action="ignore"), C64(disk, backend="fast", roms=roms) as c64:
        c64.run(program, wait=False)
        c64.advance(start)
        return cpu_seconds(lambda: c64.advance(seconds))


def on_vice(disk, program, start, seconds):
    rom = drive_roms(roms_of("c64")).get("d64")
    if rom is None:
        rom = disk.with_name("1541.bin")
        rom.write_bytes(drive_firmware())
    drive = "-drive8type", "1541", "-dos1541", rom, "-drive8truedrive", "-8", disk

    def until(time):
        limit = "-limitcycles", (VICE_START_SECONDS + time) * PAL.cycles_per_second
        return run(*vice_command("x64sc", "c64"), *drive, *limit, program, statuses=(VICE_REACHED_ITS_LIMIT,)).cpu

    return until(start + seconds) - until(start)


def disks(folder, checkouts):
    """Each with its loader's name, the second from which that is at work, and for how long."""
    own = folder / "two-bit.d64"
    two_bit_loader.disk(two_bit_loader.build(folder), bytes(range(256)) * 96).save(own)
    yield "Our own two-bit loader", own, 2, 8
    if checkouts:
        for listed in read_list(LIST):
            times = int(listed.columns["start"]), int(listed.columns["seconds"])
            yield listed.columns["loader"], listed.copy_into(folder, checkouts), *times


def report(folder, rounds, checkouts):
    rows, program = [], folder / "first.prg"
    for name, disk, *times in disks(folder, checkouts):
        image = Image.open(disk)
        program.write_bytes(image.read(image.first_program()))
        pairs = [(ours(disk, program, *times), on_vice(disk, program, *times)) for _ in range(rounds)]
        fast, x64sc = zip(*pairs, strict=True)
        rows.append([name, times[1], with_spread(fast), with_spread(x64sc), figure(median(x64sc) / median(fast))])
    yield "### Loading"
    yield "CPU seconds for some emulated seconds in which a fast loader is at work."
    yield table(["", "emulated seconds", "fast", "x64sc", "x64sc / fast"], rows)
