"""VICE's memory, as the host and the VIC see it."""

from knockbridge.emulator.systems.models import Model
from knockbridge.harness.backends.backend import Display
from knockbridge.harness.backends.vice.monitor.binary import Monitor, Span
from knockbridge.harness.backends.vice.monitor.stepper import Stepper

VIC = 0xD000
_VIC_REGISTERS = 47
_COLORS = 0xD800
_CIA_2 = 0xDD00
_MMU, _MMU_RAM = 0xD500, 0xD506  # the second says which RAM the VIC sees
_CHIPS = range(0xD000, 0xE000)
_MMU_MIRROR = range(0xFF00, 0xFF05)
_C128_ROMS = 0x4000
_C128_ROM_BITS = (0, 0x02, 0x0C, 0x30)  # of the MMU's configuration, for each 16 KiB
_C64_BASIC = range(0xA000, 0xC000)
_LORAM, _HIRAM = 0x01, 0x02  # of the C64's processor port
_ROUTINE_START = 3  # bytes
_BLOCK = 0x1000  # one read brings the zero page, the system's locations and the usual screen

# Conditions for checkpoints, which know addresses but not what is mapped there.
CHIPS_ARE_MAPPED = {"c64": "((@cpu:$01 & $07) > $04)", "c128": "((@io:$d500 & $01) == $00)"}
OUTSIDE_THE_KERNAL = {
    "c64": "((PC < $e000) || ((@cpu:$01 & $02) == $00))",
    "c128": "((PC < $c000) || ((@io:$d500 & $30) != $00))",
}


class Memory:
    def __init__(self, model: Model, monitor: Monitor, stepper: Stepper) -> None:
        self._is_c128 = model.name == "c128"
        self._ram_banks = ("ram00", "ram01") if self._is_c128 else ("ram",)
        self._monitor = monitor
        self._stepper = stepper
        self._blocks: dict[int, bytes] = {}
        self._read_at = -1

    def read_ram(self, address: int, length: int = 1) -> bytes:
        if self._read_at != self._stepper.stops:
            self._blocks, self._read_at = {}, self._stepper.stops
        end = min(address + length, len(self._ram_banks) << 16)
        starts = range(address - address % _BLOCK, end, _BLOCK)
        if missing := [start for start in starts if start not in self._blocks]:
            spans = [Span(start & 0xFFFF, _BLOCK, self._ram_banks[start >> 16]) for start in missing]
            self._blocks.update(zip(missing, self._monitor.read(*spans), strict=True))
        return b"".join(self._blocks[start] for start in starts)[address - starts.start : end - starts.start]

    def write_ram(self, address: int, data: bytes) -> None:
        self._blocks = {}
        self._monitor.write(address & 0xFFFF, data, self._ram_banks[address >> 16])

    def peek(self, address: int) -> int:
        address, bank = self._as_basic_sees(address)
        return self._monitor.read(Span(address, 1, bank))[0][0]

    def poke(self, address: int, value: int) -> None:
        self._blocks = {}
        address, bank = self._as_basic_sees(address)
        self._monitor.write(address, bytes([value]), "ram00" if bank == "rom" else bank)

    def forget(self) -> None:
        """After a write that did not come by here."""
        self._blocks = {}

    def is_system_rom(self, address: int) -> bool:
        """Whether the CPU sees BASIC or the KERNAL there."""
        if not self._has_rom_at(address):
            return False
        if not self._is_c128:
            needed = _LORAM | _HIRAM if address in _C64_BASIC else _HIRAM
            is_selected = self._banking() & needed == needed
            start = min(address, 0x10000 - _ROUTINE_START)
            return is_selected and self.code_at(start) == self.rom_code_at(start)  # or else a cartridge is there
        return address not in _CHIPS and not self._banking() & _C128_ROM_BITS[address >> 14]

    def chips_are_mapped(self) -> bool:
        return not self._banking() & 1 if self._is_c128 else self._banking() & 7 > 4

    def _banking(self) -> int:
        return self._monitor.read(Span(_MMU, 1, "io") if self._is_c128 else Span(1))[0][0]

    def code_at(self, address: int) -> bytes:
        """The first bytes that the CPU would run there."""
        return self._monitor.read(Span(address, _ROUTINE_START))[0]

    def rom_code_at(self, address: int) -> bytes | None:
        """The same with the ROMs mapped in. None where there is no ROM."""
        return self._monitor.read(Span(address, _ROUTINE_START, "rom"))[0] if self._has_rom_at(address) else None

    def _has_rom_at(self, address: int) -> bool:
        if self._is_c128:
            return address >= _C128_ROMS
        return address in _C64_BASIC or address >= _CHIPS.stop

    def _as_basic_sees(self, address: int) -> tuple[int, str]:
        if not self._is_c128 or address < 2:
            return address, "cpu"
        if address in _MMU_MIRROR:
            return _MMU + (address & 255), "io"
        if address in _CHIPS:
            return address, "io"
        return address, "ram00" if address < _C128_ROMS else "rom"

    def display(self) -> Display:
        spans = Span(VIC, _VIC_REGISTERS, "io"), Span(_COLORS, 1000, "io"), Span(_CIA_2, 3, "io")
        registers, colors, (port, _, direction) = self._monitor.read(*spans)
        ram_bank = self._monitor.read(Span(_MMU_RAM, 1, "io"))[0][0] >> 6 & 1 if self._is_c128 else 0
        vic_bank = ~port & direction & 3
        return Display(registers, ram_bank << 16 | vic_bank << 14, colors.translate(_LOW_NYBBLES))

    def video_memory(self, bank: int, characters: bytes) -> bytes:
        """The 16 KiB that the VIC sees."""
        seen = self.read_ram(bank, 0x4000)
        shows_rom = not self.peek(1) & 4 if self._is_c128 else not bank & 0x4000
        return seen[:0x1000] + characters[-0x1000:] + seen[0x2000:] if shows_rom else seen


_LOW_NYBBLES = bytes(value & 15 for value in range(256))
