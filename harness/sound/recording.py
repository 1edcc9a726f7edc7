"""Records a whole run, for `run --wav`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.failures import Failure
from knockbridge.harness.sound.shadow_sid import ShadowSid
from knockbridge.harness.sound.tap import SidStart
from knockbridge.harness.sound.wav import write_wav
from knockbridge.harness.sound.write_log import Passage, WriteLog

_LONGEST_REST = 4  # seconds without a change, after which the music has ended
_FRAMES_BETWEEN_LOOKS = 2


@contextmanager
def recording(driver: Driver, path: Path, seconds: float | None) -> Iterator[None]:
    """Music may outlast the block, as at a title screen. The machine then runs on, up to `seconds` in all."""
    log, change = WriteLog(), _LastChange()
    rate = driver.backend.timing.cycles_per_second
    with driver.sid_tap.connected(log), driver.sid_tap.connected(change):
        yield
        driver.sid_tap.flush()
        end = driver.backend.cycles
        limit = log.passages[-1].start.cycle + round(seconds * rate) if seconds else end
        with suppress(Failure), driver.step("play on"):  # the run has had its verdict
            while driver.backend.exit_status is None and driver.backend.cycles < change.due(rate, limit):
                driver.run_frames(_FRAMES_BETWEEN_LOOKS)
                driver.sid_tap.flush()
    *earlier, last = log.passages
    write_wav(path, [*earlier, Passage(last.start, min(max(end, change.last or 0), limit), last.writes)])


class _LastChange:
    """Knows when a register or a voice's loudness last changed."""

    def __init__(self) -> None:
        self.last: int | None = None

    def begin(self, start: SidStart) -> None:
        self._shadow, self.last = ShadowSid(start), None

    def hear(self, writes: list[RegisterWrite], until: int) -> None:
        levels, is_changed = self._shadow.levels, self._shadow.is_changed_by(writes)
        self._shadow.skip(writes, until)
        if is_changed or self._shadow.levels != levels:
            self.last = until

    def due(self, cycles_per_second: int, limit: int) -> int:
        """Until when it is worth waiting for more."""
        return 0 if self.last is None else min(self.last + _LONGEST_REST * cycles_per_second, limit)
