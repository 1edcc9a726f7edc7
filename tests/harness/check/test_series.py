"""Many games at once: the same results as from one process, and no worker left behind."""

import gc
import os
import random
import signal
import subprocess
import sys
import weakref
from pathlib import Path
from xml.etree import ElementTree

import pytest

from knockbridge.harness.check.games import NAMES, game_named
from knockbridge.harness.check.loop import Setup, check_with
from knockbridge.harness.check.series import outcomes
from support import ROOT, need_compiled_core, need_module
from support.processes import descendants, eventually, is_alive


@pytest.mark.parametrize("name", NAMES)
def test_a_referee_and_the_machine_that_it_holds_are_freed_without_the_collector(name):
    need_compiled_core()
    game = game_named(name)
    gc.disable()
    try:
        referee = game.referee(random.Random(5), 1)
        check_with(game, Setup(seconds=40), referee)
        referee = weakref.ref(referee)
        assert referee() is None
    finally:
        gc.enable()


def test_two_jobs_play_the_games_of_one_to_the_cycle():
    need_compiled_core()
    alone, together = (list(outcomes("ginny", Setup(seconds=90), 3, seed=5, jobs=jobs)) for jobs in (1, 2))
    assert together == alone
    assert len({outcome.seconds for outcome in alone}) == 3


@pytest.mark.slow
def test_the_soak_gives_the_same_results_on_xdists_workers(tmp_path):
    need_compiled_core()
    need_module("xdist")

    def results(*words):
        soak, report = Path(__file__).with_name("test_soak.py"), tmp_path / "junit.xml"
        command = [sys.executable, "-m", "pytest", soak, f"--junitxml={report}", "-ojunit_family=xunit1", *words]
        subprocess.run(command, cwd=ROOT, env=os.environ | {"KNOCKBRIDGE_SOAK_GAMES": "2"}, check=True)
        cases = ElementTree.parse(report).iter("testcase")
        return {case.get("name"): [figure.get("value") for figure in case.iter("property")] for case in cases}

    alone = results()
    assert len(alone) == 4 and all(alone.values())
    assert results("-n2") == alone


@pytest.mark.slow
@pytest.mark.parametrize("way", ["SIGINT", "SIGKILL"])
def test_the_workers_end_with_the_command(way):
    command = [sys.executable, "-m", "knockbridge.harness", "check", "--games=8", "--jobs=2", "--backend=py65"]
    hears_ctrl_c = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=hears_ctrl_c) as check:
        try:
            assert eventually(lambda: len(descendants(check.pid)) >= 2, seconds=90)
            workers = descendants(check.pid)
            check.send_signal(getattr(signal, way))
            assert eventually(lambda: not any(map(is_alive, [check.pid, *workers])))
        finally:
            check.kill()
