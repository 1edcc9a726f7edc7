"""Assertions that wait, in emulated time. Each passes at once if it can, and fails after `seconds`."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from knockbridge.harness.debugging.memory_wait import wait_for_value
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.failures import Failure
from knockbridge.harness.screens.difference import Mask, report
from knockbridge.harness.screens.geometry import COLUMNS, ROWS, WIDE_COLUMNS
from knockbridge.harness.screens.matching import COLORS, Text, TextQuery, color_number
from knockbridge.harness.screens.region import Region
from knockbridge.harness.screens.screen import Screen, read_screen

if TYPE_CHECKING:
    from knockbridge.harness.screens.pictures import PictureMask

SECONDS = 30.0
_WHOLE_SCREEN = Region()


class Expectation:
    """What `expect(machine)` gives. A colour is 0 to 15 or a name, such as "light blue"."""

    def __init__(self, machine: Commodore) -> None:
        self._machine = machine
        self._driver = driver_of(machine)

    def to_show(
        self,
        text: Text,
        *,
        within: Region = _WHOLE_SCREEN,
        color: int | str | None = None,
        reverse: bool | None = None,
        seconds: float = SECONDS,
    ) -> None:
        """The text, or a match of the pattern, is there in either case; all of it in `color` and `reverse`."""
        query = TextQuery(text, within, color, reverse, self._driver.charmap)
        self._check_fits(query)
        self._wait_for(str(query), seconds, query.is_on, query.nearest)

    def not_to_show(
        self,
        text: Text,
        *,
        within: Region = _WHOLE_SCREEN,
        color: int | str | None = None,
        reverse: bool | None = None,
        seconds: float = SECONDS,
    ) -> None:
        """The opposite of `to_show`: it waits for the text to go."""
        query = TextQuery(text, within, color, reverse, self._driver.charmap)
        self._check_fits(query)
        self._wait_for(f"no {query}", seconds, lambda screen: not query.is_on(screen), query.nearest)
        query.check_fits(*self._machine.screen.size)  # or it could not have failed

    def to_have_border(self, color: int | str, *, seconds: float = SECONDS) -> None:
        """The border has that colour."""
        self._wait_for_color("border", color_number(color), seconds)

    def to_have_background(self, color: int | str, *, seconds: float = SECONDS) -> None:
        """The background has that colour."""
        self._wait_for_color("background", color_number(color), seconds)

    def to_exit(self, status: int = 0, *, seconds: float = SECONDS) -> None:
        """The program writes that status to $D7FF, or a cc65 program with symbols exits with it."""

        def actual(_: Screen) -> str:
            return "no exit" if self._machine.exit_status is None else f"exit status {self._machine.exit_status}"

        self._wait_for(f"exit status {status}", seconds, lambda _: self._machine.exit_status == status, actual)

    def to_match_screen(self, name: str, *, mask: Collection[Mask] = ()) -> None:
        """The screen equals the stored one of that name, but for the regions, "sprites", "border" or "background"."""
        driver = self._driver
        with driver.step(f"screen {name}"):
            driver.catch_up()
            if fault := driver.screens.compare(name, read_screen(driver.backend), mask):
                raise driver.failure(Failure, f'screen "{name}": {fault}')

    def to_match_picture(self, name: str, *, mask: Collection["PictureMask"] = ()) -> None:
        """The picture equals the stored PNG of that name, but for regions, boxes of pixels, "sprites" or "border"."""
        from knockbridge.harness.driver.picture_check import check_picture  # late, as it loads Pillow

        check_picture(self._driver, name, mask)

    def to_hold(
        self, address: int | str, value: int | bytes, *, bank: int | None = None, seconds: float = SECONDS
    ) -> None:
        """Memory holds that byte, or those bytes, as `read` sees them."""
        wait_for_value(self._driver, address, value, bank, seconds)

    def _check_fits(self, query: TextQuery) -> None:
        """A C128 may yet switch to its wider screen."""
        query.check_fits(ROWS, WIDE_COLUMNS if self._driver.kind == "c128" else COLUMNS)

    def _wait_for_color(self, part: str, color: int, seconds: float) -> None:
        self._wait_for(
            f"{part} in {COLORS[color]}",
            seconds,
            lambda screen: getattr(screen, part) == color,
            lambda screen: f"{part} in {COLORS[getattr(screen, part)]}",
        )

    def _wait_for(
        self, expected: str, seconds: float, holds: Callable[[Screen], bool], actual: Callable[[Screen], str]
    ) -> None:
        driver, machine = self._driver, self._machine
        with driver.step(f"expect {expected}"):
            driver.check_for_error()
            screen = machine.screen
            if holds(screen):
                return
            for _ in range(driver.runner.frames_in(seconds) if seconds > 0 else 0):
                driver.run_frames(1)
                screen, before, ended = machine.screen, screen, driver.backend.exit_status is not None
                if (screen != before or machine.exit_status is not None) and holds(screen):
                    driver.note_interruption()
                    return
                if ended:
                    break
            time = f"{seconds:g} emulated seconds" if driver.backend.exit_status is None else "until the program's exit"
            raise driver.failure(Failure, report(f"waited {time} for {expected}", expected, actual(screen)))


def expect(machine: Commodore) -> Expectation:
    """Assertions about a machine: `expect(c64).to_show("ready.")`."""
    return Expectation(machine)
