"""Runs a machine against the host's clock, between a front end and the person's input."""

import time
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from knockbridge.harness.backends.monitors import frame_in_view, shows_cursor
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.play import bindings
from knockbridge.harness.play.front_end import PAD, QUIT, Event, FrontEnd, Motion
from knockbridge.harness.play.input_queue import InputQueue
from knockbridge.harness.play.live_sound import LiveSound
from knockbridge.harness.play.recording.log import Log
from knockbridge.harness.scripts.calls import perform
from knockbridge.harness.scripts.verbs import Verbs

_LONGEST_BURST = 0.04  # seconds of running before the front end gets its turn
_WARP_WHILE_POLLING = 10  # times the real speed, for a program that may only be animating its prompt
_MOST_LAG = 0.25  # a host that is further behind than this does not try to catch up
_NEXT_PORT = {0: 2, 2: 1, 1: 0}

# In frames.
_STILL = 25
_POLL_GAP = 10
_IDLE_SLEEP = 5
_POLLS_TO_START = 10  # more than the editor makes while it takes RUN
_LONGEST_FINISH = 750

# In changes of input that wait their turn.
_HELD_KEY_BACKLOG = 8
_PASTE_BACKLOG = 40


class PlayOptions(NamedTuple):
    """What is known of a program beforehand."""

    port: int = 0  # where the arrow keys work a joystick; with 0 they are the cursor keys
    slow_start: bool = False  # there is nothing to see until it first asks for input
    muted: bool = False


class Pacer:
    def __init__(self, machine: Commodore, play_options: PlayOptions, log: Log | None = None) -> None:
        self._machine = machine
        driver = driver_of(machine)
        self._backend = driver.backend
        self._is_cheap = driver.traits.is_cheap
        self._runner = driver.runner
        self._verbs = Verbs(Path(), machine)
        self._inputs = InputQueue(driver, self._do)
        self._log = log
        self._port = play_options.port
        self._polls_to_start = _POLLS_TO_START if play_options.slow_start else 0
        self._warp = False
        self._tap = driver.sid_tap
        self._sound: LiveSound | None = None
        self._pressed: dict[str, str | None] = {}  # what each of the user's keys meant when it went down
        self._appearance: object = None
        self._help: object = None
        self._still_for = 0
        self.over = False

    def play(self, front_end: FrontEnd, sound: LiveSound | None = None) -> None:
        """Until the person quits, the program exits, or someone sets `over`."""
        self._sound = sound
        with self._tap.connected(sound) if sound else nullcontext():
            self._keep_pace(front_end)
        self._sound = None

    def _keep_pace(self, front_end: FrontEnd) -> None:
        due = time.monotonic()  # when the next frame is
        frame_seconds = 1 / self._backend.timing.frames_per_second
        events: list[Event] = []
        while not self.over and self._backend.exit_status is None:
            started = now = time.monotonic()
            # On the costly backends, time slows down while the program waits.
            due = now if self._is_idle() and not self._is_cheap else max(due, now - _MOST_LAG)
            while now - started < _LONGEST_BURST and (due <= now or self._runs_flat_out()):
                self.run_frame()
                now = time.monotonic()
                due = min(due, now) + frame_seconds / (_WARP_WHILE_POLLING if self._warps() else 1)
            self._runner.run_frames(0)  # refuses 80 columns where the firmware lacks them
            for event in events:
                self.handle(event)
            self._show(front_end)
            wake = max(due, started + frame_seconds * self._frames_between_pictures())
            events = front_end.wait(0 if self.over or self._runs_flat_out() else max(0, wake - time.monotonic()))

    def finish(self) -> None:
        """Lets the program take the last inputs and come to rest, so that a recording ends on a whole screen."""
        self._inputs.drop_all()
        screen, still = None, 0
        for _ in range(_LONGEST_FINISH):
            if still >= _STILL or self._backend.exit_status is not None:
                return
            self.run_frame()
            screen, before = self._machine.screen, screen
            still = still + 1 if screen == before and self._inputs.at_rest and self._polls() else 0

    def run_frame(self) -> None:
        self._inputs.before_frame()
        polls = self._runner.run_frame()
        self._inputs.after_frame(polls)
        if self._sound:
            self._sound.is_in_real_time = not (self._warps() or self._runs_flat_out())
            self._tap.flush()
        if self._log:
            self._log.frame(polls)
        self._polls_to_start = max(0, self._polls_to_start - bool(polls))
        self._still_for = self._still_for + 1 if self._inputs.at_rest else 0

    def handle(self, event: Event) -> None:
        if event.motion is Motion.REPEAT and self._inputs.backlog >= _HELD_KEY_BACKLOG and event.key in self._pressed:
            return
        if event.motion is not Motion.UP:
            self._down(event.key)
        if event.motion is not Motion.DOWN:
            self._up(event.key)

    def _down(self, key: str) -> None:
        self._pressed = {held: name for held, name in self._pressed.items() if name}
        if key in (QUIT, "ctrl+q"):
            self.over = True
        elif key == bindings.WARP:
            self._warp = not self._warp
        elif key == bindings.MUTE and self._sound:
            self._sound.is_muted = not self._sound.is_muted
        elif key == bindings.NEXT_ARROWS:
            self._port = _NEXT_PORT[self._port]
        elif key.startswith(PAD):
            self._inputs.push(key.removeprefix(PAD), self._port or 2)
            self._pressed[key] = key
        elif self._port and key in bindings.JOYSTICK_KEYS and not self._cursor_blinks():
            self._inputs.push(bindings.JOYSTICK_KEYS[key], self._port)
            self._pressed[key] = PAD + bindings.JOYSTICK_KEYS[key]
        elif name := bindings.commodore_key(key, self._backend.model.name, self._machine.screen.lower_case):
            self._inputs.press(name)
            self._pressed[key] = name

    def _up(self, key: str) -> None:
        if name := self._pressed.get(key):
            self._pressed[key] = None
            if name.startswith(PAD):
                self._inputs.let_go(name.removeprefix(PAD))
            else:
                self._inputs.release(name)

    def _do(self, verb: str, *words: str) -> None:
        if self._log:
            self._log.step(verb, words, asked=self._polls())
        perform(self._verbs, verb, *words)

    def _show(self, front_end: FrontEnd) -> None:
        frame = frame_in_view(self._backend)
        muted = self._sound.is_muted if self._sound else None
        looks, help_line = frame.pixels(), bindings.help_line(self._backend.model.name, self._port, self._warp, muted)
        if looks != self._appearance and not self._cursor_blinks():
            self._still_for = 0
        if (looks, help_line) != (self._appearance, self._help):
            self._appearance, self._help = looks, help_line
            front_end.show(frame, help_line)

    def _frames_between_pictures(self) -> int:
        """At least, in the host's time. At the real speed, the machine's own pace sees to it."""
        if self._is_idle():
            return _IDLE_SLEEP
        return 1 if self._warps() else 0

    def _polls(self) -> bool:
        return self._inputs.frames_since_poll < _POLL_GAP

    def _cursor_blinks(self) -> bool:
        """The editor is taking a line. There the arrows and the space bar are always keys."""
        return self._polls() and shows_cursor(self._backend)

    def _waits(self) -> bool:
        return self._still_for >= _STILL and self._polls() and self._inputs.at_rest

    def _is_idle(self) -> bool:
        """Music must keep its time, even behind a screen that stands still."""
        return self._waits() and not (self._sound and self._sound.is_sounding)

    def _warps(self) -> bool:
        """Warp rests while the program waits, which spares the host, and while a key is held, or it would repeat."""
        return self._warp and self._inputs.at_rest and not self._waits()

    def _runs_flat_out(self) -> bool:
        """Frames run as fast as they can."""
        if self._backend.exit_status is not None:
            return False
        may_skip_work = self._polls_to_start > 0 or self._warps()
        return self._inputs.backlog > _PASTE_BACKLOG or (may_skip_work and not self._polls())
