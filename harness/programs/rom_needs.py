"""What to tell a user whose program may need Commodore's ROMs."""

from knockbridge.harness.backends.backend import Backend

ROMS_ADVICE = "if the program needs Commodore's own ROMs, give their folder with --roms"


def unkept_read(backend: Backend) -> str:
    """Empty unless the program has read a byte of the ROMs that our firmware does not keep."""
    if not backend.unkept_read:
        return ""
    reader, address, drive = backend.unkept_read
    if drive:
        who = f"M-R in drive {drive}" if reader is None else f"the code at ${reader:04X} in drive {drive}"
    else:
        who = "PEEK" if reader == backend.model.peek_reader else f"the code at ${reader:04X}"
    return f"{who} read ${address:04X} ({address}), where our firmware has other bytes than the original; {ROMS_ADVICE}"
