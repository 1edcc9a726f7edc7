import atexit
import gc
import os
import sys
from contextlib import suppress

# Most runs are over in a tenth of a second, and at its usual pace the collector would take a sixth of that.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def start() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    ending = SystemExit()
    atexit.register(lambda: _leave_at_once(ending.code))  # the first to be registered is called last
    from knockbridge.harness.cli import main

    try:
        # On Windows click would match every argument against the host's files, a pattern for a disk's files too.
        main(prog_name="knockbridge", windows_expand_args=False)
    except SystemExit as raised:
        ending = raised
        raise


def _leave_at_once(status: object) -> None:
    """Spares Python taking its modules apart, unless a tool such as coverage.py may have something left to write."""
    if isinstance(status, int) and sys.gettrace() is None:
        with suppress(OSError):
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            os._exit(status)


if __name__ == "__main__":
    start()
