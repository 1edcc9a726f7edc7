"""Films a machine while it runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from knockbridge.emulator.systems.models import CYCLES_PER_FRAME, CYCLES_PER_SECOND
from knockbridge.harness.driver.commodore import Commodore
from knockbridge.harness.insight.film import Film

_EVERY_FRAMES = 5


@contextmanager
def filming(machine: Commodore, path: Path) -> Iterator[None]:
    backend, observers = machine._driver.backend, machine._driver.runner.observers
    with Film(path) as film:

        def shoot() -> None:
            film.add(backend.picture(), backend.cycles / CYCLES_PER_SECOND)

        def after_frame() -> None:
            if backend.cycles // CYCLES_PER_FRAME % _EVERY_FRAMES == 0:
                shoot()

        observers.append(after_frame)
        try:
            yield
        finally:
            observers.remove(after_frame)
            shoot()
