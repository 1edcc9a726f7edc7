"""Waits for a tune, for a script's `hear`."""

from collections.abc import Sequence

from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.driver.expect import SECONDS
from knockbridge.harness.failures import Failure
from knockbridge.harness.sound.sound import VOICES, Sound

_FRAMES_BETWEEN_LOOKS = 10
_MOST_NOTES_SHOWN = 16


class TuneWait:
    def __init__(self, driver: Driver, sound: Sound) -> None:
        self._driver, self._sound = driver, sound
        self._used = dict.fromkeys(VOICES, 0)  # how many of each voice's notes lie behind

    def wait_for(self, tune: Sequence[str]) -> None:
        """Until one voice has played those notes in a row, or any note if none is given. Each note counts once."""
        driver, wanted = self._driver, " ".join(tune) or "a note"
        with driver.step(f"hear {wanted}"):
            driver.check_for_error()
            frames_left = driver.runner.frames_in(SECONDS)
            while not self._take(list(tune)):
                if driver.backend.exit_status is not None:
                    raise self._failure(f"waited until the program's exit to hear {wanted}")
                if frames_left <= 0:
                    raise self._failure(f"waited {SECONDS:g} emulated seconds to hear {wanted}")
                driver.run_frames(_FRAMES_BETWEEN_LOOKS)
                driver.note_interruption()
                frames_left -= _FRAMES_BETWEEN_LOOKS

    def _take(self, tune: list[str]) -> bool:
        for voice in VOICES:
            names = self._new_notes(voice)
            for start in range(len(names)):
                if names[start : start + len(tune)] == tune:
                    self._used[voice] += start + len(tune) if tune else len(names)
                    return True
        return False

    def _new_notes(self, voice: int) -> list[str]:
        return [note.name for note in self._sound.notes(voice)[self._used[voice] :]]

    def _failure(self, summary: str) -> Failure:
        for voice in VOICES:
            names = self._new_notes(voice)
            shown = " ".join(names[:_MOST_NOTES_SHOWN]) + " ..." * (len(names) > _MOST_NOTES_SHOWN)
            summary += f"\n  voice {voice} played {shown or 'nothing'}"
        return self._driver.failure(Failure, summary)
