"""One go at a program from start to end: a window or else the terminal, the ways to end, and the recording."""

import os
import random
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from knockbridge.disk.errors import InputError, printable
from knockbridge.harness.driver import launching
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.failures import MachineHalted
from knockbridge.harness.play.front_end import FrontEnd, NoFrontEnd
from knockbridge.harness.play.live_sound import LiveSound, Speaker
from knockbridge.harness.play.pacer import Pacer, PlayOptions
from knockbridge.harness.play.recording.log import Log
from knockbridge.harness.play.recording.recorder import Recorder
from knockbridge.harness.play.terminal import open_terminal
from knockbridge.harness.play.window import open_speaker, open_window
from knockbridge.harness.programs.finding import Found

_LEAD_IN_FRAMES = range(1, 1500)
_LONGEST_LEAD_IN = 0.1  # of the host's seconds
_ENDING_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]


def play_program(
    machine: Commodore, found: Found, play_options: PlayOptions, terminal_only: bool, recorder: Recorder | None
) -> int:
    """Returns the exit status. A halt is reported and not raised, so that what was written to a disk is kept."""
    driver, halt = driver_of(machine), None
    with driver.step(f'start "{found.label}"'):
        lead_in = _wait_a_random_time(driver)
        launching.start(driver, found)
    log = Log(machine, lead_in) if recorder else None
    pacer = Pacer(machine, play_options, log)
    try:
        with _ended_by_signals(pacer) as signals, driver.step("play"):
            with _front_end(printable(f"{found.label} - knockbridge"), terminal_only) as (front_end, speaker):
                sound = LiveSound(speaker, play_options.muted) if speaker and not driver.traits.is_slow else None
                pacer.play(front_end, sound)
            if recorder:
                pacer.finish()
    except MachineHalted as failure:
        halt = failure
        _tell(f"{found.label}: {halt.summary}\n{machine.screen}")
    if recorder and log:
        _tell(recorder.save(machine, log, halted=halt is not None))
    if machine.exit_status:
        _tell(f"{found.label}: the program exited with status {machine.exit_status}")
    return 128 + signals[0] if signals else machine.exit_status or int(halt is not None)


def _wait_a_random_time(driver: Driver) -> int:
    """A person never types RUN at the same time twice, and programs take their chance from that. Returns the frames."""
    frames, wanted, deadline = 0, random.choice(_LEAD_IN_FRAMES), time.monotonic() + _LONGEST_LEAD_IN
    while frames < wanted and time.monotonic() < deadline:
        driver.runner.run_frame()
        frames += 1
    return frames


def _tell(news: str) -> None:
    with suppress(OSError):  # the terminal has hung up
        os.write(2, f"{printable(news)}\n".encode(sys.stderr.encoding, "replace"))


@contextmanager
def _front_end(title: str, terminal_only: bool) -> Iterator[tuple[FrontEnd, Speaker | None]]:
    openers = {} if terminal_only else {"window": open_window(title)}
    reasons = []
    with ExitStack() as cleanup:
        for kind, opener in (openers | {"terminal": open_terminal(terminal_only)}).items():
            try:
                front_end = cleanup.enter_context(opener)
            except NoFrontEnd as reason:
                reasons.append(f"in a {kind} ({reason})")
            else:
                yield front_end, cleanup.enter_context(open_speaker()) if kind == "window" else None
                return
    raise InputError(f"cannot play {' or '.join(reasons)}; `knockbridge run` needs neither a window nor a terminal")


@contextmanager
def _ended_by_signals(pacer: Pacer) -> Iterator[list[int]]:
    """A signal only asks the pacer to end, so that the terminal is restored and the recording is saved."""
    received: list[int] = []

    def end(number: int, _: object) -> None:
        received.append(number)
        pacer.over = True

    before = {number: signal.signal(number, end) for number in _ENDING_SIGNALS}
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, signal.SIG_IGN if received and number != signal.SIGINT else handler)
