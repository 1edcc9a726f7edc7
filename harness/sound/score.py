"""Keeps all that is written to the SID."""

from dataclasses import dataclass, field

from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.sound.tap import Onset


@dataclass
class Passage:
    """A stretch of time in which the machine ran on without a reset or a restore."""

    onset: Onset
    end: int
    writes: list[RegisterWrite] = field(default_factory=list)

    def seconds_to(self, cycle: int) -> float:
        return (cycle - self.onset.cycle) / self.onset.settings.timing.cycles_per_second


class Score:
    def __init__(self) -> None:
        self.passages: list[Passage] = []

    def begin(self, onset: Onset) -> None:
        self.passages.append(Passage(onset, onset.cycle))

    def hear(self, writes: list[RegisterWrite], until: int) -> None:
        self.passages[-1].writes += writes
        self.passages[-1].end = until
