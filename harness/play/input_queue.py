"""Passes a person's presses on to the machine in order, each for long enough that the program notices it."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.driver.input.controls import JOYSTICK_LINES
from knockbridge.harness.driver.input.keyboard_scan import KEY_BUFFER_SIZE, SLOWEST_INTERRUPT
from knockbridge.harness.screens.screen import Screen, read_screen

STICK_VERBS = {2: "stick", 1: "stick1"}

# In frames.
_SHORTEST = 2  # holds a whole keyboard scan
_LONGEST_PRESS = 12  # the KERNAL would soon repeat the key
_NOTICED = 3  # with a poll: a program may poll several things in turn
_NOT_LISTENING = 50  # without a poll
_LONGEST_FULL_BUFFER = 500


class Held(NamedTuple):
    """What is down at one moment. One key at a time: the newer of two is what a quick typist means."""

    key: str | None = None
    pushes: frozenset[str] = frozenset()
    port: int = 2


class InputQueue:
    def __init__(self, driver: Driver, do: Callable[..., None]) -> None:
        """`do` carries out a script's verb."""
        self._driver = driver
        self._do = do
        self._held = self._wanted = Held()
        self._coming: deque[Held] = deque()
        self._held_for = self._polled_for = _NOT_LISTENING
        self._before_stick_move: Screen | None = None
        self._keys_waiting = 0
        self._jiffies_at_key_change: int | None = None
        self._scanned_for = _SHORTEST  # frames, from the first interrupt since a key last went down or up
        self.frames_since_poll = _NOT_LISTENING

    @property
    def backlog(self) -> int:
        return len(self._coming)

    @property
    def at_rest(self) -> bool:
        return not (self._coming or self._held.key or self._held.pushes)

    def press(self, key: str) -> None:
        if key.startswith("stop"):
            self._coming.clear()  # it must not wait behind a long paste
            self._coming.append(self._wanted._replace(key=None))
        self._want(self._wanted._replace(key=key))

    def release(self, key: str) -> None:
        if self._wanted.key == key:
            self._want(self._wanted._replace(key=None))

    def push(self, push: str, port: int) -> None:
        self._want(self._wanted._replace(pushes=self._wanted.pushes | {push}, port=port))

    def let_go(self, push: str) -> None:
        self._want(self._wanted._replace(pushes=self._wanted.pushes - {push}))

    def drop_all(self) -> None:
        self._want(Held(port=self._wanted.port))

    def _want(self, held: Held) -> None:
        if held != self._wanted:
            self._wanted = held
            self._coming.append(held)

    def before_frame(self) -> None:
        if self._coming and self._noticed() and self._has_room(self._coming[0]):
            self._take(self._coming.popleft())

    def after_frame(self, polls: int) -> None:
        self._held_for += 1
        self._scanned_for += self._driver.runner.scan.jiffies() != self._jiffies_at_key_change
        self._polled_for += polls > 0
        self.frames_since_poll = 0 if polls else self.frames_since_poll + 1

    def _noticed(self) -> bool:
        scan_is_due = self._scanned_for < _SHORTEST and self._held_for <= SLOWEST_INTERRUPT
        if self._held_for < _SHORTEST or scan_is_due:
            return False
        if self._polled_for >= _NOTICED or self.frames_since_poll >= _NOT_LISTENING:
            return True
        if self._before_stick_move:
            # It must not be seen again by a program that has gone off to act on it.
            has_left = self._polled_for > 0 and self.frames_since_poll >= _SHORTEST
            return has_left and read_screen(self._driver.backend) != self._before_stick_move
        taken = self._polled_for > 0 and self._driver.controls.keys_waiting() <= self._keys_waiting
        return taken or not self._held.key or self._held_for >= _LONGEST_PRESS

    def _has_room(self, held: Held) -> bool:
        """Keys wait while the KERNAL's buffer is full, unless the program seems to have no use for it."""
        if held.key in (None, self._held.key, "stop", "stop+restore") or not self.frames_since_poll:
            return True
        return (
            self.frames_since_poll >= _LONGEST_FULL_BUFFER or self._driver.controls.keys_waiting() < KEY_BUFFER_SIZE - 1
        )

    def _take(self, held: Held) -> None:
        before, self._held = self._held, held
        self._held_for = self._polled_for = 0
        self._keys_waiting = self._driver.controls.keys_waiting()
        self._before_stick_move = read_screen(self._driver.backend) if held.pushes != before.pushes else None
        if held.key != before.key:
            self._change_key(before.key, held.key)
        if held.port != before.port and before.pushes:
            self._do(STICK_VERBS[before.port])
        if held.pushes != before.pushes:
            push = "+".join(name for name in JOYSTICK_LINES if name in held.pushes)
            words = [push] if push else []
            self._do(STICK_VERBS[held.port], *words)

    def _change_key(self, before: str | None, key: str | None) -> None:
        self._jiffies_at_key_change, self._scanned_for = self._driver.runner.scan.jiffies(), 0
        if before:
            self._do("keyup")
        if key:
            self._do("keydown", key)
