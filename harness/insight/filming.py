"""Films a machine while it runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.insight.gif import GifWriter

_EVERY_FRAMES = 5


@contextmanager
def filming(driver: Driver, path: Path) -> Iterator[None]:
    backend, observers = driver.backend, driver.runner.observers
    with GifWriter(path) as film:

        def shoot() -> None:
            film.add(backend.picture(), backend.cycles / backend.timing.cycles_per_second)

        def after_frame() -> None:
            if backend.cycles // backend.timing.cycles_per_frame % _EVERY_FRAMES == 0:
                shoot()

        observers.append(after_frame)
        try:
            yield
        finally:
            observers.remove(after_frame)
            shoot()
