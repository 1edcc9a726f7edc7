"""The C128 in its own mode: the MMU's configuration chooses one of 128 memory maps, each made when first used.

The 8502 starts at once, without the Z80. The sockets for function ROMs are empty. The bank of colour RAM that the CPU
sees lies first in `memory`, and the two change places when the processor port says so.
"""

from knockbridge.emulator.chips.mmu import C64_MODE, MODE, SECOND_BANK, Mmu
from knockbridge.emulator.chips.processor_port import ProcessorPort
from knockbridge.emulator.chips.vdc import Vdc
from knockbridge.emulator.chips.vic.layout import KEYBOARD_LINES, SPEED
from knockbridge.emulator.cpu.bus import CHIPS, MAP_COUNT, PORT, READ, SELECTS_ITS_VALUE, SELECTS_NOTHING, WRITE
from knockbridge.emulator.settings import Settings
from knockbridge.emulator.systems.board import Board

# Where the ROMs lie in `memory`: BASIC and the KERNAL in the order of their addresses, from $4000 on.
SYSTEM_ROM = 0x20800
CHARACTERS = 0x2D800  # the second half of the character ROM; the first is for C64 mode
EMPTY_SOCKET = 0x2E800

MMU_PAGE = 0xD5
VDC_PAGE = 0xD6
CONFIGURATION = 0xFF00  # the MMU's registers 0 to 4 answer from here on in every map
LAST_PRESET = 0xFF04

# New presets or common RAM make a core forget its code. If they come more often than this, it looks them up instead.
MOST_CHANGES = 16
COUNTED_CYCLES = 1 << 20

# What a configuration can put in each 16 KiB, besides two function ROMs.
ROM = 0
RAM = 3

# The processor port's lines.
CPU_COLORS = 1
VIC_COLORS = 2
HIDES_CHARACTERS = 4


class C128Board(Board):
    STATE = (*Board.STATE, ("color_bank", 1), ("mmu", None), ("vdc", None))  # type: ignore[assignment]

    def __init__(
        self, settings: Settings, basic_low: bytes, basic_high: bytes, kernal: bytes, characters: bytes
    ) -> None:
        port = ProcessorPort(pulled_up=0x57, fading_cycles=53_000)  # with CAPS LOCK up
        Board.__init__(self, settings, 0x20000, basic_low + basic_high + kernal + characters + b"\xff" * 256, port)
        self.mmu = Mmu(column_key_is_down=settings.columns == 80)
        self.vdc = Vdc(settings.vdc, settings.timing.cycles_per_second)
        self.color_bank = 0
        self.resume()

    def system_roms(self) -> list[tuple[int, int, int]]:
        return [(0x4000, SYSTEM_ROM, 0xC000)]

    def resume(self) -> None:
        self._presets = self._sharing = -1
        self._presets_vary, self._changes, self._counted_until = False, 0, 0
        self._zero_target, self._stack_target = 0, 1
        memoryview(self.movable)[:] = bytes(256)
        Board.resume(self)

    def remap(self) -> None:
        if self.mmu.presets() != self._presets and not self._presets_vary:
            self._presets, self._presets_vary = self.mmu.presets(), self._keeps_changing()
            self.layout += 1
        if self.mmu.sharing() != self._sharing:
            self._follow_sharing()
        if self.mmu.zero_page != self._zero_target or self.mmu.stack_page != self._stack_target:
            self._move_pages(0)
        self.zero_page = self.mmu.ram_page(0, 0) << 8
        self.stack_page = self.mmu.ram_page(0, 1) << 8
        self.select(self.mmu.registers[0])
        if self.color_bank != self.port.lines() & CPU_COLORS:
            self._swap_color_banks()
        self.connect_video()

    def _keeps_changing(self) -> bool:
        """Counts a change."""
        if self.clock >= self._counted_until:
            self._changes, self._counted_until = 0, self.clock + COUNTED_CYCLES
        self._changes += 1
        return self._changes > MOST_CHANGES

    def _follow_sharing(self) -> None:
        before, self._sharing = self._sharing, self.mmu.sharing()
        if self.movable[1] or self._keeps_changing():
            self._move_pages(max(self.mmu.common_pages(before), self.mmu.common_pages(self._sharing)))
        else:
            self._made = [False] * MAP_COUNT
            self.layout += 1

    def _move_pages(self, common_pages: int) -> None:
        """The zero page, the stack, and so many at each end of the second bank.

        Programs that do this do it all the time. So from the first time on, a core must look all pages up.
        """
        if not self.movable[1] or (self.mmu.zero_page != 0 and not self.movable[0]):
            for page in range(0 if self.mmu.zero_page else 1, 256):
                self.movable[page] = True
            self.layout += 1
        selected = self.selector
        for configuration in range(MAP_COUNT):
            if self._made[configuration]:
                Board.select(self, configuration)
                self._make_moved_page(0, self._zero_target, self.mmu.zero_page)
                self._make_moved_page(1, self._stack_target, self.mmu.stack_page)
                for page in range(common_pages if configuration & SECOND_BANK else 0):
                    self._make_page(page)
                    self._make_page(255 - page)
        Board.select(self, selected)
        self._zero_target, self._stack_target = self.mmu.zero_page, self.mmu.stack_page

    def _make_moved_page(self, page: int, old_target: int, target: int) -> None:
        self._make_page(page)
        self._make_page(old_target & 255)
        self._make_page(target & 255)

    def _swap_color_banks(self) -> None:
        memory = self._memory
        for place in range(self.colors, self.colors + 0x400):
            memory[place], memory[place + 0x400] = memory[place + 0x400], memory[place]
        self.color_bank ^= 1

    def select(self, selector: int) -> None:
        Board.select(self, selector)
        self.mmu.registers[0] = selector
        if not self._made[selector % MAP_COUNT]:
            self._made[selector % MAP_COUNT] = True
            for page in range(256):
                self._make_page(page)

    def _make_page(self, page: int) -> None:
        source = self._source(self.selector, page)
        self.map_page(page, source, CHIPS if source == CHIPS else self.mmu.ram_page(self.selector, page) << 8)
        if page in (0, CONFIGURATION >> 8):
            for address in range(page << 8, LAST_PRESET + 1 if page else 2):
                self._flags[self._place(READ, address)] |= PORT
                self._flags[self._place(WRITE, address)] |= PORT

    def _source(self, configuration: int, page: int) -> int:
        is_chips_page = 0xD0 <= page < 0xE0
        if is_chips_page and not configuration & 1:
            return CHIPS
        choice = self._choice(configuration, page >> 6)
        if choice == RAM:
            return self.mmu.ram_page(configuration, page) << 8
        if choice != ROM:
            return EMPTY_SOCKET
        return CHARACTERS + ((page - 0xD0) << 8) if is_chips_page else SYSTEM_ROM + ((page - 0x40) << 8)

    def _choice(self, configuration: int, quarter: int) -> int:
        if quarter == 0:
            return RAM
        if quarter == 1:
            return RAM if configuration & 2 else ROM
        return configuration >> (2 if quarter == 2 else 4) & 3

    def selected_by(self, address: int) -> int:
        if CONFIGURATION < address <= LAST_PRESET:
            return SELECTS_NOTHING if self._presets_vary else self.mmu.registers[address & 7]
        return SELECTS_ITS_VALUE if address == CONFIGURATION else SELECTS_NOTHING

    def connect_video(self) -> None:
        lines = self.port.lines()
        sees_others = (lines & VIC_COLORS != 0) != (self.color_bank != 0)
        characters = 0 if lines & HIDES_CHARACTERS else CHARACTERS
        self.show_bank(self.mmu.video_bank() << 16, characters, self.colors + (0x400 if sees_others else 0))

    def extra_select_lines(self) -> int:
        return self.vic.registers[KEYBOARD_LINES] & 7

    def unknown_mode(self) -> str:
        if not self.mmu.asks_for_c64_or_z80():
            return ""
        if self.mmu.registers[MODE] & C64_MODE:
            return "the program left C128 mode, and C64 mode is not emulated: use the C64"
        return "the program left C128 mode for the Z80, which is not emulated, and so neither is CP/M"

    def _chip_page(self, address: int) -> int:
        return address >> 8 if self._place(READ, address) >= self.chips_start else 0

    def chip_value(self, address: int, has_effect: bool) -> int:
        if CONFIGURATION <= address <= LAST_PRESET or self._chip_page(address) == MMU_PAGE:
            return self.mmu.read(address & 255)
        if self._chip_page(address) == VDC_PAGE:
            return self.vdc.read(address & 1, self.clock) if has_effect else self.vdc.peek(address & 1, self.clock)
        return Board.chip_value(self, address, has_effect)

    def write_chip(self, address: int, value: int) -> None:
        if CONFIGURATION <= address <= LAST_PRESET:
            self.select(value if address == CONFIGURATION else self.mmu.registers[address & 7])
        elif self._chip_page(address) == MMU_PAGE:
            self._slow_down()
            self.vic.run_to(self.clock)
            self.mmu.write(address & 255, value)
            self.remap()
        elif self._chip_page(address) == VDC_PAGE:
            self._slow_down()
            self.vdc.write(address & 1, value, self.clock)
        else:
            Board.write_chip(self, address, value)

    def write_vic(self, register: int, value: int) -> None:
        Board.write_vic(self, register, value)
        if register == SPEED:
            self.double_speed = value & 1 != 0
