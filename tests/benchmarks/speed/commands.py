"""Whole commands: a one-line run and checked games. Another release can run beside, as only commands are used."""

import re
from typing import NamedTuple

from benchmarks.speed.measure import KNOCKBRIDGE, figure, run, table, with_spread
from knockbridge.harness.check.games import NAMES

# A start is short, and its noise large.
STARTS_IN_A_ROUND = 9
GAMES = 21
OURS = ("--backend", "fast", "--roms", "ours")


class Check(NamedTuple):
    cpu: float
    screens: int
    emulated_seconds: int


def check(command, game, games):
    ran = run(command, "check", "--game", game, "--games", games, "--jobs", 1, "--seed", 1, *OURS)
    screens, minutes = (
        int(re.search(rf"([\d,]+) {what}", ran.output)[1].replace(",", "")) for what in ("screens", "emulated minute")
    )
    return Check(ran.cpu, screens, 60 * minutes)


def check_row(firsts, wholes):
    """A further game costs what a check of many takes beyond a check of one."""
    further = [(whole.cpu - first.cpu) / (GAMES - 1) for first, whole in zip(firsts, wholes, strict=True)]
    seconds = (wholes[0].emulated_seconds - firsts[0].emulated_seconds) / (GAMES - 1)
    screens = (wholes[0].screens - firsts[0].screens) / (GAMES - 1)
    return [with_spread(first.cpu for first in firsts), with_spread(further), figure(seconds), figure(screens)]


def in_turns(commands, rounds, measure):
    """For each command, a result from each round."""
    return zip(*([measure(command) for command in commands] for _ in range(rounds)), strict=True)


def one_line_rows(folder, commands, rounds):
    program = folder / "one-line.bas"
    program.write_text('10 print "hello"\n')
    runs = in_turns(commands.values(), rounds * STARTS_IN_A_ROUND, lambda command: run(command, "run", program, *OURS))
    for title, results in zip(commands, runs, strict=True):
        yield [title, with_spread(ran.cpu for ran in results)]


def check_rows(game, commands, rounds):
    pairs = in_turns(commands.values(), rounds, lambda command: (check(command, game, 1), check(command, game, GAMES)))
    for title, results in zip(commands, pairs, strict=True):
        yield [f"{game}, {title}", *check_row(*zip(*results, strict=True))]


def report(folder, rounds, release):
    commands = {"this version": KNOCKBRIDGE} | ({"the other release": release} if release else {})
    yield "### A one-line run"
    yield table(["", "CPU seconds"], one_line_rows(folder, commands, rounds))
    yield "### Checked games"
    heads = ["", "CPU seconds, a check of one game", "CPU seconds, each further game", "Emulated seconds", "Screens"]
    yield table(heads, [row for game in NAMES for row in check_rows(game, commands, rounds)])
