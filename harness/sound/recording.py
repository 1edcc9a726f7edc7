"""Records a whole run, for `run --wav`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.failures import Failure
from knockbridge.harness.sound.follower import Follower
from knockbridge.harness.sound.score import Passage, Score
from knockbridge.harness.sound.tap import Onset
from knockbridge.harness.sound.wav import write_wav

_LONGEST_REST = 4  # seconds without a change, after which the music has ended
_FRAMES_BETWEEN_LOOKS = 2


@contextmanager
def recording(driver: Driver, path: Path, seconds: float | None) -> Iterator[None]:
    """Music may outlast the block, as at a title screen. The machine then runs on, up to `seconds` in all."""
    score, stirrings = Score(), _Stirrings()
    rate = driver.backend.timing.cycles_per_second
    with driver.sid_tap.connected(score), driver.sid_tap.connected(stirrings):
        yield
        driver.sid_tap.flush()
        end = driver.backend.cycles
        limit = score.passages[-1].onset.cycle + round(seconds * rate) if seconds else end
        with suppress(Failure), driver.step("play on"):  # the run has had its verdict
            while driver.backend.exit_status is None and driver.backend.cycles < stirrings.due(rate, limit):
                driver.run_frames(_FRAMES_BETWEEN_LOOKS)
                driver.sid_tap.flush()
    *earlier, last = score.passages
    write_wav(path, [*earlier, Passage(last.onset, min(max(end, stirrings.last or 0), limit), last.writes)])


class _Stirrings:
    """Knows when a register or a voice's loudness last changed."""

    def __init__(self) -> None:
        self.last: int | None = None

    def begin(self, onset: Onset) -> None:
        self._follower, self.last = Follower(onset), None

    def hear(self, writes: list[RegisterWrite], until: int) -> None:
        levels, is_changed = self._follower.levels, self._follower.is_changed_by(writes)
        self._follower.skip(writes, until)
        if is_changed or self._follower.levels != levels:
            self.last = until

    def due(self, cycles_per_second: int, limit: int) -> int:
        """Until when it is worth waiting for more."""
        return 0 if self.last is None else min(self.last + _LONGEST_REST * cycles_per_second, limit)
