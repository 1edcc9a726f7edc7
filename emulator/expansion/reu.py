"""The RAM Expansion Unit: its memory, and the registers of its 8726 controller. `Dma` makes the transfers.

A write to a counter goes to its shadow, and then loads the whole counter from that. The controller counts 19 bits of
address. A larger unit has a latch for the rest, and the 256 KiB unit leaves half of its sockets empty.
"""

from bisect import bisect

from knockbridge.emulator.timing import NEVER

STATUS = 0
COMMAND = 1
ADDRESS = 2  # in the computer
PLACE = 4  # in the unit
BANK = 6
LENGTH = 7
INTERRUPT_MASK = 9
ADDRESS_CONTROL = 10

INTERRUPTING = 0x80
END_OF_BLOCK = 0x40
FAULT = 0x20
HAS_LARGE_CHIPS = 0x10

EXECUTE = 0x80
AUTOLOAD = 0x20
AT_ONCE = 0x10  # and not at the next write to TRIGGER
TRIGGER = 0xFF00

FIXED_ADDRESS = 0x80
FIXED_PLACE = 0x40
SMALLEST = 0x20000
COUNTED = 0x80000
LAST_PLACE = 0xFFFFFF


def _fresh_memory(size: int) -> bytearray:
    """The stripes with which a real unit woke up. They turn over with each page, at these pages, and each 128 KiB."""
    turns = (0x2A, 0x54, 0x80, 0xAC, 0xD6)
    stripes = (b"\xff\x00\x00\xff" * 64, b"\x00\xff\xff\x00" * 64)
    pages = range(min(size, 2 * SMALLEST) >> 8)
    first = b"".join([stripes[(page + bisect(turns, page & 255) + (page >> 9)) & 1] for page in pages])
    return bytearray(first) * max(size // (2 * SMALLEST), 1)


class Reu:
    STATE = (
        *(("memory", None), ("status", 255), ("command", 255), ("mask", 255), ("control", 255), ("latch", 255)),
        *(("address", 0xFFFF), ("place", LAST_PLACE), ("length", 0xFFFF), ("is_due", True), ("irq_since", NEVER)),
        *(("shadow_address", 0xFFFF), ("shadow_place", LAST_PLACE), ("shadow_length", 0xFFFF)),
    )

    def __init__(self, kibibytes: int) -> None:
        self.size = kibibytes * 1024
        self.memory = _fresh_memory(self.size)
        self._memory = self.memory
        self.status = self.mask = self.control = 0
        self.command = AT_ONCE
        self.address = self.shadow_address = self.place = self.shadow_place = 0
        self.length = self.shadow_length = 0xFFFF
        self.latch = 0xFF  # the last byte on its own data lines
        self.is_due = False  # it takes the bus in the next cycle
        self.is_running = False
        self.irq_since = NEVER

    def read(self, register: int, has_effect: bool) -> int:
        if register == STATUS:
            status = self.status | (HAS_LARGE_CHIPS if self.size > SMALLEST else 0)
            if has_effect:
                self.status, self.irq_since = 0, NEVER
            return status
        if register == COMMAND:
            return self.command
        if register < PLACE:
            return self.address >> 8 * (register - ADDRESS) & 255
        if register < LENGTH:
            return (self.place | 0xF80000) >> 8 * (register - PLACE) & 255
        if register < INTERRUPT_MASK:
            return self.length >> 8 * (register - LENGTH) & 255
        if register == INTERRUPT_MASK:
            return self.mask | 0x1F
        return self.control | 0x3F if register == ADDRESS_CONTROL else 0xFF

    def write(self, register: int, value: int, time: int) -> None:
        if register == COMMAND:
            self.command = value
            self.is_due = value & (EXECUTE | AT_ONCE) == EXECUTE | AT_ONCE
        elif ADDRESS <= register < PLACE:
            self.address = self.shadow_address = self._with_byte(self.shadow_address, register - ADDRESS, value)
        elif PLACE <= register < BANK:
            self.shadow_place = self._with_byte(self.shadow_place, register - PLACE, value)
            self.place = self.place & 0xFF0000 | self.shadow_place & 0xFFFF
        elif register == BANK:
            self.shadow_place = self._with_byte(self.shadow_place, 2, value)
            self.place = self._with_byte(self.place, 2, value)
        elif LENGTH <= register < INTERRUPT_MASK:
            self.length = self.shadow_length = self._with_byte(self.shadow_length, register - LENGTH, value)
        elif register == INTERRUPT_MASK:
            self.mask = value
            self._interrupt(time)
        elif register == ADDRESS_CONTROL:
            self.control = value

    def _with_byte(self, number: int, index: int, value: int) -> int:
        return number & ~(255 << 8 * index) | value << 8 * index

    def awaits_trigger(self) -> bool:
        return self.command & (EXECUTE | AT_ONCE) == EXECUTE

    def _cell(self) -> int:
        """Past `size` if no chip answers."""
        return self.place % (COUNTED if self.size == 2 * SMALLEST else self.size)

    def load(self) -> int:
        if self._cell() < self.size:
            self.latch = self._memory[self._cell()]
        return self.latch

    def store(self, value: int) -> None:
        self.latch = value
        if self._cell() < self.size:
            self._memory[self._cell()] = value

    def advance(self) -> bool:
        """To the next byte. True at the end of the block, where the length stays 1."""
        if not self.control & FIXED_ADDRESS:
            self.address = (self.address + 1) & 0xFFFF
        if not self.control & FIXED_PLACE:
            counted = (self.place + 1) % COUNTED
            wraps_early = self.size == SMALLEST and counted == SMALLEST
            self.place = self.place - self.place % COUNTED + (0 if wraps_early else counted)
        if self.length == 1:
            return True
        self.length = (self.length - 1) & 0xFFFF
        return False

    def finish(self, outcome: int, time: int) -> None:
        self.status |= outcome
        self.command = self.command & ~EXECUTE | AT_ONCE
        self.is_running = False
        if self.command & AUTOLOAD:
            self.address, self.place, self.length = self.shadow_address, self.shadow_place, self.shadow_length
        self._interrupt(time)

    def _interrupt(self, time: int) -> None:
        if self.mask & INTERRUPTING and self.mask & self.status & (END_OF_BLOCK | FAULT):
            self.status |= INTERRUPTING
            self.irq_since = min(self.irq_since, time)
