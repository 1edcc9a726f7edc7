"""Tells when a program is asking for input. That needs nothing from the program.

After each frame in which it polled for input, the detector puts it into one of the states of `Activity`. It is idle
once it has been in that state for long enough. A program that polls and still makes progress may be waiting, or may be
at work, so there the verdict is a guess.
"""

from enum import Enum, auto
from typing import NamedTuple

from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.driver.waiting.progress import BasicLoop, memory_checksum, reads_the_clock, throws_keys_away
from knockbridge.harness.screens.screen import Screen, read_screen


class Activity(Enum):
    WORKING = auto()  # it has not polled
    DRAWING = auto()  # its screen changed at one of the last polls
    EDITING = auto()  # the screen editor does nothing but poll
    RESTING = auto()  # nothing changes
    COUNTING = auto()  # BASIC's variables change
    TIMING = auto()  # BASIC watches the clock
    FLUSHING = auto()  # one of those two, in a loop that throws keys away
    COMPUTING = auto()  # machine code changes memory


_REASONS_TO_DOUBT = {
    Activity.DRAWING: "kept changing the screen",
    Activity.COUNTING: "kept changing its variables",
    Activity.TIMING: "was watching the clock",
    Activity.FLUSHING: "seemed to throw keys away",
    Activity.COMPUTING: "kept changing memory",
}


class IdleThresholds(NamedTuple):
    still_polls: int = 6  # frames with a poll and the same screen, after which a program is at rest
    drawing_seconds: float = 2


_LONGER_WITH_PROGRESS = 5  # times `still_polls`, for COUNTING and TIMING
_FLUSHING_SECONDS = 10
_COMPUTING_SECONDS = 1.5  # clear of the commonest pause, during which an interrupt handler may go on polling
_UNSEEN_COUNTER_SECONDS = 0.4  # machine code may count in its registers, so its memory must rest for this long
_DRAWING_POLLS = 12


class _StillScreen:
    """What has been seen since the screen last changed."""

    def __init__(self, backend: Backend, screen: Screen, frame: int) -> None:
        self.screen = screen
        self.since = self.memory_rests_since = frame
        self.polls = 1
        self.basic = BasicLoop(backend)
        self.memory_states: set[int] = set()


class IdleDetector:
    """For one wait, whose frames are counted from its start."""

    def __init__(self, backend: Backend, thresholds: IdleThresholds) -> None:
        self._backend = backend
        self._thresholds = thresholds
        self._drawing_frames = self._frames(thresholds.drawing_seconds)
        self._still: _StillScreen | None = None
        self._polls = self._first_poll = self._last_poll = 0  # of a series without a long gap
        self.activity = Activity.WORKING
        self.is_idle = False
        self.screen_changed_at = backend.cycles

    def after_poll(self, frame: int, editor_spins: bool) -> None:
        if not self._polls or frame - self._last_poll > self._drawing_frames:
            self._polls, self._first_poll = 0, frame
        self._polls, self._last_poll = self._polls + 1, frame
        screen, still = read_screen(self._backend), self._still
        if still and (screen is still.screen or screen == still.screen):
            still.polls += 1
            still.basic.look()
        else:
            still = self._still = _StillScreen(self._backend, screen, frame)
            self.screen_changed_at = self._backend.cycles
        self.activity = self._classify(still, frame, editor_spins)
        self.is_idle = self._has_lasted(still, frame)

    def _classify(self, still: _StillScreen, frame: int, editor_spins: bool) -> Activity:
        if editor_spins and still.polls >= 2:
            return Activity.EDITING
        if still.polls < self._thresholds.still_polls:
            return Activity.DRAWING
        code = still.basic.code()
        if code is None:
            return Activity.RESTING if self._memory_rests(still, frame) else Activity.COMPUTING
        if not (still.basic.counts or reads_the_clock(code)):
            return Activity.RESTING
        if throws_keys_away(code):
            return Activity.FLUSHING
        return Activity.COUNTING if still.basic.counts else Activity.TIMING

    def _memory_rests(self, still: _StillScreen, frame: int) -> bool:
        state = memory_checksum(self._backend)
        if still.memory_states and state not in still.memory_states:
            still.memory_rests_since = frame
        still.memory_states.add(state)
        was_compared = still.polls > self._thresholds.still_polls
        return was_compared and frame - still.memory_rests_since >= self._frames(_UNSEEN_COUNTER_SECONDS)

    def _has_lasted(self, still: _StillScreen, frame: int) -> bool:
        match self.activity:
            case Activity.DRAWING:
                return self._has_polled_for_long(frame)
            case Activity.COUNTING | Activity.TIMING:
                enough = _LONGER_WITH_PROGRESS * self._thresholds.still_polls
                return still.polls >= enough or self._has_polled_for_long(frame)
            case Activity.FLUSHING:
                return frame - still.since >= self._frames(_FLUSHING_SECONDS)
            case Activity.COMPUTING:
                return frame - still.since >= self._frames(_COMPUTING_SECONDS) or self._has_polled_for_long(frame)
            case _:
                return True

    def _has_polled_for_long(self, frame: int) -> bool:
        frames = frame - self._first_poll + 1
        return self._polls >= _DRAWING_POLLS and frames >= self._drawing_frames

    def _frames(self, seconds: float) -> int:
        return round(seconds * self._backend.timing.frames_per_second)

    def may_be_idle(self, frame: int) -> bool:
        """For a wait whose time is up: the screen is still, and the program was only being watched for longer."""
        is_watched = self.activity in (Activity.TIMING, Activity.FLUSHING, Activity.COMPUTING)
        return is_watched and frame - self._last_poll <= self._frames(_UNSEEN_COUNTER_SECONDS)

    @property
    def screen_may_change(self) -> bool:
        """It was not seen to rest for all the time that the verdict took."""
        return self.activity is Activity.DRAWING or (
            self.activity in _REASONS_TO_DOUBT
            and self._still is not None
            and self._still.polls < _LONGER_WITH_PROGRESS * self._thresholds.still_polls
        )

    @property
    def doubt(self) -> str:
        """Empty unless the verdict is a guess."""
        reason = _REASONS_TO_DOUBT.get(self.activity)
        return f"it was only a guess that the program was waiting: it polled for input, but {reason}" if reason else ""
