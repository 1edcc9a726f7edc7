"""What `listen()` gives."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath
from knockbridge.emulator.systems.board import SID
from knockbridge.harness.sound.notes import Note, notes_of
from knockbridge.harness.sound.write_log import Passage, WriteLog

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver

VOICES = (1, 2, 3)


class SidWrite(NamedTuple):
    cycle: int
    register: int  # from 0 to 31
    value: int

    @property
    def address(self) -> int:
        return SID + self.register


class Sound:
    """What the SID has played since listening began. It can be asked inside the `with` block, and after it."""

    def __init__(self, log: WriteLog, catch_up: Callable[[], None]) -> None:
        self._catch_up = catch_up
        self._log = log

    @property
    def writes(self) -> list[SidWrite]:
        """Every write to the SID, in order."""
        return [SidWrite(*write) for passage in self._so_far() for write in passage.writes]

    @property
    def seconds(self) -> float:
        """How long it has listened, in emulated time."""
        return sum(passage.seconds_to(passage.end) for passage in self._so_far())

    def notes(self, voice: int | None = None) -> list[Note]:
        """The notes of voice 1, 2 or 3, or else of all, in the order in which they began."""
        if voice not in (None, *VOICES):
            raise InputError(f"there is no voice {voice!r}: the SID has 1, 2 and 3")
        notes: list[Note] = []
        start = 0.0
        for passage in self._so_far():
            for each in (voice,) if voice else VOICES:
                notes += notes_of(passage, each, start)
            start += passage.seconds_to(passage.end)
        return sorted(notes, key=lambda note: note.start)

    def save(self, path: AnyPath) -> None:
        """Writes it as a WAV file: one channel of 44,100 16-bit samples a second."""
        from knockbridge.harness.sound.wav import write_wav

        write_wav(path, self._so_far())

    def _so_far(self) -> list[Passage]:
        self._catch_up()
        return self._log.passages


@contextmanager
def listening(driver: "Driver") -> Iterator[Sound]:
    log, is_listening = WriteLog(), True
    try:
        with driver.sid_tap.connected(log):
            yield Sound(log, lambda: driver.sid_tap.flush() if is_listening else None)
    finally:
        is_listening = False
