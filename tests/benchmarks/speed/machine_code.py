"""Machine code that races the beam or rewrites itself, once it is running."""

import os
from pathlib import Path
from statistics import median
from unittest import mock

from benchmarks.speed.measure import cpu_seconds, figure, run, table, with_spread
from benchmarks.speed.programs import roms_of, vice_command
from knockbridge.emulator.timing import PAL
from knockbridge.harness import C64

SOURCES = sorted(Path(__file__).with_name("workloads").glob("*.s"))
START_SECONDS, SECONDS = 5, 40
VICE_REACHED_ITS_LIMIT = 1


def build(source, folder):
    program = folder / f"{source.stem}.prg"
    run("ca65", source, "-o", program.with_suffix(".o"))
    run("ld65", "-t", "none", "-D", "__STACKSTART__=65535", program.with_suffix(".o"), "-o", program)
    return program


def ours(program, interpret):
    with mock.patch.dict(os.environ, KNOCKBRIDGE_INTERPRET=interpret):
        c64 = C64(backend="fast", roms=roms_of("c64").folder or "ours")
    with c64:
        c64.run(program, wait=False)
        c64.advance(1)
        return cpu_seconds(lambda: (c64.advance(SECONDS), c64.screenshot(program.with_suffix(".png"))))


def on_vice(name, program):
    def until(seconds):
        limit = ("-limitcycles", seconds * PAL.cycles_per_second)
        return run(*vice_command(name, "c64"), *limit, program, statuses=(VICE_REACHED_ITS_LIMIT,)).cpu

    return until(START_SECONDS + SECONDS) - until(START_SECONDS)


def compare(programs, rounds):
    """For each program, each contender's CPU seconds in each round."""
    contenders = {
        "fast": lambda program: ours(program, ""),
        "interpreter": lambda program: ours(program, "1"),
        "x64sc": lambda program: on_vice("x64sc", program),
        "x64": lambda program: on_vice("x64", program),
    }
    for program in programs:
        results = [{name: measure(program) for name, measure in contenders.items()} for _ in range(rounds)]
        yield program, {name: [result[name] for result in results] for name in contenders}


def report(folder, rounds):
    rows = []
    for program, seconds in compare([build(source, folder) for source in SOURCES], rounds):
        ratios = (figure(median(seconds["x64sc"]) / median(seconds[name])) for name in ("fast", "interpreter"))
        rows.append([program.stem.replace("_", " "), *map(with_spread, seconds.values()), *ratios])
    yield "### Machine code"
    yield f"CPU seconds for {SECONDS} emulated seconds, once the program runs. Ours include one picture."
    yield table(["", "fast", "interpreter", "x64sc", "x64", "x64sc / fast", "x64sc / interpreter"], rows)
