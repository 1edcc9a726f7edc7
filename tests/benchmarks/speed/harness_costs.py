"""What a test pays for: a machine, a snapshot, a key, coverage; and how much of a check is the harness's."""

import time
from unittest import mock

from benchmarks.speed.measure import cpu_seconds, table, with_spread
from benchmarks.speed.programs import PROGRAMS
from knockbridge.harness import C64, C128, Coverage
from knockbridge.harness.backends.cores import CoreBackend
from knockbridge.harness.check.games import NAMES
from knockbridge.harness.check.loop import Setup
from knockbridge.harness.check.series import outcomes

PROFILED_GAMES = 20
SIEVE = next(program for program in PROGRAMS if program.stem == "sieve").with_suffix(".bas")


def share_of_the_machine(game):
    """The percentage of a check that goes on running frames. The rest is the harness and the reference."""
    run_frames, seconds = CoreBackend.run_frames, []

    def timed(*arguments):
        start = time.perf_counter()
        ran = run_frames(*arguments)
        seconds.append(time.perf_counter() - start)
        return ran

    def check(games):
        start = time.perf_counter()
        list(outcomes(game, Setup(backend="fast", roms="ours"), games, seed=1, jobs=1))
        return time.perf_counter() - start

    check(1)  # builds the disk
    with mock.patch.object(CoreBackend, "run_frames", timed):
        whole = check(PROFILED_GAMES)
    return 100 * sum(seconds) / whole


def steps(folder):
    c64, polling = C64(), C64()
    polling.run('10 get a$: if a$="" then 10\n20 print a$;: goto 10\n')
    snapshot = c64.snapshot()
    return {
        "a fresh C64": C64,
        "a fresh C128": C128,
        "a snapshot": c64.snapshot,
        "restoring it": lambda: c64.restore(snapshot),
        "writing it to a file": lambda: snapshot.save(folder / "snapshot"),
        "a key and the wait, in the editor": lambda: c64.press("down"),
        "a key and the wait, in a GET loop": lambda: polling.press("a"),
        "reading the screen's text": lambda: c64.screen.text,
    }


def seconds_of_the_sieve(covered):
    with C64() as c64:
        if covered:
            Coverage().watch(c64)
        return cpu_seconds(lambda: c64.run(SIEVE))


def report(folder, rounds):
    yield "### Steps of a test"
    rows = []
    for title, step in steps(folder).items():
        step()
        rows.append([title, with_spread(cpu_seconds(step, 100) * 1000 for _ in range(rounds))])
    for title, covered in (("a run of sieve.bas", False), ("the same with coverage", True)):
        rows.append([title, with_spread(seconds_of_the_sieve(covered) * 1000 for _ in range(rounds))])
    yield table(["", "CPU milliseconds"], rows)

    yield "### Where a check's time goes"
    rows = [[game, with_spread((share_of_the_machine(game) for _ in range(rounds)), "%")] for game in NAMES]
    yield table(["", "In the machine"], rows)
