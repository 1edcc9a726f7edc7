"""The one error for anything that a user can get wrong, and how a user's text is quoted safely."""

import re

# What a terminal would obey and not show: control codes, and the marks that break or reorder a line.
_OBEYED = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"


def printable(text: str) -> str:
    """The text with each control character but tab and newline spelled out, as in `\\x1b`."""
    return re.sub(_OBEYED, lambda found: ascii(found[0])[1:-1], text)


def one_line(text: object) -> str:
    """As `printable`, for a name or a message in which a newline is spelled out too."""
    return printable(str(text)).replace("\n", "\\n")


class InputError(Exception):
    """A file or argument cannot be used. The message is one line that names it and the cause."""

    def __str__(self) -> str:
        return one_line(super().__str__())
