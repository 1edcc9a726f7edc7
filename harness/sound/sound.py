"""What `listen()` gives."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from knockbridge.disk.errors import InputError
from knockbridge.emulator.systems.board import SID
from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.sound.notes import Note, notes_of
from knockbridge.harness.sound.passage import Passage
from knockbridge.harness.sound.tap import Listener, Onset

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

    def __init__(self, catch_up: Callable[[], None]) -> None:
        self._catch_up = catch_up
        self._passages: list[Passage] = []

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

    def _so_far(self) -> list[Passage]:
        self._catch_up()
        return self._passages

    def _begin(self, onset: Onset) -> None:
        self._passages.append(Passage(onset, onset.cycle))

    def _hear(self, writes: list[RegisterWrite], until: int) -> None:
        self._passages[-1].writes += writes
        self._passages[-1].end = until


@contextmanager
def listening(driver: "Driver") -> Iterator[Sound]:
    sound = Sound(driver.sid_tap.flush)
    try:
        with driver.sid_tap.connected(Listener(sound._begin, sound._hear)):
            yield sound
    finally:
        sound._catch_up = lambda: None
