"""The M93C86 serial EEPROM as 1,024 words of 16 bits, after its data sheet. A write takes no time.

While it is selected, it takes a bit at each rise of its clock: a one to start, two bits of command, ten of address, and
for a write sixteen of data. A read then gives a zero, and word after word. All goes high bit first.
"""

EEPROM_SIZE = 2048
WORDS = 1024
ADDRESS_BITS = 10
COMMAND_LENGTH = 13
WRITE_LENGTH = 29
TOO_LONG = 30

# Commands, with the start bit.
SPECIAL = 4
WRITE = 5
READ = 6
ERASE = 7

# The top of a special command's address says which.
FORBID_WRITES = 0
WRITE_ALL = 1
ERASE_ALL = 2
ALLOW_WRITES = 3


class Eeprom:
    STATE = (
        *(("memory", None), ("is_selected", True), ("clock_is_high", True), ("output", True), ("is_writable", True)),
        *(("count", TOO_LONG), ("bits", (1 << TOO_LONG) - 1), ("next_bit", 8 * EEPROM_SIZE - 1)),
    )

    def __init__(self) -> None:
        self.memory = bytearray(b"\xff" * EEPROM_SIZE)
        self._memory = self.memory
        self.is_selected = self.clock_is_high = self.is_writable = False
        self.output = True  # but in a read, it says that the chip is ready
        self.count = self.bits = 0  # of the command so far
        self.next_bit = 0  # of the memory, in a read

    def set_lines(self, is_selected: bool, clock_is_high: bool, data: bool) -> None:
        if self.is_selected and not is_selected:
            self._finish()
        elif is_selected and clock_is_high and not self.clock_is_high:
            self._tick(data)
        self.is_selected, self.clock_is_high = is_selected, clock_is_high

    def _is_reading(self) -> bool:
        return self.count == COMMAND_LENGTH and self.bits >> ADDRESS_BITS == READ

    def _tick(self, data: bool) -> None:
        if self._is_reading():
            self.output = self._memory[self.next_bit >> 3] << (self.next_bit & 7) & 0x80 != 0
            self.next_bit = (self.next_bit + 1) % (8 * EEPROM_SIZE)
        elif (self.count or data) and self.count < TOO_LONG:
            self.bits = self.bits << 1 | data
            self.count += 1
            if self._is_reading():
                self.output, self.next_bit = False, self.bits % WORDS * 16
            elif self.count == COMMAND_LENGTH and self.bits >> ADDRESS_BITS == SPECIAL:
                which = self.bits >> (ADDRESS_BITS - 2) & 3
                self.is_writable = which == ALLOW_WRITES or (self.is_writable and which != FORBID_WRITES)

    def _finish(self) -> None:
        """A command that changes memory counts only if it had just the right number of bits."""
        if self.is_writable and self.count == COMMAND_LENGTH:
            self._store(self.bits, ERASE, ERASE_ALL, 0xFFFF)
        elif self.is_writable and self.count == WRITE_LENGTH:
            self._store(self.bits >> 16, WRITE, WRITE_ALL, self.bits & 0xFFFF)
        self.count = self.bits = 0
        self.output = True

    def _store(self, command: int, for_one: int, for_all: int, value: int) -> None:
        is_for_all = command >> (ADDRESS_BITS - 2) == SPECIAL << 2 | for_all
        for word in range(WORDS):
            if is_for_all or command == for_one << ADDRESS_BITS | word:
                self._memory[2 * word], self._memory[2 * word + 1] = value >> 8, value & 255
