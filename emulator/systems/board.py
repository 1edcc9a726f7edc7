"""The wiring that the C64 and the C128 share: the chips' addresses from $D000 to $DFFF, and the processor port.

In `memory`, colour RAM lies after the other RAM, as bytes of which the low halves count, and a cartridge's memory after
that.
"""

from typing import TYPE_CHECKING

from knockbridge.emulator.chips.cia.cia import DIRECTION_B, PORT_B, Cia
from knockbridge.emulator.chips.keyboard import Keyboard
from knockbridge.emulator.chips.processor_port import ProcessorPort
from knockbridge.emulator.chips.serial_lines import ALL_LINES, CLOCK, DATA, SerialLines
from knockbridge.emulator.chips.vic.layout import (
    BITMAP,
    BORDER_COLOR,
    DISPLAY_ON,
    INTERRUPT_FLAGS,
    MEMORY_POINTERS,
    RASTER,
    SPRITE_ENABLED,
    VERTICAL_CONTROL,
)
from knockbridge.emulator.cpu.bus import CHIPS, PORT, READ, WRITE, Bus
from knockbridge.emulator.settings import Settings
from knockbridge.emulator.systems.chipset import Chipset
from knockbridge.emulator.timing import NEVER

if TYPE_CHECKING:
    from knockbridge.disk.formats.crt import Crt

VIC = 0xD000
SID = 0xD400
EXIT_REGISTER = 0xD7FF  # as in VICE's test bench
COLOR_RAM = 0xD800
CIA_1 = 0xDC00
CIA_2 = 0xDD00
EXPANSION = 0xDE00
REU = 0xDF00

PEN_LINE = 0x10  # of the first CIA's port B
LATEST_CLOCK = 1 << 48


class Board(Chipset):
    STATE = (
        *(("clock", LATEST_CLOCK), ("double_speed", True), ("half_cycle", 1)),
        *(("irq_since", NEVER), ("irq_ended", NEVER), ("nmi_since", NEVER), ("nmi_line", True)),
        *(("has_exited", True), ("exit_status", 255)),
        *(("port", None), ("vic", None), ("cia_1", None), ("cia_2", None), ("sid", None), ("keyboard", None)),
    )

    def __init__(self, settings: Settings, ram_size: int, roms: bytes, port: ProcessorPort, cartridge: int = 0) -> None:
        Chipset.__init__(self, settings, ram_size, roms, cartridge)
        # Fresh RAM holds stripes, which swap every 16 KiB.
        stripes = b"\x00\x00\xff\xff\xff\xff\x00\x00" * 0x800 + b"\xff\xff\x00\x00\x00\x00\xff\xff" * 0x800
        memoryview(self.memory)[:ram_size] = stripes * (ram_size // 0x8000)
        self.colors = ram_size
        self.flags[0] = self.flags[1] = PORT
        self.port = port
        self.keyboard = Keyboard()
        self.serial_lines = SerialLines()
        self.has_reu = settings.reu is not None
        self.has_exited = False
        self.exit_status = 0

    # What each machine brings.

    def system_roms(self) -> list[tuple[int, int, int]]:
        """The address, place and size of BASIC and the KERNAL."""
        return []

    def remap(self) -> None:
        """Makes the memory map follow the registers that decide it."""

    def connect_video(self) -> None:
        """Makes the VIC's view of memory follow the registers that decide it."""

    def extra_select_lines(self) -> int:
        return 7

    def unknown_mode(self) -> str:
        """Empty, unless the program has switched to a mode that is not emulated. Then it says which."""
        return ""

    # For the host.

    def expansions(self) -> dict[str, object]:
        """What is plugged in, as parts that have a STATE."""
        return {"reu": self.reu} if self.has_reu else {}

    def crt(self) -> "Crt | None":
        """The cartridge, with what the program has saved on it."""
        return None

    def cartridge_places(self, address: int) -> list[int]:
        """Wherever a cartridge may have code for that address."""
        return []

    def fill_cartridge(self, crt: "Crt") -> None:
        """Gives it the contents of a file for the same hardware."""

    def resume(self) -> None:
        """After its state was set from outside."""
        self.vic.set_time(self.clock)
        self.cia_1.time = self.cia_2.time = self.clock
        self.sid.set_time(self.clock)
        self.serial_lines.pulled = self.cia_2.output_a() & ALL_LINES
        self._shown.forget(self)
        self.remap()
        self.connect_video()
        self.layout += 1  # what a core has learnt of the old program is of no use
        self.replan()

    def follow_keyboard(self) -> None:
        """The light pen shares a line with the keyboard and the first joystick's button."""
        self._connect_keyboard()
        is_down = not self.cia_1.peek(PORT_B) & PEN_LINE
        if is_down != self.vic.pen.is_down:
            self.vic.run_to(self.clock)
            self.vic.set_pen(is_down)
            self._vic_due = self.vic.next_event()
            self._follow_lines()

    def peek(self, address: int) -> int:
        """What a read would give, without its effects."""
        place = self._place(READ, address)
        if place >= self.chips_start or self._flags[place] & PORT:
            return self.chip_value(address, False)
        return self._memory[place]

    def poke(self, address: int, value: int) -> None:
        """A write that takes no time, and that the watcher does not hear of."""
        place = self._place(WRITE, address)
        if place >= self.chips_start or self._flags[place] & PORT:
            self.write_chip(address, value)
        else:
            self.store(place, value)

    # For the CPU.

    def map_page(self, page: int, read: int, write: int) -> None:
        is_color_ram = read == CHIPS and COLOR_RAM <= page << 8 < CIA_1
        self.set_page(page, read, self.colors + ((page & 3) << 8) if is_color_ram else write)

    def steady_read(self, address: int, time: int) -> int:
        if self._is_raster(address):
            return self.vic.raster_register(address & 63, time)
        if address & 0xFF0E == CIA_1 and not self.cia_1.timers_drive_port():
            return self.chip_value(address, False)
        if self._is_serial_port(address) and time == self.clock:
            return self.chip_value(address, False)
        return -1

    def steady_until(self, address: int, time: int, limit: int, values: bytearray) -> int:
        if self._is_raster(address):
            return self.vic.raster_stays_among(address & 63, time, limit, values)
        if self._is_serial_port(address):
            return max(self.serial_lines.steady_until(time, limit), time + 1)
        return Bus.steady_until(self, address, time, limit, values)

    def _is_serial_port(self, address: int) -> bool:
        return address & 0xFF0F == CIA_2 and not self.cia_2.timers_drive_port()

    def _is_raster(self, address: int) -> bool:
        return address < SID and address & 63 in (VERTICAL_CONTROL, RASTER)

    def _slow_down(self) -> None:
        """At double speed, an access to a chip lasts to the end of the bus's cycle."""
        self.clock += self.half_cycle
        self.half_cycle = 0

    def read_chip(self, address: int) -> int:
        if self.half_cycle and self._place(READ, address) >= self.chips_start:
            self._slow_down()
        return self.chip_value(address, True)

    def chip_value(self, address: int, has_effect: bool) -> int:
        if address < 2:
            return self.port.peek(address, self.clock)
        place = self._place(READ, address)
        if place < self.chips_start:
            return self._memory[place]
        if address < SID:
            return self._read_vic(address & 63, has_effect)
        if address < COLOR_RAM:
            return self.sid.read(address & 31, self.clock) if has_effect else self.sid.peek(address & 31, self.clock)
        if CIA_1 <= address < EXPANSION:
            return self._read_cia(self.cia_1 if address < CIA_2 else self.cia_2, address & 15, has_effect)
        if self._is_reu(address):
            value = self.reu.read(address & 31, has_effect)
            self._follow_lines()
            return value
        self.vic.run_to(self.clock)
        if address < CIA_1:
            return self.vic.open_bus() & 0xF0 | self._memory[self.colors + (address & 0x3FF)] & 15
        return self.vic.open_bus()

    def _is_reu(self, address: int) -> bool:
        """It cannot reach its own registers in a transfer."""
        return self.has_reu and address >> 8 == REU >> 8 and not self.reu.is_running

    def _read_vic(self, register: int, has_effect: bool) -> int:
        if register in (VERTICAL_CONTROL, RASTER):
            return self.vic.raster_register(register, max(self.clock - 1, 0))
        if has_effect and self.vic.reads_as_written(register):
            return self.vic.read_passive(register, self.clock)
        self._catch_up_vic_for(register)
        value = self.vic.read(register) if has_effect else self.vic.peek(register)
        if INTERRUPT_FLAGS <= register < BORDER_COLOR:
            self._vic_due = self.vic.next_event()
            self._follow_lines()
        return value

    def _read_cia(self, cia: Cia, register: int, has_effect: bool) -> int:
        if register <= DIRECTION_B and not cia.timers_drive_port():
            self._connect_ports(cia)
            return cia.peek(register)  # the keyboard scan comes here often, and a port needs no time
        cia.run_to(self.clock)
        self._follow_lines()
        self._connect_ports(cia)
        value = cia.read(register) if has_effect else cia.peek(register)
        self._after_cia(cia)
        return value

    def _connect_ports(self, cia: Cia) -> None:
        if cia is self.cia_1:
            self._connect_keyboard()
        else:
            cia.pins_a = (self.serial_lines.sense(self.clock) & (CLOCK | DATA)) << 2 ^ 0xFF

    def _connect_keyboard(self) -> None:
        self.cia_1.pins_a = self.keyboard.select_pins(self.cia_1.output_b())
        self.cia_1.pins_b = self.keyboard.sense_pins(self.cia_1.output_a() | self.extra_select_lines() << 8)

    def _after_cia(self, cia: Cia) -> None:
        if cia is self.cia_1:
            self._cia_1_due = cia.next_event()
        else:
            self._cia_2_due = cia.next_event()
        self._follow_lines()

    def write_chip(self, address: int, value: int) -> None:
        place = self._place(WRITE, address)
        if address < 2:
            self._write_port(address, value, place)
            return
        if place < self.chips_start:
            self.store(place, value)
            return
        self._slow_down()
        if address < SID:
            self.write_vic(address & 63, value)
        elif address == EXIT_REGISTER:
            self.has_exited, self.exit_status, self.stop_time = True, value, self.clock
        elif address < COLOR_RAM:
            self.sid.write(address & 31, value, self.clock)
        elif address < EXPANSION:
            self._write_cia(self.cia_1 if address < CIA_2 else self.cia_2, address & 15, value)
        elif self._is_reu(address):
            self.reu.write(address & 31, value, self.clock)
            self._follow_reu()

    def _write_port(self, register: int, value: int, place: int) -> None:
        """The CPU does not drive the bus, so the RAM beneath takes what the VIC left there."""
        self.vic.run_to(self.clock)
        self.store(place, self.vic.open_bus())
        self.port.write(register, value, self.clock)
        self.remap()

    def write_vic(self, register: int, value: int) -> None:
        if self.vic.is_passive(register) or self.vic.is_unchanged_by(register, value):
            self.vic.write_passive(register, value, self.clock)
            return
        self._catch_up_vic_for(register)
        self._follow_lines()
        before = self.vic._registers[register]
        self.vic.write(register, value)
        self._vic_due = self.vic.next_event()
        self._follow_lines()
        if self.vic.bears_on_stalls(register):
            self.stall_due = self.stalls.next_stall()
        changes_mode = register == VERTICAL_CONTROL and before & (BITMAP | DISPLAY_ON) != value & (BITMAP | DISPLAY_ON)
        if changes_mode or register == MEMORY_POINTERS or (register == SPRITE_ENABLED and not before):
            self.follow_shown()

    def _catch_up_vic_for(self, register: int) -> None:
        if register == INTERRUPT_FLAGS:
            self.vic.reach_flags(self.clock)
        else:
            self.vic.run_to(self.clock)

    def _write_cia(self, cia: Cia, register: int, value: int) -> None:
        if register > DIRECTION_B:
            cia.run_to(self.clock)
            cia.write(register, value)
            self._after_cia(cia)
        elif cia is self.cia_1:
            cia.write(register, value)
            self.follow_keyboard()
        else:
            bank_lines = cia.output_a() & 3
            cia.write(register, value)
            self.serial_lines.pull(cia.output_a() & ALL_LINES, self.clock)
            self.stop_time = self.clock if self.serial_lines.has_unheard_call else self.stop_time
            if cia.output_a() & 3 != bank_lines:
                self.vic.run_to(self.clock)
                self.connect_video()
