"""What the KERNAL's interrupt leaves in memory: the jiffy clock, the keys that it saw, and the keyboard buffer."""

from collections.abc import Callable
from operator import itemgetter

from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.backends.monitors import shows_cursor

KEY_BUFFER_SIZE = 10
SLOWEST_INTERRUPT = 4  # frames, with the CIA's timer at its longest

_STOP_COLUMN = 0x91  # the matrix column that holds RUN/STOP, as the clock's routine read it last
_JIFFIES = 0xA2
_SYSTEM_PAGES = 0x400  # one read for all, as a wait looks in every frame
_NO_KEY = {"c64": 64, "c128": 88}
# The KERNAL counts these two bytes down to each repeat of a key.
_REPEAT_COUNTERS, _FAR_FROM_REPEAT = {"c64": 0x028B, "c128": 0x0A23}, bytes([4, 16])

_Picker = Callable[[bytes], tuple[int, ...]]


class KeyboardScan:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._model = model = backend.model
        self._current_key, self._last_key, shift_keys = model.key_states[:3]
        self._signs: _Picker = itemgetter(self._current_key, shift_keys, _STOP_COLUMN)
        self._polled: _Picker = itemgetter(model.key_count, *model.key_states)

    def jiffies(self) -> int:
        """The clock's low byte, which changes in each of the KERNAL's interrupts."""
        return self._backend.read_ram(_JIFFIES)[0]

    def last_key(self) -> int:
        """The number of the key that the last whole scan found."""
        return self._backend.read_ram(self._last_key)[0]

    def signs_of_keys(self) -> tuple[int, ...]:
        """Where else a key that goes down shows, perhaps before the scan is over."""
        return self._signs(self._backend.read_ram(0, _SYSTEM_PAGES))

    def keys_waiting(self) -> int:
        return self._backend.read_ram(self._model.key_count)[0]

    def polled_locations_and_jiffies(self) -> tuple[tuple[int, ...], int]:
        """All the memory that a program may read to ask for a key, and the clock."""
        memory = self._backend.read_ram(0, _SYSTEM_PAGES)
        return self._polled(memory), memory[_JIFFIES]

    def shows_no_key(self) -> bool:
        """As a scan leaves things when no key is down."""
        no_key = _NO_KEY[self._model.name]
        current_key = self._backend.read_ram(self._current_key)[0]
        return current_key == self.last_key() == no_key and self.keys_waiting() <= KEY_BUFFER_SIZE

    def editor_waits(self) -> bool:
        return not self.keys_waiting() and shows_cursor(self._backend)

    def put_off_repeat(self) -> None:
        self._backend.write_ram(_REPEAT_COUNTERS[self._model.name], _FAR_FROM_REPEAT)

    def add_to_buffer(self, codes: bytes) -> None:
        waiting = self.keys_waiting()
        self._backend.write_ram(self._model.key_buffer + waiting, codes)
        self._backend.write_ram(self._model.key_count, bytes([waiting + len(codes)]))
