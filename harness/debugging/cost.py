"""Measures the cycles that each call of a routine takes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple, Self

from knockbridge.harness.backends.debuggers.debugger import Hook, Role
from knockbridge.harness.backends.debuggers.records import Return
from knockbridge.harness.debugging.places import Target
from knockbridge.harness.failures import Failure

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver


class _Call(NamedTuple):
    level: int
    returns_to: int
    began: int


class Cost:
    """What a routine has taken, in bus cycles from its first instruction through its RTS or RTI."""

    def __init__(self, driver: "Driver", routine: Target) -> None:
        self._driver, self._debugger, self._routine = driver, driver.backend.debugger, routine
        self._open: list[tuple[_Call, Callable[[Return], bool]]] = []
        self._unfinished = 0
        self.cycles: list[int] = []  # of each call that has returned

    def __repr__(self) -> str:
        figures = f", worst {self.worst}, mean {self.mean:.1f} cycles" if self.cycles else ""
        return f"<{self._routine.label}: {self.calls} calls{figures}>"

    @property
    def calls(self) -> int:
        """How often it has returned."""
        return len(self.cycles)

    @property
    def worst(self) -> int:
        """A call that is still under way counts with what it has taken so far."""
        return max(*self._some_cycles(), self._unfinished, self._under_way())

    @property
    def mean(self) -> float:
        return sum(self._some_cycles()) / self.calls

    def _some_cycles(self) -> list[int]:
        """A budget must not pass because nothing ran."""
        if not self.cycles:
            fate = "never returned" if self._open or self._unfinished else "was never called"
            raise Failure(f"{self._routine.label} has no cost, as it {fate} while it was measured")
        return self.cycles

    def _under_way(self) -> int:
        return self._driver.backend.cycles - self._open[0][0].began if self._open else 0

    def _enter(self) -> None:
        debugger, sp = self._debugger, self._debugger.registers().sp
        call = _Call(sp, debugger.stacked_word(sp) + 1 & 0xFFFF, self._driver.backend.cycles)
        if self._open and not self._is_called_anew(call):
            return

        def is_its_end(event: Return) -> bool:
            is_a_callees = event.target != call.returns_to and event.sp - call.level == 2
            if is_a_callees and not event.from_interrupt and debugger.follows_jsr(event.target):
                return False  # it has taken its return address off the stack for a while
            self._open.remove((call, is_its_end))
            self.cycles.append(event.cycle - call.began)
            return True

        self._open.append((call, is_its_end))
        debugger.await_return(sp, is_its_end)

    def _is_called_anew(self, call: _Call) -> bool:
        """And has not just looped back to its first instruction."""
        jsr = call.returns_to - 3 & 0xFFFF
        called = self._debugger.peek(jsr + 1 & 0xFFFF) | self._debugger.peek(jsr + 2 & 0xFFFF) << 8
        depth = self._open[-1][0].level - call.level
        is_nested_handler = depth >= 3 and self._debugger.registers().interrupt_disable
        return is_nested_handler or (depth > 0 and called == self._routine.address)

    def _drop_open_calls(self) -> None:
        for _, is_its_end in self._open:
            self._debugger.stop_awaiting(is_its_end)
        self._open.clear()

    @contextmanager
    def measuring(self) -> Iterator[Self]:
        self._driver.state_observers.append(self._drop_open_calls)
        try:
            with self._debugger.hooked(self._routine.address, Hook(Role.OBSERVE, self._enter, self._routine.is_own)):
                yield self
        finally:
            self._unfinished = self._under_way()
            self._drop_open_calls()
            self._driver.state_observers.remove(self._drop_open_calls)
