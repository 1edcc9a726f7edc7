"""Plays a machine's sound as it runs. While it is silent, muted or in a hurry, no samples are made."""

from typing import Protocol

from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.sound.follower import Follower
from knockbridge.harness.sound.tap import Onset

_AFTERGLOW = 500_000  # cycles for which the speaker stays on in a silence


class Speaker(Protocol):
    def play(self, samples: bytes) -> None:
        """After those that it was given before."""

    def rest(self) -> None:
        """No more will come for now."""


class LiveSound:
    def __init__(self, speaker: Speaker, is_muted: bool) -> None:
        self._speaker = speaker
        self.is_muted = is_muted
        self.is_in_real_time = True
        self.is_sounding = False  # even if it is muted

    def begin(self, onset: Onset) -> None:
        self._follower, self._silent_from = Follower(onset), 0

    def hear(self, writes: list[RegisterWrite], until: int) -> None:
        if any(self._follower.levels) or self._follower.is_changed_by(writes):
            self._silent_from = until + _AFTERGLOW
        self.is_sounding = until < self._silent_from
        if self.is_sounding and self.is_in_real_time and not self.is_muted:
            self._speaker.play(self._follower.play(writes, until))
        else:
            self._follower.skip(writes, until)
            self._speaker.rest()
