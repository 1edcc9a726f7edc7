"""The C128's 8722 memory manager: its registers, and where in two banks of RAM they put each page.

Register 0 is the configuration, 1 to 4 are presets for it, 5 the mode, 6 common RAM and the VIC's bank, 7 to 10 the
places of the zero page and the stack (a high byte takes effect with the next low byte), and 11 the version.
"""

MODE = 5
COMMON = 6
ZERO_PAGE = 7
STACK = 9
VERSION = 11

SECOND_BANK = 0x40
SHARES_BOTTOM = 0x04
SHARES_TOP = 0x08
C64_MODE = 0x40
COLUMN_KEY_UP = 0x80


class Mmu:
    STATE = (("registers", None), ("zero_page", 511), ("stack_page", 511))

    def __init__(self, column_key_is_down: bool = False) -> None:
        self._column_key = 0 if column_key_is_down else COLUMN_KEY_UP
        self.registers = bytearray(12)
        self.registers[MODE], self.registers[STACK], self.registers[VERSION] = 1, 1, 0x20
        self.zero_page = 0
        self.stack_page = 1

    def read(self, register: int) -> int:
        if register > VERSION:
            return 0xFF
        if register == MODE:
            return self.registers[MODE] & 0x7F | 0x36 | self._column_key  # no cartridge
        if register in (ZERO_PAGE + 1, STACK + 1):
            return (self.stack_page if register > STACK else self.zero_page) >> 8 | self.registers[register] & 14 | 0xF0
        return self.registers[register]

    def write(self, register: int, value: int) -> None:
        if register < VERSION and not self.asks_for_c64_or_z80():  # from there the registers are out of reach
            self.registers[register] = value
        if register == ZERO_PAGE:
            self.zero_page = (self.registers[ZERO_PAGE + 1] & 1) << 8 | value
        elif register == STACK:
            self.stack_page = (self.registers[STACK + 1] & 1) << 8 | value

    def ram_page(self, configuration: int, page: int) -> int:
        """Which of the 512 pages of RAM answers. Where a moved zero page or stack has gone, its old page shows."""
        common = self.registers[COMMON]
        if page < 2:
            moved = self.stack_page if page else self.zero_page
            return moved & 255 if common & SHARES_BOTTOM else moved
        common_pages = self.common_pages(common)
        at_bottom = common & SHARES_BOTTOM != 0 and page < common_pages
        at_top = common & SHARES_TOP != 0 and page >= 256 - common_pages
        bank = 256 if configuration & SECOND_BANK and not (at_bottom or at_top) else 0
        if bank + page == self.stack_page:
            return bank + 1
        return bank if bank + page == self.zero_page else bank + page

    def common_pages(self, sharing: int) -> int:
        return 8 << (sharing & 3) if sharing & 3 else 4

    def sharing(self) -> int:
        """How much RAM both banks have in common, and at which end."""
        return self.registers[COMMON] & 15

    def presets(self) -> int:
        """All four, as one number."""
        number = 0
        for preset in range(1, MODE):
            number = number << 8 | self.registers[preset]
        return number

    def video_bank(self) -> int:
        return self.registers[COMMON] >> 6 & 1

    def asks_for_c64_or_z80(self) -> bool:
        return self.registers[MODE] & 0x41 != 1
