"""The ways in which a run goes wrong."""

from knockbridge.disk.errors import InputError, printable


class Failure(AssertionError):
    """The program did not do what was expected. `summary` says what; the message adds the steps and the screen."""

    def __init__(self, summary: str, context: str = "") -> None:
        super().__init__(f"{summary}\n{context}".rstrip())
        self.summary = printable(summary)

    def __str__(self) -> str:
        return printable(super().__str__())


class BasicError(Failure):
    """BASIC stopped with an error. `line` is None in direct mode."""

    line: int | None = None


class TimeLimit(Failure):
    """The program was still busy when its emulated time ran out."""


class MachineHalted(Failure):
    """The CPU jammed, or the program wants something that is not emulated."""


class Unsupported(InputError):
    """This backend cannot do that."""


# A traceback names them as users import them.
for _public in (Failure, BasicError, TimeLimit, MachineHalted, Unsupported):
    _public.__module__ = "knockbridge.harness"
