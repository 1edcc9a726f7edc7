"""How the VDC's registers lay its screen out."""

from collections.abc import Callable
from typing import NamedTuple

from knockbridge.emulator.chips import vdc

Reader = Callable[[int, int], bytes]  # the VDC's RAM, by address and length


class Layout(NamedTuple):
    """What the registers say of the cells."""

    registers: bytes

    @property
    def columns(self) -> int:
        return self.registers[vdc.COLUMNS_SHOWN]

    @property
    def rows(self) -> int:
        return self.registers[vdc.ROWS_SHOWN]

    @property
    def stride(self) -> int:
        return self.columns + self.registers[vdc.ROW_GAP]

    @property
    def cell_height(self) -> int:
        return (self.registers[vdc.CELL_HEIGHT] & 31) + 1

    @property
    def pixel_dots(self) -> int:
        return 2 if self.has(vdc.DOUBLE_PIXELS) else 1

    @property
    def cell_pixels(self) -> int:
        return max(1, (self.registers[vdc.CELL_WIDTH] >> 4) + 2 - self.pixel_dots)

    @property
    def glyph_size(self) -> int:
        return 16 if self.cell_height <= 16 else 32

    @property
    def background(self) -> int:
        """The border has it too."""
        return self.registers[vdc.COLORS] & 15

    @property
    def is_interlaced(self) -> bool:
        return self.registers[vdc.INTERLACE] & 3 == 3

    def has(self, mode: int) -> bool:
        return bool(self.registers[vdc.HORIZONTAL_CONTROL] & mode)

    def address(self, register: int) -> int:
        return int.from_bytes(self.registers[register : register + 2])

    def read_rows(self, read: Reader, start: int, count: int) -> tuple[bytes, ...]:
        block = read(start, count * self.stride)
        return tuple([block[row * self.stride :][: self.columns] for row in range(count)])

    def attributes(self, read: Reader, count: int) -> tuple[bytes, ...]:
        """Those of that many rows. Without attributes, each cell has the one foreground colour."""
        if self.has(vdc.HAS_ATTRIBUTES):
            return self.read_rows(read, self.address(vdc.ATTRIBUTE_START), count)
        plain = self.registers[vdc.COLORS] >> 4 | (self.background << 4 if self.has(vdc.BITMAP) else 0)
        return (bytes([plain]) * self.columns,) * count
