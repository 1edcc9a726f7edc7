"""Keeps all that is written to the SID."""

from dataclasses import dataclass, field

from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.sound.tap import SidStart


@dataclass
class Passage:
    """A stretch of time in which the machine ran on without a reset or a restore."""

    start: SidStart
    end: int
    writes: list[RegisterWrite] = field(default_factory=list)

    def seconds_to(self, cycle: int) -> float:
        return (cycle - self.start.cycle) / self.start.settings.timing.cycles_per_second


class WriteLog:
    def __init__(self) -> None:
        self.passages: list[Passage] = []

    def begin(self, start: SidStart) -> None:
        self.passages.append(Passage(start, start.cycle))

    def hear(self, writes: list[RegisterWrite], until: int) -> None:
        self.passages[-1].writes += writes
        self.passages[-1].end = until
