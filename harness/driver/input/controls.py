"""Works the keyboard and the joysticks the way a careful person would: down until it is noticed, then up."""

from collections.abc import Callable

from knockbridge.disk.errors import InputError
from knockbridge.harness.backends.backend import MatrixKey
from knockbridge.harness.driver.input.keyboard_scan import KEY_BUFFER_SIZE, SLOWEST_INTERRUPT
from knockbridge.harness.driver.input.keys import Keystroke, scan_number
from knockbridge.harness.driver.journal import Journal
from knockbridge.harness.driver.waiting.runner import Runner
from knockbridge.harness.screens.screen import Screen, read_screen

JOYSTICK_LINES = {"up": 1, "down": 2, "left": 4, "right": 8, "fire": 16}

_LONGEST_HOLD_SECONDS = 2
_STOP = 3
# In frames.
_SHORTEST_HOLD = 2  # a whole keyboard scan
_POLLING_FRAMES = 3  # a program may poll several things in turn
_QUIET_FRAMES = 2  # without a poll: the program has gone off to do something
_FRAMES_BEFORE_REPEAT = 12


class KeyLost(Exception):
    """A key could not be given to the program."""


def joystick_lines(push: str) -> int:
    """`up`, or several at once: `up+fire`."""
    try:
        return sum({JOYSTICK_LINES[name] for name in push.lower().split("+")})
    except KeyError:
        raise InputError(f"a joystick has no {push[:40]!r}, only {', '.join(JOYSTICK_LINES)}, which + joins") from None


class Controls:
    def __init__(self, runner: Runner, journal: Journal) -> None:
        self._runner = runner
        self._journal = journal
        self._backend = runner.backend
        self._scan = runner.scan
        self.held_keys: frozenset[MatrixKey] = frozenset()
        self.held_lines = {1: 0, 2: 0}

    def keys_waiting(self) -> int:
        return self._scan.keys_waiting()

    def queue(self, codes: bytes) -> None:
        """Puts codes into the KERNAL's buffer."""
        room = max(0, KEY_BUFFER_SIZE - self.keys_waiting())
        if len(codes) > room and self._backend.exit_status is None:
            raise KeyLost(f"the keyboard buffer has room for {room} more keys, and not for {len(codes)}")
        self._scan.add_to_buffer(codes[:room])

    def tap(self, keystroke: Keystroke) -> None:
        if keystroke.code is not None and not keystroke.keys:
            self.queue(bytes([keystroke.code]))
            return
        number = scan_number(keystroke.keys)
        # RESTORE's routine reads the matrix itself, and a key that is being held has nothing new to show.
        needs_scan = not (keystroke.restore or keystroke.keys <= self.held_keys)
        if needs_scan and self._scan.last_key() == number:
            self._run_until_scanned(lambda: self._scan.last_key() != number)  # or it would be one long press
        screen, waiting = self._still_screen(), self.keys_waiting()
        self._backend.hold_keys(self.held_keys | keystroke.keys)
        try:
            if keystroke.restore:
                self._backend.press_restore()
            scanned = self._run_until_scanned(self._sign_of(number)) if needs_scan else (1, self._runner.run_frame())
            polled = scanned is not None and self._run_until_noticed(*scanned, screen, waiting, number)
        finally:
            self._backend.hold_keys(self.held_keys)
        if needs_scan and self._backend.exit_status is None:
            self._refuse_lost_key(keystroke, scanned is not None, polled, waiting)

    def _refuse_lost_key(self, keystroke: Keystroke, scanned: bool, polled: bool, waiting: int) -> None:
        if not scanned:
            raise KeyLost(f"it was down for {_LONGEST_HOLD_SECONDS} seconds, and no scan of the keyboard found it")
        is_full = min(waiting, self.keys_waiting()) >= KEY_BUFFER_SIZE
        if is_full and self._runner.last_wait.clock_ran and keystroke.code not in (None, _STOP):
            if not polled:
                raise KeyLost("the keyboard buffer is full, and the program does not ask for keys")
            self._journal.add_doubt("the keyboard buffer was full, so GET and INPUT never got the key")

    def push(self, port: int, lines: int) -> None:
        screen = self._still_screen()
        self._backend.set_joystick(port, self.held_lines[port] | lines)
        try:
            polled = self._run_until_noticed(1, self._runner.run_frame(), screen)
        finally:
            self._backend.set_joystick(port, self.held_lines[port])
        if not polled and self._backend.exit_status is None:
            self._journal.add_doubt(f"the program did not look at the joystick in {_LONGEST_HOLD_SECONDS} seconds")

    def key_down(self, keystroke: Keystroke) -> None:
        if not keystroke.keys and not keystroke.restore:
            raise InputError(f"no key gives the code {keystroke.code}, so it cannot be held")
        self.hold_keys(self.held_keys | keystroke.keys)
        if keystroke.restore:
            self._backend.press_restore()

    def hold_keys(self, keys: frozenset[MatrixKey]) -> None:
        self._backend.hold_keys(keys)
        self.held_keys = keys
        self._runner.input_is_held = bool(keys) or any(self.held_lines.values())

    def hold_joystick(self, port: int, lines: int) -> None:
        self._backend.set_joystick(port, lines)
        self.held_lines[port] = lines
        self._runner.input_is_held = bool(self.held_keys) or any(self.held_lines.values())

    def release_all(self) -> None:
        self.hold_keys(frozenset())
        for port in self.held_lines:
            self.hold_joystick(port, 0)

    def _still_screen(self) -> Screen | None:
        """The screen, if it has stood still for a while."""
        rested = self._backend.cycles - self._runner.idle_since
        return read_screen(self._backend) if rested > _QUIET_FRAMES * self._backend.timing.cycles_per_frame else None

    def _sign_of(self, number: int | None) -> Callable[[], bool]:
        """A test, for after each frame, of whether the KERNAL has seen the key that has just gone down."""
        scan = self._scan
        was_last, before, glimpsed = scan.last_key() == number, scan.signs_of_keys(), False

        def has_been_seen() -> bool:
            nonlocal glimpsed
            # A program may overwrite the last key. The other signs count a frame later, when their scan is over.
            seen, glimpsed = glimpsed, scan.signs_of_keys() != before
            return seen or (scan.last_key() == number and not was_last)

        return has_been_seen

    def _run_until_scanned(self, kernal_has_seen: Callable[[], bool]) -> tuple[int, int] | None:
        """Until the KERNAL has seen the keyboard as it is now, or the program has read the keyboard's ports itself.

        Returns the frames that this took and the polls in the last, or None if neither happened.
        """
        runner, scan = self._runner, self._scan
        jiffies, interrupts, only_ports = scan.jiffies(), 0, False
        try:
            for frame in range(1, runner.frames_in(_LONGEST_HOLD_SECONDS) + 1):
                polls = runner.run_frame()
                jiffies_before, jiffies = jiffies, scan.jiffies()
                interrupts += jiffies != jiffies_before
                # A program that reads a joystick may still get its keys from a slow interrupt.
                scan_is_due = runner.last_wait.clock_ran and interrupts < 2 and frame < 2 * SLOWEST_INTERRUPT
                if kernal_has_seen() or (only_ports and polls and not scan_is_due):
                    return frame, polls
                only_ports = frame >= _SHORTEST_HOLD or not interrupts
                runner.count_only_ports(only_ports)
        finally:
            runner.count_only_ports(False)
        return None

    def _run_until_noticed(
        self, first: int, polls: int, screen: Screen | None, waiting: int | None = None, number: int | None = None
    ) -> bool:
        """Long enough for a slow loop to see the input, and not so long that it sees it twice. False with no poll.

        It has been down for `first` frames, with `polls` in the last. For a key, `waiting` were in the buffer before.
        """
        runner, polled = self._runner, []
        for frame in range(first, max(first, runner.frames_in(_LONGEST_HOLD_SECONDS)) + 1):
            if polls if frame == first else runner.run_frame():
                polled.append(frame)
            if frame >= _FRAMES_BEFORE_REPEAT and self._scan.last_key() == number:
                self._scan.put_off_repeat()
            if frame < _SHORTEST_HOLD or not polled:
                continue
            if waiting is not None:
                was_taken = self.keys_waiting() <= waiting < KEY_BUFFER_SIZE
                if was_taken or frame - polled[0] >= _FRAMES_BEFORE_REPEAT:
                    break
            if len(polled) >= _POLLING_FRAMES:
                break
            # Polls from the first frame on may end a round that looked at this input just before it came. If the
            # screen changes anyway, nothing tells that from having seen it.
            if runner.last_wait.may_animate and polled[-1] == len(polled):
                continue
            if screen and frame - polled[-1] >= _QUIET_FRAMES and read_screen(self._backend) != screen:
                break
        return bool(polled)
