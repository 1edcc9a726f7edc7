"""Many games, on one core or several, with the same results either way."""

import multiprocessing
import os
import signal
import threading
from collections import Counter, deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from multiprocessing.process import BaseProcess

from knockbridge.harness.check.games import game_named
from knockbridge.harness.check.loop import Outcome, Setup, check_game

_QUEUED_PER_JOB = 4


@dataclass
class Summary:
    games: int = 0
    hands: int = 0
    screens: int = 0
    mismatches: int = 0
    seconds: float = 0
    met: Counter[str] = field(default_factory=Counter)
    ran_on: str = ""

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.hands += outcome.hands
        self.screens += outcome.screens
        self.mismatches += outcome.mismatch is not None
        self.seconds += outcome.seconds
        self.met += outcome.met
        self.ran_on = outcome.ran_on


def outcomes(name: str, setup: Setup, games: int, seed: int, jobs: int) -> Generator[Outcome, None, None]:
    """In the order of the games' numbers. Only a few are under way at a time, so memory stays level."""
    if min(jobs, games) == 1:
        yield from (_check(name, setup, seed, number) for number in range(games))
        return
    under_way: deque[Future[Outcome]] = deque()
    with _workers(min(jobs, games)) as pool:
        for number in range(games):
            under_way.append(pool.submit(_check, name, setup, seed, number))
            if len(under_way) >= _QUEUED_PER_JOB * jobs:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()


@contextmanager
def _workers(count: int) -> Iterator[ProcessPoolExecutor]:
    """Workers that end at once, in the middle of a game, when this process is done with them or is killed."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(count, initializer=_follow_the_parent) as pool:
        try:
            yield pool
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


def _follow_the_parent() -> None:
    def end_with(parent: BaseProcess) -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=end_with, args=[multiprocessing.parent_process()], daemon=True).start()


def _check(name: str, setup: Setup, seed: int, number: int) -> Outcome:
    return check_game(game_named(name), setup, seed, number)
