"""Machine code once it is running: tight loops on the chips, code that rewrites itself, and public games and demos."""

import os
from pathlib import Path
from statistics import median
from unittest import mock

import click

from benchmarks.speed.measure import cpu_seconds, figure, run, table, with_spread
from benchmarks.speed.programs import roms_of, vice_command
from knockbridge.emulator.timing import PAL
from knockbridge.harness import C64
from surveys.checkouts import Missing, read_list

SOURCES = sorted(Path(__file__).with_name("workloads").glob("*.s"))
PUBLIC_PROGRAMS = Path(__file__).with_name("public_programs.tsv")
START_SECONDS, SECONDS = 5, 40
SHORT_RUNS = 3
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
        c64.screenshot(program.with_suffix(".png"))  # loading Pillow belongs to the start
        c64.run(program, wait=False)
        c64.advance(2)  # VICE, too, is that far into the program at its START_SECONDS
        before = c64.cycles
        seconds = cpu_seconds(lambda: (c64.advance(SECONDS), c64.screenshot(program.with_suffix(".png"))))
        if c64.cycles - before < (SECONDS - 1) * PAL.cycles_per_second:
            raise click.ClickException(f"{program.name} ended early")
        return seconds


def on_vice(name, program):
    def until(seconds):
        limit = ("-limitcycles", seconds * PAL.cycles_per_second)
        return run(*vice_command(name, "c64"), *limit, program, statuses=(VICE_REACHED_ITS_LIMIT,)).cpu

    return until(START_SECONDS + SECONDS) - until(START_SECONDS)


def compare(programs, rounds):
    """For each program, each contender's CPU seconds in each round."""
    contenders = {
        "fast": lambda program: median(ours(program, "") for _ in range(SHORT_RUNS)),
        "interpreter": lambda program: ours(program, "1"),
        "x64sc": lambda program: on_vice("x64sc", program),
        "x64": lambda program: on_vice("x64", program),
    }
    for program in programs:
        results = [{name: measure(program) for name, measure in contenders.items()} for _ in range(rounds)]
        yield program, {name: [result[name] for result in results] for name in contenders}


def results(programs, rounds):
    """`programs` has the title of each."""
    rows, ratios = [], {"fast": [], "interpreter": []}
    for program, seconds in compare(programs, rounds):
        for name, found in ratios.items():
            found.append(median(seconds["x64sc"]) / median(seconds[name]))
        figures = (figure(found[-1]) for found in ratios.values())
        rows.append([programs[program], *map(with_spread, seconds.values()), *figures])
    for title, pick in (("**Median**", median), ("**Least**", min)):
        rows.append([title, "", "", "", "", *(figure(pick(found)) for found in ratios.values())])
    return table(["", "fast", "interpreter", "x64sc", "x64", "x64sc / fast", "x64sc / interpreter"], rows)


def public_programs(folder, checkouts):
    try:
        listed = read_list(PUBLIC_PROGRAMS)
        return {each.copy_into(folder, checkouts): f"{each.repo}: {Path(each.path).stem}" for each in listed}
    except Missing as error:
        raise click.ClickException(str(error)) from None


def report(folder, rounds, checkouts):
    public = public_programs(folder, checkouts) if checkouts else None
    yield "### Machine code"
    yield f"CPU seconds for {SECONDS} emulated seconds, once the program runs. Ours include one picture."
    yield results({build(source, folder): source.stem.replace("_", " ") for source in SOURCES}, rounds)
    yield "### Public games and demos"
    yield results(public, rounds) if public else "These need `--checkouts`."
