"""What the backends' debuggers have in common: who is told when the CPU arrives somewhere, or returns."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from enum import IntEnum
from typing import NamedTuple

from knockbridge.harness.backends.debuggers.records import Raster, Registers, Return, Store

STACK = 0x100
BRK, JSR, RTI, RTS = 0x00, 0x20, 0x40, 0x60


class Role(IntEnum):
    """Hooks at one address take their turns in this order, until one has stopped the run or moved the CPU."""

    STOP = 0
    OBSERVE = 1
    REPLACE = 2


class Hook(NamedTuple):
    role: Role
    callback: Callable[[], None]
    skips_rom: bool  # it is meant for the program, which has BASIC or the KERNAL above it at times


class Debugger(ABC):
    """Hooks are called in the middle of a backend's `run_frames`, which ends early if one sets `wants_stop`."""

    def __init__(self) -> None:
        self.wants_stop = False
        self._hooks: dict[int, list[Hook]] = {}
        self._awaited: list[tuple[int, Callable[[Return], bool]]] = []

    @property
    def may_stop(self) -> bool:
        return bool(self._hooks or self._awaited)

    @contextmanager
    def hooked(self, address: int, hook: Hook) -> Iterator[None]:
        """It is called before the instruction there. Of two hooks in one role, the later comes first."""
        hooks = self._hooks.setdefault(address, [])
        hooks.insert(sum(other.role < hook.role for other in hooks), hook)
        self._set_breakpoint(address)
        try:
            yield
        finally:
            hooks.remove(hook)
            if not hooks:
                del self._hooks[address]
                self._clear_breakpoint(address)

    def await_return(self, level: int, is_it: Callable[[Return], bool]) -> None:
        """Asks about each return that leaves the stack pointer above that level, until the answer is yes."""
        self._awaited.append((level, is_it))
        self._follow_returns(level)

    def stop_awaiting(self, is_it: Callable[[Return], bool]) -> None:
        self._awaited = [awaited for awaited in self._awaited if awaited[1] is not is_it]
        self._follow_returns(self._awaited[-1][0] if self._awaited else None)

    def stacked_word(self, sp: int) -> int:
        """The two bytes that would be pulled with that stack pointer."""
        return self.peek(STACK | sp + 1 & 255) | self.peek(STACK | sp + 2 & 255) << 8

    def follows_jsr(self, address: int) -> bool:
        return self.peek(address - 3 & 0xFFFF) == JSR

    def _arrive(self, address: int) -> None:
        in_rom = self.is_system_rom(address)
        for hook in [hook for hook in self._hooks.get(address, ()) if not (hook.skips_rom and in_rom)]:
            hook.callback()
            if self.wants_stop or hook.role is Role.REPLACE:
                break

    def _returned(self, event: Return) -> None:
        for level, is_it in self._awaited[::-1]:
            if 0 < event.sp - level & 255 < 128 and is_it(event):
                self.stop_awaiting(is_it)

    @abstractmethod
    def registers(self) -> Registers: ...

    @abstractmethod
    def raster(self) -> Raster: ...

    @abstractmethod
    def peek(self, address: int) -> int:
        """As the CPU sees it now, without side effects."""

    @abstractmethod
    def poke(self, address: int, value: int) -> None: ...

    @abstractmethod
    def is_system_rom(self, address: int) -> bool:
        """Whether the CPU sees BASIC or the KERNAL there now."""

    @abstractmethod
    def step(self) -> None:
        """One instruction, or the way into an interrupt's handler."""

    @abstractmethod
    def run_to(self, cycle: int) -> None:
        """Until the first instruction that begins then or later. That must be in this frame."""

    @abstractmethod
    def return_with(self, registers: Registers) -> None:
        """For a hook: sets A, X, Y and the flags, and does what RTS does, in no time."""

    @abstractmethod
    def divert(self, registers: Registers, holds_interrupts: bool) -> object:
        """Gives the CPU other work. Returns what `resume` needs to put it back."""

    @abstractmethod
    def run_diverted(self, cycles: int) -> int | None:
        """Until `wants_stop`, or for that long. Returns the CPU's own cycles, if it could count them."""

    @abstractmethod
    def resume(self, saved: object) -> None: ...

    @abstractmethod
    def last_return(self) -> tuple[int, int] | None:
        """The address and the target of the last RTS or RTI since `divert`, if that is known."""

    @abstractmethod
    def watching(
        self, addresses: range, bank: int | None, report: Callable[[Store], None]
    ) -> AbstractContextManager[None]:
        """With a bank, stores to that RAM. Without, to what PEEK sees, or to the RAM beneath a ROM."""

    @abstractmethod
    def _set_breakpoint(self, address: int) -> None:
        """It may be there already."""

    @abstractmethod
    def _clear_breakpoint(self, address: int) -> None: ...

    @abstractmethod
    def _follow_returns(self, level: int | None) -> None: ...
