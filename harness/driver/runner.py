"""Runs a backend frame by frame, and tells when its program is asking for input.

A program asks for input when it polls again and again while its screen stands still. That needs nothing from the
program, so it holds for the editor, GET, PEEK(197) and joystick loops alike. A loop that counts while it polls may
end by itself, as one that empties the keyboard buffer does, so it is watched for longer.
"""

from collections.abc import Callable

from knockbridge.emulator.machine import Halted
from knockbridge.emulator.systems.models import CYCLES_PER_FRAME, CYCLES_PER_SECOND
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.screens.screen import Screen, read_screen

# In frames with a poll.
STILL_FRAMES = 6
# A loop whose variables are new in most of those frames must keep it up this many times as long.
_LONGER_IF_COUNTING = 5
# A program whose screen never rests must poll for this long, in this many frames or more, without as long a gap.
ANIMATED_FRAMES = 100
_ANIMATED_POLLS = 12
# A frame with this many polls did nothing else, so two of them will do.
_SPINNING_POLLS = 200
# Python sees Ctrl-C only between runs.
_LONGEST_RUN = 500
# Frames between two looks at whether the program has ended in some other way.
_BETWEEN_LOOKS = 250


def frames_in(seconds: float) -> int:
    return max(1, round(seconds * CYCLES_PER_SECOND / CYCLES_PER_FRAME))


class Runner:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.observers: list[Callable[[], None]] = []  # called after each frame
        self.still_frames = STILL_FRAMES
        self.animated_frames = ANIMATED_FRAMES
        self.idle_since = backend.cycles  # when the last wait's program began to ask
        self.may_animate = True  # unless the last wait saw its screen come to rest

    def run_frame(self) -> int:
        """Returns the program's polls."""
        return self._run(1)[1]

    def run_frames(self, count: int) -> None:
        while count > 0:
            count -= self._run(count)[0]
        self._refuse_80_columns()

    def _run(self, most: int, until_poll: bool = False) -> tuple[int, int]:
        if self.backend.exit_status is not None:
            return most, 0
        ran = self.backend.run_frames(1 if self.observers else min(most, _LONGEST_RUN), until_poll)
        for observer in self.observers:
            observer()
        return ran

    def settle(self, seconds: float, has_ended: Callable[[], bool] = lambda: False) -> bool:
        """Runs until the program asks for input, exits or `has_ended`. False if the time ran out first."""
        backend = self.backend
        shown: Screen | None = None
        states: set[bytes] = set()  # of BASIC's variables, since the screen came to rest
        still = polling = 0
        whole = left = first_poll = last_poll = frames_in(seconds)
        while left > 0:
            frames, polls = self._run(min(left, _BETWEEN_LOOKS - (whole - left) % _BETWEEN_LOOKS), until_poll=True)
            left -= frames
            if backend.exit_status is not None or ((whole - left) % _BETWEEN_LOOKS == 0 and has_ended()):
                self._refuse_80_columns()
                self.idle_since = backend.cycles
                return True
            if not polls:
                continue
            screen = read_screen(backend)
            if not polling or last_poll - left > self.animated_frames:
                polling, first_poll = 0, left
            polling, last_poll = polling + 1, left
            animated = polling >= _ANIMATED_POLLS and first_poll - left + 1 >= self.animated_frames
            if screen == shown:
                still += 1
                states.add(self._variables())
            else:
                shown, still, self.idle_since = screen, 1, backend.cycles
                states.clear()
            enough = self.still_frames * (_LONGER_IF_COUNTING if 3 * len(states) >= 2 * still else 1)
            spinning = polls >= _SPINNING_POLLS and still >= 2 and self.editor_waits()
            if spinning or still >= enough or animated:
                self.may_animate = not spinning and still < enough
                self._refuse_80_columns()
                return True
        self._refuse_80_columns()
        self.idle_since = backend.cycles
        return False

    def _variables(self) -> bytes:
        model = self.backend.model
        pointers = self.backend.read_ram(model.variables_pointer, 4)
        start, end = int.from_bytes(pointers[:2], "little"), int.from_bytes(pointers[2:], "little")
        return self.backend.read_ram(model.variables_bank << 16 | start, end - start) if end > start else b""

    def editor_waits(self) -> bool:
        model = self.backend.model
        return not self.backend.read_ram(model.cursor.blink_off)[0] and not self.backend.read_ram(model.key_count)[0]

    def _refuse_80_columns(self) -> None:
        flag = self.backend.model.columns_80
        if flag and self.backend.read_ram(flag)[0] & 0x80:
            raise Halted("the program switched to 80 columns, and only the 40-column screen is emulated")
