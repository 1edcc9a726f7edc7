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
    from knockbridge.harness.insight.mistakes import Mistakes

_UNMEASURED = "the coverage is not known, as machine code was not measured; --basic-only judges just the BASIC lines"


@dataclass(eq=False, repr=False)
class Observation:
    """The options as they were given, and the tools that answer them."""

    coverage: bool = False
    profile: bool = False
    lcov: Path | None = None
    fail_under: float | None = None
    sources: tuple[Path, ...] = ()
    lcov_append: bool = False
    counts: "Counts" = field(default_factory=dict)
    basic_only: bool = False
    flame: Path | None = None
    find_mistakes: bool = False

    @property
    def counting(self) -> bool:
        return self.coverage or self.profile or bool(self.lcov or self.flame) or self.fail_under is not None

    @cached_property
    def lines(self) -> "Coverage":
        from knockbridge.harness.insight.coverage import Coverage

        return Coverage(self.sources, self.counts)

    @cached_property
    def mistakes(self) -> "Mistakes":
        from knockbridge.harness.insight.mistakes import Mistakes

        return Mistakes()

    def of(self, machine: "Commodore", gif: Path | None = None) -> AbstractContextManager[None]:
        from knockbridge.harness.driver.commodore import driver_of

        return self.attached_to(driver_of(machine), gif)

    def attached_to(self, driver: "Driver", gif: Path | None = None) -> AbstractContextManager[None]:
        if self.flame and not driver.traits.takes_tracers:
            from knockbridge.harness.failures import Unsupported

            raise Unsupported("VICE cannot follow the calls for a flame graph: use the fast or py65 backend")
        if self.counting:
            self.lines.attach(driver, machine_code=not self.basic_only)
        if self.find_mistakes:
            self.mistakes.attach(driver)
        if not gif:
            return nullcontext()
        from knockbridge.harness.insight.filming import filming

        return filming(driver, gif)

    def report(self) -> tuple[str, bool]:
        """Writes the files. Returns the text for the terminal, and whether all is well."""
        text, is_enough = self._report_coverage() if self.counting else ("", True)
        if not self.find_mistakes:
            return text, is_enough
        return f"{text}\n\n{self.mistakes.report()}".lstrip("\n"), is_enough and not self.mistakes.found

    def _report_coverage(self) -> tuple[str, bool]:
        lines = self._judged(self.lines)
        if self.flame:
            lines.write_flame(self.flame)
        profile = [lines.profile()] if self.profile else []
        if self.lcov and self.lcov_append:
            lines = self._judged(lines.append_lcov(self.lcov))
        elif self.lcov:
            lines.write_lcov(self.lcov)
        table = [lines.table()] if self.coverage or self.fail_under is not None else []
        if lines.percent >= (self.fail_under or 0):
            return "\n\n".join(table + profile), True
        what = "lines" if lines.branches else "BASIC lines"
        verdict = _UNMEASURED if lines.unmeasured else f"less than {self.fail_under:g}% of the {what} ran"
        return "\n\n".join([*table, *profile, verdict]), False

    def _judged(self, lines: "Coverage") -> "Coverage":
        return lines.basic_only() if self.basic_only else lines
