"""Works the keyboard and the joysticks the way a careful person would: down until it is noticed, then up."""

from collections.abc import Iterable

from knockbridge.disk.errors import InputError
from knockbridge.emulator.systems.models import CYCLES_PER_FRAME
from knockbridge.harness.backends.backend import MatrixKey
from knockbridge.harness.driver.keys import Keystroke
from knockbridge.harness.driver.runner import Runner
from knockbridge.harness.screens.screen import read_screen

JOYSTICK_LINES = {"up": 1, "down": 2, "left": 4, "right": 8, "fire": 16}
KEY_BUFFER_SIZE = 10

# In frames. Two hold a whole keyboard scan.
_SHORTEST_HOLD, _LONGEST_HOLD = 2, 100
_POLLING_FRAMES = 3  # a program may poll several things in turn
_QUIET_FRAMES = 2  # without a poll: the program has gone off to do something
_FRAMES_BEFORE_REPEAT = 12
# The KERNAL counts these two bytes down to each repeat of a key.
_REPEAT_COUNTERS, _FAR_FROM_REPEAT = {"c64": 0x028B, "c128": 0x0A23}, bytes([4, 16])


def joystick_lines(push: str) -> int:
    """`up`, or several at once: `up+fire`."""
    try:
        return sum({JOYSTICK_LINES[name] for name in push.lower().split("+")})
    except KeyError:
        raise InputError(f"a joystick has no {push[:40]!r}, only {', '.join(JOYSTICK_LINES)}, which + joins") from None


class Controls:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._backend = runner.backend
        self.held_keys: frozenset[MatrixKey] = frozenset()
        self.held_lines = {1: 0, 2: 0}

    def keys_waiting(self) -> int:
        return self._backend.read_ram(self._backend.model.key_count)[0]

    def queue(self, codes: Iterable[int]) -> None:
        """Puts codes into the KERNAL's buffer. As with a real keyboard, what does not fit is dropped."""
        model, waiting = self._backend.model, min(self.keys_waiting(), KEY_BUFFER_SIZE)
        fitting = bytes(codes)[: KEY_BUFFER_SIZE - waiting]
        self._backend.write_ram(model.key_buffer + waiting, fitting)
        self._backend.write_ram(model.key_count, bytes([waiting + len(fitting)]))

    def tap(self, keystroke: Keystroke) -> None:
        if keystroke.code is not None and not keystroke.keys:
            self.queue([keystroke.code])
            return
        self._backend.hold_keys(self.held_keys | keystroke.keys)
        if keystroke.restore:
            self._backend.press_restore()
        try:
            self._run_until_noticed(is_key=True)
        finally:
            self._backend.hold_keys(self.held_keys)

    def push(self, port: int, lines: int) -> None:
        self._backend.set_joystick(port, self.held_lines[port] | lines)
        try:
            self._run_until_noticed(is_key=False)
        finally:
            self._backend.set_joystick(port, self.held_lines[port])

    def key_down(self, keystroke: Keystroke) -> None:
        if not keystroke.keys and not keystroke.restore:
            raise InputError(f"no key gives the code {keystroke.code}, so it cannot be held")
        self.hold_keys(self.held_keys | keystroke.keys)
        if keystroke.restore:
            self._backend.press_restore()

    def hold_keys(self, keys: frozenset[MatrixKey]) -> None:
        self._backend.hold_keys(keys)
        self.held_keys = keys

    def hold_joystick(self, port: int, lines: int) -> None:
        self._backend.set_joystick(port, lines)
        self.held_lines[port] = lines

    def release_all(self) -> None:
        self.hold_keys(frozenset())
        for port in self.held_lines:
            self.hold_joystick(port, 0)

    def _run_until_noticed(self, is_key: bool) -> None:
        """Long enough for a slow loop to see the input, and not so long that it sees it twice."""
        backend, runner = self._backend, self._runner
        was_still = backend.cycles - runner.idle_since > _QUIET_FRAMES * CYCLES_PER_FRAME
        before = read_screen(backend) if was_still else None
        waiting = self.keys_waiting()
        polled: list[int] = []
        for frame in range(1, _LONGEST_HOLD + 1):
            if runner.run_frame():
                polled.append(frame)
            if frame >= _FRAMES_BEFORE_REPEAT and is_key:
                backend.write_ram(_REPEAT_COUNTERS[backend.model.name], _FAR_FROM_REPEAT)
            if frame < _SHORTEST_HOLD or not polled:
                continue
            if is_key and (
                self.keys_waiting() <= waiting < KEY_BUFFER_SIZE or frame - polled[0] >= _FRAMES_BEFORE_REPEAT
            ):
                return
            if len(polled) >= _POLLING_FRAMES:
                return
            # Polls from the first frame on may end a round that looked at this input just before it came. If the
            # screen changes anyway, nothing tells that from having seen it.
            if runner.may_animate and polled[-1] == len(polled):
                continue
            if before and frame - polled[-1] >= _QUIET_FRAMES and read_screen(backend) != before:
                return
