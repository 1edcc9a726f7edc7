"""What a test can lay over a running program for a `with` block: a stub or a watch."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from knockbridge.disk.errors import InputError
from knockbridge.harness.backends.debuggers.debugger import Hook, Role
from knockbridge.harness.backends.debuggers.records import Registers, Store
from knockbridge.harness.debugging.calls import change
from knockbridge.harness.debugging.places import target

if TYPE_CHECKING:
    from knockbridge.harness.driver.driver import Driver

StandIn = Callable[..., int | Mapping[str, int] | None]


@contextmanager
def stub(
    driver: "Driver", where: int | str, stand_in: StandIn | None, values: Mapping[str, int]
) -> Iterator[list[Registers]]:
    debugger, routine = driver.backend.debugger, target(driver, where)
    change(debugger.registers(), values)  # so that a wrong one is refused at once
    takes_registers = stand_in is not None and _takes_an_argument(stand_in)
    calls: list[Registers] = []

    def answer() -> None:
        registers = debugger.registers()
        calls.append(replace(registers))
        change(registers, values)
        driver.is_in_stub = True
        try:
            result = stand_in and (stand_in(registers) if takes_registers else stand_in())
        finally:
            driver.is_in_stub = False
        if result is not None:
            change(registers, result if isinstance(result, Mapping) else {"a": result})
        change(registers, {"a": registers.a, "x": registers.x, "y": registers.y})  # it may have set them itself
        debugger.return_with(registers)

    with debugger.hooked(routine.address, Hook(Role.REPLACE, answer, routine.is_own)):
        yield calls


def _takes_an_argument(function: StandIn) -> bool:
    if not callable(function):
        raise InputError(f"{function!r:.40} is no function to stand in for a routine: give a register as in a=4")
    try:
        inspect.signature(function).bind(None)
    except (TypeError, ValueError):
        return False
    return True


@contextmanager
def watch(driver: "Driver", where: int | str, count: int, bank: int | None) -> Iterator[list[Store]]:
    first = target(driver, where, bank)
    if not 0 < count <= 0x10000 - first.address:
        raise InputError(f"{count} bytes from {first.label} on cannot be watched")
    stores: list[Store] = []
    with driver.backend.debugger.watching(range(first.address, first.address + count), first.bank, stores.append):
        yield stores
