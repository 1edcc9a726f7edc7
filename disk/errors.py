"""The one error for anything that a user can get wrong, and how a user's text is quoted safely."""

# What a terminal would obey and not show: control codes, and the marks that break or reorder a line.
_OBEYED = (*range(0x09), *range(0x0B, 0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A))
_SPELLED_OUT = {code: ascii(chr(code))[1:-1] for code in _OBEYED}


def printable(text: str) -> str:
    """The text with each control character but tab and newline spelled out, as in `\\x1b`."""
    return text.translate(_SPELLED_OUT)


def one_line(text: object) -> str:
    """As `printable`, for a name or a message in which a newline is spelled out too."""
    return printable(str(text)).replace("\n", "\\n")


class InputError(Exception):
    """A file or argument cannot be used. The message is one line that names it and the cause."""

    def __str__(self) -> str:
        return one_line(super().__str__())
