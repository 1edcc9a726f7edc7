"""A stretch of time in which the machine ran on without a reset or a restore."""

from dataclasses import dataclass, field

from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.sound.tap import Onset


@dataclass
class Passage:
    onset: Onset
    end: int
    writes: list[RegisterWrite] = field(default_factory=list)

    def seconds_to(self, cycle: int) -> float:
        return (cycle - self.onset.cycle) / self.onset.settings.timing.cycles_per_second
