"""What to tell a user whose program may need Commodore's ROMs."""

from knockbridge.emulator.roms import UnkeptRead
from knockbridge.harness.backends.backend import Backend

ROMS_ADVICE = "if the program needs Commodore's own ROMs, give their folder with --roms"


def caveats(backend: Backend) -> list[str]:
    """Where the program has been given something else than a real machine and its drives would have given it."""
    read = backend.unkept_read
    return [_describe(read, backend), *backend.drive_caveats] if read else backend.drive_caveats


def _describe(read: UnkeptRead, backend: Backend) -> str:
    """The program has read a byte of the ROMs that our firmware does not keep."""
    reader, address, drive = read
    if drive:
        who = f"M-R in drive {drive}" if reader is None else f"the code at ${reader:04X} in drive {drive}"
    else:
        who = "PEEK" if reader == backend.model.peek_reader else f"the code at ${reader:04X}"
    return f"{who} read ${address:04X} ({address}), where our firmware has other bytes than the original; {ROMS_ADVICE}"
