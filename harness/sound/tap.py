"""Takes a backend's writes to the SID, and hands them to all who listen."""

import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple, Protocol

from knockbridge.emulator.chips.sid.sid import Sid
from knockbridge.emulator.settings import Settings
from knockbridge.emulator.systems.state import State, restore
from knockbridge.harness.backends.backend import RegisterWrite

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver


class SidStart(NamedTuple):
    """The SID as it stands when listening begins, and again after each reset or restore."""

    cycle: int
    settings: Settings
    sid: State

    def new_sid(self) -> Sid:
        sid = Sid(is_8580=self.settings.sid == "8580")
        restore(sid, self.sid)
        sid.set_time(self.cycle)
        return sid


class Listener(Protocol):
    def begin(self, start: SidStart) -> None: ...

    def hear(self, writes: list[RegisterWrite], until: int) -> None:
        """All writes up to that cycle."""


class SidTap:
    def __init__(self, driver: "Driver") -> None:
        self._driver: Driver = weakref.proxy(driver)  # which owns the tap
        self._listeners: list[Listener] = []
        self._writes: list[RegisterWrite] = []
        self._heard_until = 0

    @contextmanager
    def connected(self, listener: Listener) -> Iterator[None]:
        driver = self._driver
        if self._listeners:
            self.flush()
        else:
            driver.backend.log_sid_writes(self._writes)
            driver.step_observers.append(self._after_step)
            driver.state_observers.append(self._after_jump)
        listener.begin(self._sid_start())
        self._listeners.append(listener)
        try:
            yield
        finally:
            self.flush()
            self._listeners.remove(listener)
            if not self._listeners and not driver.is_closed:
                driver.backend.log_sid_writes(None)
                driver.step_observers.remove(self._after_step)
                driver.state_observers.remove(self._after_jump)

    def flush(self) -> None:
        self._hand_out(self._heard_until if self._driver.is_closed else self._driver.backend.cycles)

    def _hand_out(self, until: int) -> None:
        writes, self._writes[:] = self._writes[:], []
        self._heard_until = max(until, self._heard_until, writes[-1][0] if writes else 0)
        for listener in self._listeners:
            listener.hear(writes, self._heard_until)

    def _sid_start(self) -> SidStart:
        backend = self._driver.backend
        self._heard_until = backend.cycles
        return SidStart(self._heard_until, backend.settings, backend.sid_state())

    def _after_step(self, _description: str) -> None:
        self.flush()

    def _after_jump(self) -> None:
        self._hand_out(self._heard_until)
        self._driver.backend.log_sid_writes(self._writes)  # a snapshot with other settings brings a new machine
        start = self._sid_start()
        for listener in self._listeners:
            listener.begin(start)
