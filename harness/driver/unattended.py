"""One whole run with all its keys known beforehand, as `knockbridge run` makes it."""

from collections.abc import Sequence

from knockbridge.harness.driver import launching
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.driver.input.keys import Keystroke
from knockbridge.harness.driver.waiting.idle_detector import IdleThresholds
from knockbridge.harness.failures import Failure
from knockbridge.harness.programs.finding import Found
from knockbridge.harness.screens.screen import read_screen

# No test decides on a next step here, so the run can afford to be surer that the program has come to rest.
_STILL_SECONDS = 1
_ANIMATED_SECONDS, _LAST_ANIMATED_SECONDS = 2, 30
# How long it may take to see that a program is waiting. That is not held against it.
_SECONDS_TO_NOTICE = 30
_FRAMES_BETWEEN_POLLS = 10
_STOP, _SECONDS_BEFORE_STOP = 3, 10
_ENDLESS_ADVICE = "if it is meant to run on, as a demo is, give --frames"


class _Budget:
    """The time limit of a whole run. Only the time for which the program is busy counts."""

    def __init__(self, driver: Driver, seconds: float) -> None:
        self._driver = driver
        self._seconds = self._left = seconds

    def come_to_rest(self, animated_seconds: float) -> None:
        self._settle()
        runner = self._driver.runner
        if runner.scan.editor_waits() or self._driver.backend.exit_status is not None:
            return
        screen, idle_since = read_screen(runner.backend), runner.idle_since
        linger = _STILL_SECONDS + max(0, min(animated_seconds, self._left))
        if not self._driver.try_to_settle(linger, thresholds=IdleThresholds(runner.frames_in(_STILL_SECONDS), linger)):
            self._settle()  # either it polls while it draws, or it has gone back to work
        elif runner.backend.exit_status is None and read_screen(runner.backend) == screen:
            runner.last_wait = runner.last_wait._replace(idle_since=idle_since)

    def let_it_run(self) -> None:
        """RUN/STOP and RESTORE are meant for a busy program too."""
        seconds = min(_SECONDS_BEFORE_STOP, self._left / 2)
        if not self._driver.try_to_settle(seconds):
            self._left -= seconds

    def _settle(self) -> None:
        driver, start = self._driver, self._driver.backend.cycles
        if not (driver.try_to_settle(self._left) or (self._is_polling() and driver.try_to_settle(_SECONDS_TO_NOTICE))):
            raise driver.out_of_time(self._seconds, _ENDLESS_ADVICE)
        busy = max(0, driver.runner.idle_since - start) / driver.backend.timing.cycles_per_second
        self._left = max(0, self._left - busy)

    def _is_polling(self) -> bool:
        return any(self._driver.runner.run_frame() for _ in range(_FRAMES_BETWEEN_POLLS))


def run_unattended(
    machine: Commodore, found: Found, keystrokes: Sequence[Keystroke], seconds: float, frames: int | None = None
) -> Failure | None:
    """`seconds` is for all of it. If the machine allows errors, the keys go on after one, and the first is returned.

    With `frames`, the run ends that many frames after the start or the last key, whatever the program does.
    """
    driver = driver_of(machine)
    budget = _Budget(driver, seconds)
    try:
        with driver.step(f'run "{found.label}"'):
            launching.start(driver, found)
            for keystroke in keystrokes:
                if keystroke.restore or keystroke.code == _STOP:
                    budget.let_it_run()
                else:
                    budget.come_to_rest(_ANIMATED_SECONDS)
                driver.controls.tap(keystroke)
            if frames is None:
                budget.come_to_rest(_LAST_ANIMATED_SECONDS)
            else:
                driver.run_frames(frames)
                driver.runner.last_wait = driver.runner.last_wait._replace(idle_since=driver.backend.cycles)
                driver.check_for_error()
    except Failure as failure:
        return failure
    return driver.first_error
