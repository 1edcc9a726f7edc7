"""Lets a program run to an address, for an instruction, or for whole frames."""

from typing import TYPE_CHECKING

from knockbridge.disk.errors import InputError
from knockbridge.harness.backends.debuggers.debugger import Hook, Role
from knockbridge.harness.debugging.cpu_report import cpu_report
from knockbridge.harness.debugging.places import Target
from knockbridge.harness.failures import Failure, TimeLimit

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver

_FRAMES_BETWEEN_LOOKS = 50


def run_until(driver: "Driver", goal: Target, seconds: float | None) -> None:
    """If it stands there already, until it comes by again."""
    backend, debugger = driver.backend, driver.backend.debugger
    seconds = driver.time_limit if seconds is None else seconds
    began = backend.cycles

    def stop() -> None:
        debugger.wants_stop = backend.cycles != began

    end = began + seconds * backend.timing.cycles_per_second
    driver.note_interruption(False)
    try:
        with debugger.hooked(goal.address, Hook(Role.STOP, stop, goal.is_own)):
            while not debugger.wants_stop:
                if backend.exit_status is not None:
                    fate = f"the program exited with status {backend.exit_status}"
                    raise driver.failure(Failure, f"{goal.label} was not reached: {fate}")
                if backend.cycles >= end:
                    raise _not_reached(driver, goal, seconds)
                frames = int(end - backend.cycles) // backend.timing.cycles_per_frame
                driver.runner.run_some(max(1, min(frames, _FRAMES_BETWEEN_LOOKS)))
                if not debugger.wants_stop:
                    driver.raise_any_error()
    finally:
        debugger.wants_stop = False
    driver.changed_at = backend.cycles


def _not_reached(driver: "Driver", goal: Target, seconds: float) -> TimeLimit:
    where = ": the program has ended" if driver.at_prompt() else cpu_report(driver)
    return driver.failure(TimeLimit, f"{goal.label} was not reached in {seconds:g} emulated seconds{where}")


def step(driver: "Driver") -> None:
    driver.note_interruption(False)
    if driver.backend.exit_status is None:
        driver.backend.debugger.step()
    driver.changed_at = driver.backend.cycles


def run_whole_frames(driver: "Driver", count: int) -> None:
    """A machine that was stopped in the middle of a frame is left at the same point of a later one."""
    if not isinstance(count, int) or count < 0:
        raise InputError(f"{count!r:.40} is not a number of frames")
    backend, frame = driver.backend, driver.backend.timing.cycles_per_frame
    # An instruction cannot be cut, so each stop is a little late. That must not add up.
    stopped_at, meant = driver.last_frames_end
    now = meant if stopped_at == backend.cycles else backend.cycles
    driver.run_frames(count)
    if count and now % frame >= backend.timing.cycles_per_line and backend.exit_status is None:
        backend.debugger.run_to(now + count * frame)
        driver.last_frames_end = backend.cycles, now + count * frame


def finish_picture(driver: "Driver") -> None:
    """Lets the beam draw one whole frame since the program was last stopped in the middle of its work."""
    backend, frame = driver.backend, driver.backend.timing.cycles_per_frame
    is_torn = backend.cycles % frame >= backend.timing.cycles_per_line
    missing = 0 if driver.changed_at is None else 2 - (backend.cycles // frame - driver.changed_at // frame)
    if frames := max(missing, is_torn):
        driver.run_frames(frames)
