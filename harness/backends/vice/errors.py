"""What goes wrong with VICE itself, and not with the program that it runs."""

from knockbridge.disk.errors import InputError

OLDEST_VERSION = (3, 7)
VERSION_NEEDED = "knockbridge needs VICE 3.7 or later, with version 2 of the binary monitor protocol"


class ViceError(InputError):
    """VICE is missing, has died, hangs, or cannot be understood."""
