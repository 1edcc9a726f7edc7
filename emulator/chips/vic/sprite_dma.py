"""When the VIC fetches its sprites, and which cycles that takes from the CPU.

Each sprite has a slot of two cycles in every line, and asks for the bus three cycles before. Times here are *offsets*
from the cycle in which the VIC first looks for sprites that begin: sprite n wants the bus from 2n to 2n + 4.
`position` and `row_start` are MC and MCBASE in Bauer's article, and `advances` is the Y expansion flip-flop.
"""

from knockbridge.emulator.blocks import copy_block, zeros_below
from knockbridge.emulator.chips.vic.fetcher import LAST_ADDRESS, Fetcher
from knockbridge.emulator.chips.vic.layout import ARMED_LATER, SPRITE_DATA, SPRITE_ENABLED, SPRITE_TALL, SPRITE_Y
from knockbridge.emulator.timing import Timing

FIRST_FREE_CYCLE = 10  # after the last slot
ROW_CYCLE = 15  # in which a sprite goes on to its next row, or ends
TALL_CYCLE = 55  # in which a tall sprite decides whether it will
POINTER_OFFSET = 3
LAST_OFFSET = 18
POINTERS = 0x3F8  # from the start of the screen codes
LAST_BYTE = 63


class SpriteDma:
    STATE = (
        *(("fetching", 255), ("armed", 255), ("advances", 255), ("fetched", 255), ("is_late", True)),
        *(("position", None), ("row_start", None)),
    )

    def __init__(self, timing: Timing, fetcher: Fetcher, registers: bytearray) -> None:
        self._line_length = timing.cycles_per_line
        self.first_cycle = timing.sprite_dma_cycle
        self._display_cycle = timing.sprite_display_cycle
        self._fetcher = fetcher
        self._registers = registers
        self.fetching = self.armed = 0
        self.advances = 0xFF
        self.fetched = 0  # in this line
        self.ending = 0xFF  # those that may have fetched their last row
        self._at_y = [0] * 256  # the sprites that have that Y
        # For each offset, the sprites that have been read before it.
        self._slots_before = [(1 << min(max(offset - POINTER_OFFSET, 0) >> 1, 8)) - 1 for offset in range(32)]
        self.is_late = False  # sprite 0 asked for the bus a cycle too late for its first byte
        self.position = bytearray(8)
        self.row_start = bytearray(8)
        self._position = self.position
        self._row_start = self.row_start

    def offset(self, cycle: int) -> int:
        return cycle - self.first_cycle + (self._line_length if cycle < self.first_cycle else 0)

    def wanted_offsets(self, sprites: int) -> int:
        """A bit for each offset at which those ask for the bus."""
        starts = (sprites | sprites << 4) & 0x0F0F
        starts = (starts | starts << 2) & 0x3333
        starts = (starts | starts << 1) & 0x5555
        return starts * 3 | starts * 3 << 2 | starts << 4

    def resume(self) -> None:
        """After its state was set from outside."""
        self.ending = 0xFF
        for y in range(256):
            self._at_y[y] = 0
        for number in range(8):
            self._at_y[self._registers[SPRITE_Y + 2 * number]] |= 1 << number

    def move(self, number: int, y: int) -> None:
        """Its register is about to be written."""
        self._at_y[self._registers[SPRITE_Y + 2 * number]] &= ~(1 << number)
        self._at_y[y] |= 1 << number

    def at_line(self, line: int) -> int:
        """The enabled sprites whose Y this is."""
        return self._at_y[line & 255] & self._registers[SPRITE_ENABLED]

    def lines_until_start(self, line: int, lines: int) -> int:
        """From that line to the first in which a sprite begins, or to the frame's end."""
        nearest, waiting = lines - line, self._registers[SPRITE_ENABLED] & ~self.fetching
        while waiting:
            nearest = min(nearest, (self._registers[SPRITE_Y + 2 * zeros_below(waiting)] - line) & 255)
            waiting &= waiting - 1
        return nearest

    def lines_until_end(self) -> int:
        """For how many lines at least, counted by their ROW_CYCLE, all that are being fetched go on."""
        nearest, sprites = LAST_BYTE, self.fetching
        while sprites:
            number = zeros_below(sprites)
            position = self._position[number] & 63
            next_row = position + 3 if position == self._row_start[number] else position
            rows = max(LAST_BYTE - next_row, 0) // 3
            nearest = min(nearest, rows << (self._registers[SPRITE_TALL] >> number & 1))
            sprites &= sprites - 1
        return nearest

    def place_of_pointers(self) -> int:
        return self._fetcher.place(self._fetcher.screen() + POINTERS)

    def place_of_shape(self, number: int) -> int:
        return self._fetcher.place(self._fetcher._memory[self.place_of_pointers() + number] << 6)

    def position_in(self, number: int, lines: int) -> int:
        """From the start of a line: where in its shape it reads so many lines on, within `lines_until_end`."""
        is_early = self._slots_before[self.offset(0)] >> number & 1  # its slot is at the end of a line
        return (self._row_start[number] + 3 * self._rows_in(number, lines + is_early)) & 63

    def _rows_in(self, number: int, lines: int) -> int:
        if self._registers[SPRITE_TALL] >> number & 1:
            return (lines + (self.advances >> number & 1)) >> 1
        return lines

    def pass_lines(self, record: bytearray, line: int, count: int) -> int:
        """Whole lines in which none begins or ends. It records the last. Returns what `run` would for them all."""
        sprites = self.fetching
        while sprites:
            number = zeros_below(sprites)
            passed = 3 * self._rows_in(number, count - 1)
            self._row_start[number] = (self._row_start[number] + passed) & 63
            self._position[number] = (self._position[number] + passed) & 63
            sprites &= sprites - 1
        if not count & 1:
            self.advances ^= self.fetching & self._registers[SPRITE_TALL]
        return count * self.run(record, line + count - 1, 0, self._line_length)

    def run(self, record: bytearray, line: int, first: int, last: int) -> int:
        """Those cycles of a line. Returns in how many of them it wants the bus."""
        stolen = 0
        if first < FIRST_FREE_CYCLE:
            stolen = self._fetch(record, self.offset(first), self.offset(min(last, FIRST_FREE_CYCLE)))
        if self.fetching and first <= ROW_CYCLE < last:
            self._next_rows()
        if last <= self.first_cycle:
            return stolen
        here = self.at_line(line)
        if first <= self.first_cycle + 1 and here & ~self.fetching:
            self._begin(here & ~self.fetching, first > self.first_cycle)
        if first <= TALL_CYCLE < last:
            self.advances ^= self.fetching & self._registers[SPRITE_TALL]
        if first <= self._display_cycle < last:
            self._arm(record, here)
        if self.fetching:
            stolen += self._fetch(record, max(first - self.first_cycle, 0), last - self.first_cycle)
        return stolen

    def _begin(self, sprites: int, is_late: bool) -> None:
        self.fetching |= sprites
        self.advances |= sprites
        self.is_late = is_late and sprites & 1 != 0
        for number in range(8):
            if sprites >> number & 1:
                self._row_start[number] = 0

    def _arm(self, record: bytearray, here: int) -> None:
        copy_block(self._position, 0, self._row_start, 0, 8)
        too_late = here & self.fetching & ~self.fetched & ~self.armed
        for number in range(8 if too_late else 0):
            if too_late >> number & 1:
                # Its slot may have passed without DMA. It then shows what was on the bus, as noted at the time.
                record[SPRITE_DATA + 3 * number] ^= 0xFF
                record[SPRITE_DATA + 3 * number + 2] ^= 0xFF
        self.armed = (self.armed | here) & self.fetching
        record[ARMED_LATER] = self.armed

    def overhear(self, record: bytearray, cycle: int, value: int) -> None:
        """A value passes between the CPU and the VIC's registers."""
        offset = self.offset(cycle) - POINTER_OFFSET
        if offset < 16 and not self.fetching >> (offset >> 1) & 1:
            record[SPRITE_DATA + 3 * (offset >> 1) + 2 * (offset & 1)] = value ^ 0xFF

    def _fetch(self, record: bytearray, first: int, last: int) -> int:
        """All three bytes are read in the slot's second cycle, as the CPU cannot change them before."""
        slots = self._slots_before[last] & ~self._slots_before[first]
        if slots & self.fetching:
            self._fetch_rows(record, slots & self.fetching)
        idle = slots & self._registers[SPRITE_ENABLED] & ~self.fetching
        if idle and self._fetcher.byte(LAST_ADDRESS):
            for number in range(8):
                if idle >> number & 1:
                    record[SPRITE_DATA + 3 * number + 1] = self._fetcher.byte(LAST_ADDRESS)
        if not self.fetching:
            return 0
        return self._count_bits((self.wanted_offsets(self.fetching) & ((1 << last) - 1)) >> first)

    def _fetch_rows(self, record: bytearray, sprites: int) -> None:
        memory, positions, quarters = self._fetcher._memory, self._position, self._fetcher.quarters
        pointers, left, ending = self.place_of_pointers(), sprites, self.ending & ~sprites
        while left:
            number = zeros_below(left)
            pointer, position = memory[pointers + number], positions[number] & 63
            shape, data = quarters[pointer >> 6] + ((pointer & 63) << 6), SPRITE_DATA + 3 * number
            for index in range(3):
                record[data + index] = memory[shape + ((position + index) & 63)]  # a crunched sprite wraps round
            positions[number] = (position + 3) & 63
            if position + 3 == LAST_BYTE:
                ending |= 1 << number
            left &= left - 1
        self.fetched |= sprites
        self.ending = ending
        if self.is_late and sprites & 1:
            record[SPRITE_DATA], self.is_late = 0xFF, False

    def _count_bits(self, bits: int) -> int:
        bits -= bits >> 1 & 0x55555
        bits = (bits & 0x33333) + (bits >> 2 & 0x33333)
        bits = (bits + (bits >> 4)) & 0xF0F0F
        return (bits + (bits >> 8) + (bits >> 16)) & 31

    def _next_rows(self) -> None:
        position, row_start, advancing = self._position, self._row_start, self.advances & self.fetching
        while advancing:
            number = zeros_below(advancing)
            row_start[number] = position[number]
            if position[number] == LAST_BYTE:
                self.fetching &= ~(1 << number)
            advancing &= advancing - 1

    def write_tall(self, value: int, cycle: int) -> None:
        """Ending the expansion just before the row moves on "crunches" the sprite: the two counters are mixed."""
        for number in range(8):
            if cycle == ROW_CYCLE - 1 and not (value | self.advances) >> number & 1:
                old, new = self._row_start[number], self._position[number]
                self._position[number] = old & new & 0b101010 | (old | new) & 0b010101
        self.advances |= value ^ 0xFF
        self.ending = 0xFF

    def first_phase_byte(self, cycle: int) -> int:
        """What the VIC reads in a cycle that is not for shapes or refresh."""
        offset = self.offset(cycle) - POINTER_OFFSET
        if not 0 <= offset < 16:
            return self._fetcher.byte(LAST_ADDRESS)
        pointer = self._fetcher.byte(self._fetcher.screen() + POINTERS + (offset >> 1))
        if not offset & 1:
            return pointer
        if self.fetching >> (offset >> 1) & 1:
            return self._fetcher.byte(pointer << 6 | (self._position[offset >> 1] - 2) & 63)
        return self._fetcher.byte(LAST_ADDRESS)
