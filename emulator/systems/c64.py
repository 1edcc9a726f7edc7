"""The C64: the low three bits of the processor port choose one of eight memory maps."""

from knockbridge.emulator.chips.processor_port import ProcessorPort
from knockbridge.emulator.cpu.bus import CHIPS
from knockbridge.emulator.settings import Settings
from knockbridge.emulator.systems.board import Board

# Where the ROMs lie in `memory`, counted from `rom_start`.
BASIC = 0
KERNAL = 0x2000
CHARACTERS = 0x4000

LORAM = 1
HIRAM = 2
CHAREN = 4


class C64Board(Board):
    def __init__(
        self, settings: Settings, basic: bytes, kernal: bytes, characters: bytes, *, cartridge: int = 0
    ) -> None:
        """`cartridge` is the room to leave for one."""
        port = ProcessorPort(pulled_up=0x17, fading_cycles=350_000)
        Board.__init__(self, settings, 0x10000, basic + kernal + characters, port, cartridge)
        self.make_maps()
        self.resume()

    def make_maps(self) -> None:
        for lines in range(8):
            self.select(lines)
            for page in range(256):
                source = self._source(lines, page)
                self.map_page(page, source, CHIPS if source == CHIPS else page << 8)

    def system_roms(self) -> list[tuple[int, int, int]]:
        return [(0xA000, self.rom_start + BASIC, 0x2000), (0xE000, self.rom_start + KERNAL, 0x2000)]

    def _source(self, lines: int, page: int) -> int:
        if 0xA0 <= page < 0xC0 and lines & LORAM and lines & HIRAM:
            return self.rom_start + BASIC + ((page - 0xA0) << 8)
        if 0xD0 <= page < 0xE0 and lines & (LORAM | HIRAM):
            return CHIPS if lines & CHAREN else self.rom_start + CHARACTERS + ((page - 0xD0) << 8)
        if page >= 0xE0 and lines & HIRAM:
            return self.rom_start + KERNAL + ((page - 0xE0) << 8)
        return page << 8

    def remap(self) -> None:
        self.select(self.port.lines() & 7)

    def connect_video(self) -> None:
        self.show_bank(0, self.rom_start + CHARACTERS if self.cia_2.output_a() & 1 else 0, self.colors)
