"""The Am29F040 flash chip: 512 KiB in eight sectors, after its data sheet.

A command is a series of writes that begins with two to unlock the chip. While it erases, has failed or identifies
itself, a read does not give its contents. A byte is programmed at once, and an erase cannot be suspended.
"""

from knockbridge.emulator.timing import NEVER

FLASH_SIZE = 0x80000
SECTOR_SIZE = 0x10000
COMMAND_LINES = 0x7FF
FIRST_KEY_AT = 0x555
SECOND_KEY_AT = 0x2AA
FIRST_KEY = 0xAA
SECOND_KEY = 0x55

IDENTIFY = 0x90
PROGRAM = 0xA0
ERASE = 0x80
WHOLE_CHIP = 0x10
ONE_SECTOR = 0x30
RESET = 0xF0

# How far a command has come.
LOCKED = 0
HALF_UNLOCKED = 1
UNLOCKED = 2
AWAITS_BYTE = 3

# What a read gives.
CONTENTS = 0
IDENTITY = 1
PROGRESS = 2
FAILURE = 3

MAKER = 0x01
DEVICE = 0xA4
INVERTED_DATA = 0x80
TOGGLE = 0x40
TIMED_OUT = 0x20
ERASE_HAS_BEGUN = 0x08

SECTOR_CYCLES = 1_000_000
CYCLES_TO_ADD_SECTORS = 50


class Flash:
    STATE = (
        *(("step", AWAITS_BYTE), ("is_erase", True), ("shows", FAILURE), ("status", 255)),
        *(("erases_from", NEVER), ("erases_until", NEVER)),
    )

    def __init__(self, memory: bytearray, start: int) -> None:
        self._kept = memory
        self._memory = memory
        self._start = start
        self.step = LOCKED
        self.is_erase = False  # that command unlocks the chip twice
        self.shows = CONTENTS
        self.status = 0
        self.erases_from = self.erases_until = 0

    def read(self, offset: int, time: int, has_effect: bool) -> int:
        self._run_to(time)
        if self.shows == CONTENTS:
            return self._memory[self._start + offset]
        if self.shows == IDENTITY:
            if offset & 2:
                return 0  # no sector is protected
            return DEVICE if offset & 1 else MAKER
        status = self.status | (ERASE_HAS_BEGUN if self.shows == PROGRESS and time >= self.erases_from else 0)
        if has_effect:
            self.status ^= TOGGLE
        return status

    def write(self, offset: int, value: int, time: int) -> None:
        self._run_to(time)
        step, self.step = self.step, LOCKED
        if self.shows == PROGRESS:
            if value == ONE_SECTOR and time < self.erases_from:
                self._erase(offset - offset % SECTOR_SIZE, SECTOR_SIZE, time)
        elif step == AWAITS_BYTE:
            self._program(offset, value)
        elif value == RESET:
            self.shows, self.is_erase = CONTENTS, False
        elif step == LOCKED and offset & COMMAND_LINES == FIRST_KEY_AT and value == FIRST_KEY:
            self.step = HALF_UNLOCKED
        elif step == HALF_UNLOCKED and offset & COMMAND_LINES == SECOND_KEY_AT and value == SECOND_KEY:
            self.step = UNLOCKED
        elif step == UNLOCKED and self.shows != FAILURE:
            self._obey(offset, value, time)
        else:
            self.is_erase = False

    def _run_to(self, time: int) -> None:
        if self.shows == PROGRESS and time >= self.erases_until:
            self.shows = CONTENTS

    def _obey(self, offset: int, command: int, time: int) -> None:
        was_erase, self.is_erase = self.is_erase, False
        if was_erase and command == ONE_SECTOR:
            self._erase(offset - offset % SECTOR_SIZE, SECTOR_SIZE, time)
        elif offset & COMMAND_LINES != FIRST_KEY_AT:
            return
        elif was_erase:
            if command == WHOLE_CHIP:
                self._erase(0, FLASH_SIZE, time)
                self.erases_from = time
        elif command == PROGRAM:
            self.step = AWAITS_BYTE
        elif command == IDENTIFY:
            self.shows = IDENTITY
        else:
            self.is_erase = command == ERASE

    def _program(self, offset: int, value: int) -> None:
        """Only an erase can set a bit."""
        self._memory[self._start + offset] &= value
        self.shows = CONTENTS if self._memory[self._start + offset] == value else FAILURE
        self.status = ~value & INVERTED_DATA | TIMED_OUT

    def _erase(self, offset: int, size: int, time: int) -> None:
        for place in range(self._start + offset, self._start + offset + size):
            self._memory[place] = 0xFF
        if self.shows != PROGRESS:
            self.shows, self.status, self.erases_until = PROGRESS, 0, time
        self.erases_from = time + CYCLES_TO_ADD_SECTORS
        self.erases_until += size // SECTOR_SIZE * SECTOR_CYCLES
