"""What a command or a pytest run was asked to keep from its machines. It loads only the tools that this takes."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from knockbridge.harness.driver.commodore import Commodore
    from knockbridge.harness.driver.driver import Driver
    from knockbridge.harness.insight.coverage import Counts, Coverage

_UNMEASURED = "the coverage is not known, as machine code was not measured; --basic-only judges just the BASIC lines"


@dataclass
class Observation:
    coverage: bool = False
    profile: bool = False
    lcov: Path | None = None
    fail_under: float | None = None
    sources: tuple[Path, ...] = ()
    lcov_append: bool = False
    counts: "Counts" = field(default_factory=dict)
    basic_only: bool = False

    @property
    def counting(self) -> bool:
        return self.coverage or self.profile or self.lcov is not None or self.fail_under is not None

    @cached_property
    def lines(self) -> "Coverage":
        from knockbridge.harness.insight.coverage import Coverage

        return Coverage(self.sources, self.counts)

    def of(self, machine: "Commodore", gif: Path | None = None) -> AbstractContextManager[None]:
        from knockbridge.harness.driver.commodore import driver_of

        return self.attached_to(driver_of(machine), gif)

    def attached_to(self, driver: "Driver", gif: Path | None = None) -> AbstractContextManager[None]:
        if self.counting:
            self.lines.attach(driver)
        if not gif:
            return nullcontext()
        from knockbridge.harness.insight.filming import filming

        return filming(driver, gif)

    def report(self) -> tuple[str, bool]:
        """Writes the LCOV file. Returns the text for the terminal, and whether enough was covered."""
        if not self.counting:
            return "", True
        lines = self._judged(self.lines)
        profile = [lines.profile()] if self.profile else []
        if self.lcov and self.lcov_append:
            lines = self._judged(lines.append_lcov(self.lcov))
        elif self.lcov:
            lines.write_lcov(self.lcov)
        table = [lines.table()] if self.coverage or self.fail_under is not None else []
        if lines.percent >= (self.fail_under or 0):
            return "\n\n".join(table + profile), True
        verdict = _UNMEASURED if lines.unmeasured else f"less than {self.fail_under:g}% of the BASIC lines ran"
        return "\n\n".join([*table, *profile, verdict]), False

    def _judged(self, lines: "Coverage") -> "Coverage":
        return lines.basic_only() if self.basic_only else lines
