"""What a CPU core sees: paged memory, the clock, and the RDY, IRQ and NMI lines.

Memory. All RAM and ROM lies in one array, RAM first, and an index into it is a *place*. A *map* gives, for each of the
CPU's 256 pages, the place where it is read and where it is written; or CHIPS, which sends the access to `read_chip`
or `write_chip`. Switching banks only selects another map. Each place has a byte of `flags`, and
an access to a flagged place takes the slow way through `read` or `write`.

A core may build on the maps, the flags and the ROMs, so whoever changes one counts `layout` up. There are two
exceptions: the SHOWN flag, and pages that are marked as `movable`, which a core looks up each time.

Time. `clock` counts the cycles that have passed, so it is also the number of the cycle that comes next. A core spends a
cycle first and then makes that cycle's access. The *horizon* is the first cycle in which something may happen that the
CPU did not cause; `budget` says how far off it is.

Compiled code cannot take in a method that Python may call or override. So `place`, `read` and `write` each have their
work in a private method, which the quick core uses.

By itself a Bus is 64 KiB of plain RAM, on which nothing ever happens.
"""

from knockbridge.emulator.cpu.watcher import Watcher
from knockbridge.emulator.timing import NEVER

READ = 0
WRITE = 256
MAP_SIZE = 512
MAP_COUNT = 128
CHIPS = -1

READ_WATCH = 0x01  # the watcher hears of reads
WRITE_WATCH = 0x02  # the watcher hears of writes
BREAKPOINT = 0x04  # the core stops before the instruction there
TRAP = 0x08  # the core stops when JMP or JSR arrives there
NOT_KEPT = 0x10  # ROM that code in RAM should neither jump to nor read
NO_RETURN = 0x20  # ROM that an RTS in RAM should not lead to
SHOWN = 0x40  # the video chip may fetch it, and so must catch up before it changes
PORT = 0x80  # a register may hide it, as the processor port does: `read_chip` and `write_chip` decide

SLOW_FETCH = BREAKPOINT | PORT
SLOW_READ = READ_WATCH | NOT_KEPT | PORT
SLOW_WRITE = WRITE_WATCH | SHOWN | PORT

SELECTS_NOTHING = -1
SELECTS_ITS_VALUE = -2

LONGEST_BUDGET = 1 << 20
LONGEST_STALL = 62  # a bad line and then all eight sprites
MOST_LAST_WRITES = 2
MOST_STRETCH = 4  # half cycles that one instruction can wait for chips at double speed


class Bus:
    def __init__(self, ram_size: int = 0x10000, roms: bytes = b"") -> None:
        # A core may read four bytes where it needs one.
        self.memory = bytearray(ram_size) + roms + bytes(4)
        self.rom_start = ram_size
        self.chips_start = len(self.memory)  # the chips' registers have flags too, from here on by address
        self.flags = bytearray(self.chips_start + 0x10000)
        self._memory = self.memory
        self._flags = self.flags
        self._tables = [0] * (MAP_SIZE * MAP_COUNT)
        self.movable = bytearray(256)
        self.selector = self.map = 0
        self.layout = 0
        self.zero_page = 0
        self.stack_page = 0x100
        self.watcher = Watcher()

        self.clock = 0
        self.double_speed = False
        self.half_cycle = 0  # at double speed: 1 if the CPU has used the first half of the next cycle
        self.stop_time = NEVER
        self.stall_due = NEVER  # the first cycle in which RDY may be low
        self.events_due = NEVER  # the first cycle in which a chip may pull an interrupt line
        self.stack_is_flagged = False  # then only the exact CPU may run, as no other looks at the stack's flags
        self.irq_since = NEVER
        self.irq_ended = 0  # the first cycle after the IRQ before
        self.nmi_since = NEVER  # an edge, which the core clears when it answers

        # The instruction that is under way, for the watcher.
        self.instruction = 0
        self.masked = False
        for page in range(256):
            self.set_page(page, page << 8, page << 8)

    def select(self, selector: int) -> None:
        self.selector = selector
        self.map = selector % MAP_COUNT * MAP_SIZE

    def selected_by(self, address: int) -> int:
        """The selector that any write there chooses. An address that SELECTS_ITS_VALUE also reads as the selector."""
        return SELECTS_NOTHING

    def set_page(self, page: int, read: int, write: int) -> None:
        self._tables[self.map + READ + page] = read
        self._tables[self.map + WRITE + page] = write

    def place(self, table: int, address: int) -> int:
        """Where a READ or a WRITE finds the address now."""
        return self._place(table, address)

    def _place(self, table: int, address: int) -> int:
        page = self._tables[self.map + table + (address >> 8)]
        return self.chips_start + address if page == CHIPS else page + (address & 255)

    def is_rom(self, address: int) -> bool:
        return self.rom_start <= self._place(READ, address) < self.chips_start

    def spend(self, cycles: int) -> None:
        """These are the CPU's cycles."""
        if self.double_speed:
            cycles += self.half_cycle
            self.half_cycle = cycles & 1
            cycles >>= 1
        self.clock += cycles

    def budget(self, masked: bool) -> int:
        """How many cycles the CPU can spend below the horizon, besides the writes that end its last instruction.

        RDY does not hold those up, so they may go over into a stall.
        """
        cycles = min(self.time_to_next_event(masked) - MOST_LAST_WRITES, self.stall_due - self.clock)
        return 2 * cycles - self.half_cycle - MOST_STRETCH if self.double_speed else cycles

    def time_to_next_event(self, masked: bool) -> int:
        """For how many of the bus's cycles nothing but stalls can happen to the CPU."""
        if self.nmi_since != NEVER or self.stack_is_flagged:
            return 0
        if not masked and (self.irq_since != NEVER or self.irq_ended >= self.clock):
            return 0
        return min(min(self.stop_time, self.events_due) - self.clock, LONGEST_BUDGET)

    def fetch(self, address: int) -> int:
        """A read that the watcher does not hear of: of code, a pointer or the stack, or one that is thrown away."""
        place = self._place(READ, address)
        if place >= self.chips_start or self._flags[place] & PORT:
            return self.read_chip(address)
        return self._memory[place]

    def read(self, address: int) -> int:
        return self._read(address)

    def write(self, address: int, value: int) -> None:
        self._write(address, value)

    def _read(self, address: int) -> int:
        place = self._place(READ, address)
        if self._flags[place] & (READ_WATCH | NOT_KEPT):
            from_rom = self.rom_start <= self._place(READ, self.instruction) < self.chips_start
            self.watcher.read(address, self._flags[place], self.instruction, from_rom, self.masked)
        if place >= self.chips_start or self._flags[place] & PORT:
            return self.read_chip(address)
        return self._memory[place]

    def _write(self, address: int, value: int) -> None:
        place = self._place(WRITE, address)
        if self._flags[place] & WRITE_WATCH:
            self.watcher.wrote(address, value, self.instruction, self.clock)
        if place >= self.chips_start or self._flags[place] & PORT:
            self.write_chip(address, value)
        else:
            self.store(place, value)

    def store(self, place: int, value: int) -> None:
        if self._flags[place] & SHOWN and self._memory[place] != value:
            self.before_shown_changes()
        self._memory[place] = value

    # What a board fills in.

    def read_chip(self, address: int) -> int:
        return self._memory[address]

    def write_chip(self, address: int, value: int) -> None:
        self._memory[address] = value

    def before_shown_changes(self) -> None:
        pass

    def wait_until_ready(self, address: int) -> None:
        """The CPU is about to read, at or after `stall_due`. Moves the clock on while RDY is low."""

    def read_until(self, time: int, address: int) -> int:
        """Moves the clock on to about that time, for a CPU that only reads. Returns how many cycles the CPU got."""
        cycles, self.clock = time - self.clock, time
        return cycles

    def run_events(self) -> None:
        """The clock has passed `events_due`. Brings the interrupt lines up to date."""

    def steady_read(self, address: int, time: int) -> int:
        """What a chip would give in that cycle, if the read has no effect and depends on no more than the raster line.

        Otherwise -1.
        """
        return -1

    def steady_until(self, address: int, time: int, limit: int, values: bytearray) -> int:
        """The first cycle from then on in which `steady_read` may give an unmarked value, or else the limit."""
        value = self.steady_read(address, time)
        return limit if value >= 0 and values[value] else time
