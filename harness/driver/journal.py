"""What led up to a failure: the last steps, and the last thing that the harness could not be sure of."""

from collections import deque

_STEPS_SHOWN = 10
_LONGEST_STEP = 120


class Journal:
    def __init__(self) -> None:
        self._steps: deque[str] = deque(maxlen=_STEPS_SHOWN)
        self.doubt = ""

    def add_step(self, description: str) -> str:
        """Returns the description as it is kept."""
        self._steps.append(description if len(description) <= _LONGEST_STEP else description[:_LONGEST_STEP] + "…")
        return self._steps[-1]

    def add_doubt(self, doubt: str) -> None:
        self.doubt = f"at `{self._steps[-1]}`, {doubt}" if self._steps else doubt

    def take_note(self) -> str:
        """A doubt is told once."""
        doubt, self.doubt = self.doubt, ""
        return doubt

    def for_a_failure(self) -> str:
        note = self.take_note()
        return (note and f"note: {note}\n") + "last steps:\n" + "".join(f"  {step}\n" for step in self._steps)
