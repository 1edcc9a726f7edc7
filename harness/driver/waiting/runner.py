"""Runs a backend frame by frame: for a number of frames, or until its program asks for input."""

from collections.abc import Callable
from typing import NamedTuple

from knockbridge.emulator.chips.vdc import HORIZONTAL_TOTAL
from knockbridge.emulator.machine import Halted
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.backends.monitors import editor_columns
from knockbridge.harness.driver.input.keyboard_scan import SLOWEST_INTERRUPT, KeyboardScan
from knockbridge.harness.driver.journal import Journal
from knockbridge.harness.driver.waiting.idle_detector import IdleDetector, IdleThresholds
from knockbridge.harness.driver.waiting.key_locations import KeyLocations

USUAL_THRESHOLDS = IdleThresholds()
_EDITOR_POLLS = 200  # in one frame, which then did nothing else
# Python sees Ctrl-C only between runs.
_LONGEST_RUN = 500
# Frames between two looks at whether the program has ended in some other way.
_BETWEEN_LOOKS = 250


class LastWait(NamedTuple):
    """All that the harness remembers of a program, and that bears on how it gives the next input."""

    idle_since: int  # the cycle at which the program began to ask
    may_animate: bool = True  # unless its screen came to rest
    clock_ran: bool = True  # the KERNAL's interrupt still came, when it was last looked for
    interrupted: bool = False  # an expectation came true while the program may still have been at work


class Runner:
    def __init__(self, backend: Backend, journal: Journal) -> None:
        self.backend = backend
        self.scan = KeyboardScan(backend)
        self.observers: list[Callable[[], None]] = []  # called after each frame
        self.last_wait = LastWait(backend.cycles)
        self.input_is_held = False
        self._journal = journal
        self._only_ports = False

    @property
    def idle_since(self) -> int:
        return self.last_wait.idle_since

    def frames_in(self, seconds: float) -> int:
        """At least one."""
        return max(1, round(seconds * self.backend.timing.frames_per_second))

    def count_only_ports(self, only_ports: bool) -> None:
        """While this is on, a poll is a read of the keyboard's and joysticks' ports, and none of memory."""
        if only_ports != self._only_ports:
            self._only_ports = only_ports
            self.backend.count_polls_of_memory(not only_ports)

    def run_frame(self) -> int:
        """Returns the program's polls."""
        return self._run(1)[1]

    def run_some(self, most: int) -> None:
        """Fewer if a breakpoint ends the run."""
        self._run(most)

    def run_frames(self, count: int) -> None:
        if count >= SLOWEST_INTERRUPT:
            self._run_all(count - SLOWEST_INTERRUPT)
            jiffies = self.scan.jiffies()
            self._run_all(SLOWEST_INTERRUPT)
            self.last_wait = self.last_wait._replace(clock_ran=self.scan.jiffies() != jiffies)
        else:
            self._run_all(count)
        self._refuse_80_columns()

    def _run_all(self, count: int) -> None:
        while count > 0:
            count -= self._run(count)[0]

    def _run(self, most: int, until_poll: bool = False) -> tuple[int, int]:
        if self.backend.exit_status is not None:
            return most, 0
        ran = self.backend.run_frames(1 if self.observers else min(most, _LONGEST_RUN), until_poll)
        for observer in self.observers:
            observer()
        return ran

    def settle(
        self, seconds: float, has_ended: Callable[[], bool] = bool, thresholds: IdleThresholds = USUAL_THRESHOLDS
    ) -> bool:
        """Runs until the program asks for input, exits or `has_ended`. False if the time ran out first."""
        locations = KeyLocations(self.scan, self.input_is_held)
        try:
            settled, detector = self._watch(self.frames_in(seconds), has_ended, thresholds, locations)
        finally:
            self.count_only_ports(False)
        if detector:
            self.last_wait = LastWait(detector.screen_changed_at, detector.screen_may_change, locations.clock_ran)
            if detector.doubt:
                self._journal.add_doubt(detector.doubt)
        else:
            self.last_wait = LastWait(self.backend.cycles, self.last_wait.may_animate)
        self._refuse_80_columns()
        return settled

    def _watch(
        self, limit: int, has_ended: Callable[[], bool], thresholds: IdleThresholds, locations: KeyLocations
    ) -> tuple[bool, IdleDetector | None]:
        """Also gives the detector, if it was that which ended the wait."""
        detector, frame, reads_ports = IdleDetector(self.backend, thresholds), 0, False
        while frame < limit:
            most = 1 if locations.are_borrowed else min(limit - frame, _BETWEEN_LOOKS - frame % _BETWEEN_LOOKS)
            frames, polls = self._run(most, until_poll=True)
            frame += frames
            if self.backend.exit_status is not None or (frame % _BETWEEN_LOOKS == 0 and has_ended()):
                return True, None
            if polls or locations.are_borrowed:
                reads_ports |= self._only_ports and polls > 0
                locations.look()
                if locations.are_borrowed and not (self._only_ports or reads_ports):
                    detector, polls = IdleDetector(self.backend, thresholds), 0  # those were no polls
                self.count_only_ports(locations.are_borrowed)
            if polls:
                detector.after_poll(frame, polls >= _EDITOR_POLLS and locations.look_right and self.scan.editor_waits())
                if detector.is_idle:
                    return True, detector
        return (True, detector) if detector.may_be_idle(frame) else (False, None)

    def _refuse_80_columns(self) -> None:
        """A snapshot of the first release brings its firmware along, which never sets the chip up."""
        if editor_columns(self.backend) == 80 and not self.backend.vdc_registers()[HORIZONTAL_TOTAL]:
            raise Halted("the program switched to 80 columns, which this snapshot's firmware lacks: start afresh")
