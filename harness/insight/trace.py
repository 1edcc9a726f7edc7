"""Keeps a machine's last steps, and makes of them one HTML file that needs nothing else."""

import base64
import io
import json
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from knockbridge.emulator.timing import PICTURE_WIDTH
from knockbridge.emulator.video.palette import COLORS, RGBI_COLORS, RGBI_OF_COLOR
from knockbridge.harness.debugging.places import describe
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.failures import Failure
from knockbridge.harness.insight.trace_files import remove_page, write_page
from knockbridge.harness.screens.screen import Screen

if TYPE_CHECKING:
    from PIL import Image as Picture

MOST_STEPS = 200


class _Step(NamedTuple):
    number: int
    description: str
    seconds: float
    screen: Screen
    picture: Callable[[], "Picture.Image"]
    cpu: str
    compared: dict[str, "Picture.Image"]


class Trace:
    def __init__(self, driver: Driver) -> None:
        self._driver, backend = driver, driver.backend
        self._setup = f"{backend.model.name.upper()} on {backend.name}, with {backend.firmware}"
        self._steps: deque[_Step] = deque(maxlen=MOST_STEPS)
        self._count = 0
        self.record("the start")
        driver.step_observers.append(self.record)

    def record(self, description: str) -> None:
        driver, backend = self._driver, self._driver.backend
        seconds = backend.cycles / backend.timing.cycles_per_second
        registers, (line, cycle) = backend.debugger.registers(), backend.debugger.raster()
        cpu = f"{registers}, in raster line {line}, cycle {cycle}\n{describe(driver, registers.pc)}"
        picture, compared = backend.capture(), driver.differing_pictures
        self._steps.append(_Step(self._count, description, seconds, driver.screen, picture, cpu, compared))
        self._count += 1

    def html(self, title: str, failure: str) -> str:
        content = {
            "title": title,
            "failure": failure,
            "setup": self._setup,
            "steps": [_for_the_page(step) for step in self._steps],
        }
        # With no "<" left in it, nothing in the data can end its <script> element.
        data = json.dumps(content).replace("<", "\\u003c")
        return Path(__file__).with_name("trace.html").read_text(encoding="utf-8").replace("TRACE_DATA", data)


@contextmanager
def tracing(driver: Driver, path: Path) -> Iterator[None]:
    trace = Trace(driver)
    try:
        yield
    except Exception as error:
        write_page(path, trace.html(path.stem, summary_of(error)))
        error.add_note(f"trace: {path}")
        raise
    else:
        remove_page(path)
    finally:
        driver.step_observers.remove(trace.record)


def summary_of(error: BaseException) -> str:
    return error.summary if isinstance(error, Failure) else f"{type(error).__name__}: {error}"


def _encoded(picture: "Picture.Image") -> str:
    png = io.BytesIO()
    picture.save(png, format="PNG")
    return base64.b64encode(png.getvalue()).decode()


def _for_the_page(step: _Step) -> dict[str, Any]:
    palette = [RGBI_COLORS[number] for number in RGBI_OF_COLOR] if step.screen.attributes else COLORS
    picture = step.picture()
    return {
        "number": step.number,
        "description": step.description,
        "seconds": step.seconds,
        "picture": _encoded(picture),
        "cpu": step.cpu,
        "compared": {name: _encoded(picture) for name, picture in step.compared.items()},
        "rows": step.screen.rows,
        "columns": step.screen.columns,
        "wide": picture.width > PICTURE_WIDTH,
        "palette": [f"#{bytes(color).hex()}" for color in palette],
        "reversed": "".join("01"[step.screen.is_reversed(cell)] for cell in range(len(step.screen.codes))),
        "codes": step.screen.codes.hex(),
        "colors": step.screen.colors.hex()[1::2],
        "background": step.screen.background,
    }
