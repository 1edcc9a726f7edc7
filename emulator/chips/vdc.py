"""The C128's 8563 display controller for 80 columns, as the CPU sees it: two ports, 38 registers and its own RAM.

Port 0 selects a register and gives the status; port 1 is that register. An access to the RAM takes effect at once, and
the status then says "busy" for about as long as the chip would need. video/vdc_frame.py draws the picture.
"""

# The registers. An address takes two, the high byte first.
HORIZONTAL_TOTAL = 0
COLUMNS_SHOWN = 1
HORIZONTAL_SYNC = 2
VERTICAL_TOTAL = 4
VERTICAL_ADJUST = 5
ROWS_SHOWN = 6
VERTICAL_SYNC = 7
INTERLACE = 8
CELL_HEIGHT = 9
CURSOR_MODE = 10  # and its first line
CURSOR_END = 11
DISPLAY_START = 12
CURSOR_ADDRESS = 14
LIGHT_PEN = 16
UPDATE_ADDRESS = 18
ATTRIBUTE_START = 20
CELL_WIDTH = 22
LINES_SHOWN = 23
VERTICAL_CONTROL = 24
HORIZONTAL_CONTROL = 25
COLORS = 26
ROW_GAP = 27
FONT = 28
UNDERLINE_LINE = 29
WORD_COUNT = 30
DATA = 31
COPY_SOURCE = 32
REGISTER_COUNT = 38

COPIES, REVERSE_SCREEN, SLOW_FLASH = 0x80, 0x40, 0x20  # in VERTICAL_CONTROL
BITMAP, HAS_ATTRIBUTES, SEMIGRAPHICS, DOUBLE_PIXELS = 0x80, 0x40, 0x20, 0x10  # in HORIZONTAL_CONTROL
LARGE_CHIPS = 0x10  # in FONT: the RAM is addressed as 64 KiB
SECOND_FONT, REVERSE, UNDERLINE, FLASH = 0x80, 0x40, 0x20, 0x10  # in an attribute, above its colour

READY, BLANKING, VERSION = 0x80, 0x20, 1
DOTS_PER_MILLISECOND = 16_000
FRAME_CYCLES = 20_000  # about
# In cycles, as measured on x128.
ACCESS_IN_DISPLAY, ACCESS_IN_BLANKING = 43, 4
FILL_OF_15_BYTES, COPY_OF_15_BYTES = 10, 18

UNUSED_BITS = {5: 0xE0, 8: 0xFC, 9: 0xE0, 10: 0x80, 11: 0xE0, 23: 0xE0, 28: 0x0F, 29: 0xE0, 36: 0xF0, 37: 0x3F}


class Vdc:
    STATE = (("registers", None), ("memory", None), ("selected", 63), ("busy_until", 1 << 49))

    def __init__(self, kibibytes: int, cycles_per_second: int) -> None:
        self.registers = bytearray(64)
        self.memory = bytearray(b"\xff\x00" * 512 * kibibytes)
        self.selected = 0
        self.busy_until = 0
        self._colors_changed_at = self._bands_made_at = -1 << 30
        self._has_64_kib = kibibytes == 64
        self._cycles_per_millisecond = cycles_per_second // 1000
        self._read_as_set = bytearray([UNUSED_BITS.get(number, 0) for number in range(REGISTER_COUNT)])

    def peek(self, port: int, now: int) -> int:
        if port == 0:
            return VERSION | (READY if now >= self.busy_until else 0) | (BLANKING if self._is_blanking(now) else 0)
        if self.selected == DATA:
            return self.memory[self.place(self._address(UPDATE_ADDRESS))]
        if self.selected >= REGISTER_COUNT:
            return 0xFF
        return self.registers[self.selected] | self._read_as_set[self.selected]

    def read(self, port: int, now: int) -> int:
        value = self.peek(port, now)
        if port and self.selected == DATA:
            self._next_place(UPDATE_ADDRESS)
            self._access(now)
        return value

    def write(self, port: int, value: int, now: int) -> None:
        if port == 0:
            self.selected = value & 63
            return
        if self.selected == COLORS and value != self.registers[COLORS]:
            if 0 <= now - self._colors_changed_at < FRAME_CYCLES // 2:
                self._bands_made_at = now
            self._colors_changed_at = now
        if self.selected not in (LIGHT_PEN, LIGHT_PEN + 1):
            self.registers[self.selected] = value
        if self.selected == DATA:
            self.memory[self._next_place(UPDATE_ADDRESS)] = value
        if self.selected in (DATA, UPDATE_ADDRESS, UPDATE_ADDRESS + 1):
            self._access(now)
        elif self.selected == WORD_COUNT:
            self._move_block(value if value else 256, now)

    def shows_bands(self, now: int) -> bool:
        """Whether the colours changed again and again while the last frame was drawn."""
        return 0 <= now - self._bands_made_at < FRAME_CYCLES

    def _move_block(self, count: int, now: int) -> None:
        """A fill repeats the last byte that went through the data register, and a copy passes each byte through it."""
        copies = self.registers[VERTICAL_CONTROL] & COPIES != 0
        for _ in range(count):
            if copies:
                self.registers[DATA] = self.memory[self._next_place(COPY_SOURCE)]
            self.memory[self._next_place(UPDATE_ADDRESS)] = self.registers[DATA]
        self.busy_until = now + count * (COPY_OF_15_BYTES if copies else FILL_OF_15_BYTES) // 15

    def _access(self, now: int) -> None:
        self.busy_until = now + (ACCESS_IN_BLANKING if self._is_blanking(now) else ACCESS_IN_DISPLAY)

    def _is_blanking(self, now: int) -> bool:
        """Whether the beam is above or below the rows. The chip has a clock of its own."""
        cell_height = (self.registers[CELL_HEIGHT] & 31) + 1
        lines = (self.registers[VERTICAL_TOTAL] + 1) * cell_height + (self.registers[VERTICAL_ADJUST] & 31)
        cell_width = self.registers[CELL_WIDTH] >> 4
        cell_dots = 2 * max(cell_width, 1) if self.registers[HORIZONTAL_CONTROL] & DOUBLE_PIXELS else cell_width + 1
        line_dots = (self.registers[HORIZONTAL_TOTAL] + 1) * cell_dots
        line = now * DOTS_PER_MILLISECOND // self._cycles_per_millisecond // line_dots
        if self.registers[INTERLACE] & 3 == 3:
            line *= 2  # each field has half of the lines
        return line % lines >= self.registers[ROWS_SHOWN] * cell_height

    def _address(self, register: int) -> int:
        return self.registers[register] << 8 | self.registers[register + 1]

    def _next_place(self, register: int) -> int:
        address = self._address(register)
        self.registers[register] = (address + 1) >> 8 & 255
        self.registers[register + 1] = (address + 1) & 255
        return self.place(address)

    def place(self, address: int) -> int:
        """Where in `memory` an address leads. Told of the wrong kind of RAM chips, it puts bits on the wrong lines."""
        if self.registers[FONT] & LARGE_CHIPS:
            return address if self._has_64_kib else (address & 0x7E00) >> 1 | address & 0xFF
        return (address & 0x3F00) << 1 | address & 0x81FF if self._has_64_kib else address & 0x3FFF

    def contents(self, address: int, length: int) -> bytes:
        """For the host: the bytes at those addresses, which go on at 0 after $FFFF."""
        pages = []
        for page in range(address >> 8, (address + length + 255) >> 8):
            start = self.place((page & 255) << 8)
            pages.append(self.memory[start : start + 256])
        return b"".join(pages)[address & 255 :][:length]
