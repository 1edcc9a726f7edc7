"""Plays a machine's sound as it runs. While it is silent, muted or in a hurry, no samples are made."""

from typing import Protocol

from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.sound.shadow_sid import ShadowSid
from knockbridge.harness.sound.tap import SidStart

_SILENCE_BEFORE_REST = 500_000  # cycles for which the speaker stays on in a silence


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

    def begin(self, start: SidStart) -> None:
        self._shadow, self._silent_from = ShadowSid(start), 0

    def hear(self, writes: list[RegisterWrite], until: int) -> None:
        if any(self._shadow.levels) or self._shadow.is_changed_by(writes):
            self._silent_from = until + _SILENCE_BEFORE_REST
        self.is_sounding = until < self._silent_from
        if self.is_sounding and self.is_in_real_time and not self.is_muted:
            self._speaker.play(self._shadow.play(writes, until))
        else:
            self._shadow.skip(writes, until)
            self._speaker.rest()
