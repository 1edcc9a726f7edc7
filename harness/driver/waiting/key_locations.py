"""Notices when a program uses the KERNAL's key locations as memory of its own, such as $CB for a counter."""

from collections import deque

from knockbridge.harness.driver.input.keyboard_scan import SLOWEST_INTERRUPT, KeyboardScan

_ODD_LOOKS = 3  # in a row; a key that goes up explains one or two
_REMEMBERED_LOOKS = 4  # so that POKE 197,0 in a loop, which the scan keeps undoing, is no counter


class KeyLocations:
    def __init__(self, scan: KeyboardScan, input_is_held: bool) -> None:
        self._scan = scan
        self._input_is_held = input_is_held
        self._recent: deque[tuple[int, ...]] = deque(maxlen=_REMEMBERED_LOOKS)
        self._jiffies = scan.jiffies()
        self._odd_looks = self._looks_without_tick = 0
        self.are_borrowed = False  # then to read them is not to ask for input

    def look(self) -> None:
        """They look odd if they hold something new, or if no scan runs and they hold what none would have left."""
        values, jiffies = self._scan.polled_locations_and_jiffies()
        ticked, self._jiffies = jiffies != self._jiffies, jiffies
        self._looks_without_tick = 0 if ticked else self._looks_without_tick + 1
        # A program that has taken over the key locations may have taken over the clock's too.
        scan_runs = ticked and not self.are_borrowed
        is_odd = values not in self._recent or not (scan_runs or self._input_is_held or self._scan.shows_no_key())
        self._odd_looks = self._odd_looks + 1 if is_odd else 0
        self.are_borrowed = self._odd_looks >= _ODD_LOOKS
        self._recent.append(values)

    @property
    def clock_ran(self) -> bool:
        return self._looks_without_tick < SLOWEST_INTERRUPT

    @property
    def look_right(self) -> bool:
        return not self._odd_looks
