"""What the drive reports on its error channel."""

from enum import IntEnum


class Status(IntEnum):
    OK = 0
    FILES_SCRATCHED = 1
    SELECTED_PARTITION = 2
    NO_HEADER = 20
    NO_SYNC = 21
    NO_DATA_BLOCK = 22
    DATA_CHECKSUM = 23
    HEADER_CHECKSUM = 27
    ID_MISMATCH = 29
    BAD_SYNTAX = 30
    UNKNOWN_COMMAND = 31
    LONG_COMMAND = 32
    WILDCARD_IN_NAME = 33
    NO_NAME = 34
    NO_COMMAND_FILE = 39
    RECORD_NOT_PRESENT = 50
    OVERFLOW_IN_RECORD = 51
    FILE_TOO_LARGE = 52
    WRITE_FILE_OPEN = 60
    FILE_NOT_FOUND = 62
    FILE_EXISTS = 63
    FILE_TYPE_MISMATCH = 64
    NO_BLOCK = 65
    ILLEGAL_BLOCK = 66
    ILLEGAL_SYSTEM_BLOCK = 67
    NO_CHANNEL = 70
    DIRECTORY_ERROR = 71
    DISK_FULL = 72
    DOS_VERSION = 73
    DRIVE_NOT_READY = 74
    ILLEGAL_PARTITION = 77


# The uneven spacing is the drive's.
_MESSAGES = {
    (0,): " OK",
    (1,): " FILES SCRATCHED",
    (2,): " SELECTED PARTITION",
    (20, 21, 22, 23, 24, 27): "READ ERROR",
    (25, 28): " WRITE ERROR",
    (26,): " WRITE PROTECT ON",
    (29,): " DISK ID MISMATCH",
    (30, 31, 32, 33, 34): "SYNTAX ERROR",
    (39, 62): " FILE NOT FOUND",
    (50,): " RECORD NOT PRESENT",
    (51,): "OVERFLOW IN RECORD",
    (52,): " FILE TOO LARGE",
    (60,): " WRITE FILE OPEN",
    (61,): " FILE NOT OPEN",
    (63,): " FILE EXISTS",
    (64,): " FILE TYPE MISMATCH",
    (65,): "NO BLOCK",
    (66, 67): "ILLEGAL TRACK OR SECTOR",
    (70,): "NO CHANNEL",
    (71,): "DIR ERROR",
    (72,): " DISK FULL",
    (74,): "DRIVE NOT READY",
    (77,): "SELECTED PARTITION ILLEGAL",
}


def status_line(code: int, track: int, sector: int, dos_version: str) -> bytes:
    message = next((message for codes, message in _MESSAGES.items() if code in codes), dos_version)
    return f"{code:02},{message},{track:02},{sector:02}\r".encode("ascii")


class DosError(Exception):
    """Ends a command with this status. `cause` says it in words, for people."""

    def __init__(self, code: int, track: int = 0, sector: int = 0, cause: str = "") -> None:
        super().__init__(cause or status_line(code, track, sector, "DOS MISMATCH").decode().strip())
        self.code = int(code)
        self.report = (self.code, track, sector)
