"""The chips that the C64 and the C128 share, and how they keep time with the CPU: its RDY, IRQ and NMI lines.

Each chip runs behind the clock, and catches up when it is accessed or when its `next_event` is due. The `Board` gives
them their addresses.
"""

from knockbridge.emulator.chips.cia.cia import Cia
from knockbridge.emulator.chips.sid.sid import Sid
from knockbridge.emulator.chips.vic.stalls import Stalls
from knockbridge.emulator.chips.vic.vic import Vic
from knockbridge.emulator.cpu.bus import READ, Bus
from knockbridge.emulator.cpu.tracer import Tracer
from knockbridge.emulator.expansion.dma import Dma
from knockbridge.emulator.expansion.reu import TRIGGER, Reu
from knockbridge.emulator.settings import Settings
from knockbridge.emulator.systems.shown_memory import ShownMemory
from knockbridge.emulator.timing import NEVER

COLOR_RAM_SIZE = 0x800

_LOW_HALVES = bytes(range(16)) * 16


class Chipset(Bus):
    def __init__(self, settings: Settings, ram_size: int, roms: bytes, cartridge: int) -> None:
        Bus.__init__(self, ram_size + COLOR_RAM_SIZE + cartridge, roms)
        self.vic = Vic(settings.timing, self.memory, is_vic_2e=ram_size > 0x10000)
        self.stalls = Stalls(self.vic)
        self.cia_1 = Cia(settings.timing, is_8521=settings.cia == "8521")
        self.cia_2 = Cia(settings.timing, is_8521=settings.cia == "8521")
        self.sid = Sid(is_8580=settings.sid == "8580")
        self.reu = Reu(settings.reu or 0)
        self._dma = Dma(self.reu, self.vic, self.stalls, ram_size)
        self._shown = ShownMemory(self, self.vic, ram_size)
        self._vic_due = self._cia_1_due = self._cia_2_due = NEVER
        self.video_bank = 0  # where in RAM the VIC's 16 KiB start
        self.watches_stack = False  # set it with any WRITE_WATCH flag in the stack
        self.nmi_line = False

    # Planning

    def catch_up(self) -> None:
        """Brings every chip to the present."""
        self.vic.run_to(self.clock)
        self.vic.find_collisions()
        self.cia_1.run_to(self.clock)
        self.cia_2.run_to(self.clock)
        self.sid.run_to(self.clock)
        self.replan()

    def replan(self) -> None:
        self._vic_due = self.vic.next_event()
        self._cia_1_due = self.cia_1.next_event()
        self._cia_2_due = self.cia_2.next_event()
        self.stall_due = self.stalls.next_stall()
        self._follow_reu()

    def run_events(self) -> None:
        if self.clock > self._vic_due:
            self.vic.run_to(self.clock)
            self._vic_due = self.vic.next_event()
        if self.clock > self._cia_1_due:
            self.cia_1.run_to(self.clock)
            self._cia_1_due = self.cia_1.next_event()
        if self.clock > self._cia_2_due:
            self.cia_2.run_to(self.clock)
            self._cia_2_due = self.cia_2.next_event()
        self._follow_lines()

    def _follow_lines(self) -> None:
        irq_since = min(self.vic.irq_since, self.cia_1.irq_since, self.reu.irq_since)
        if irq_since == NEVER and self.irq_since != NEVER:
            self.irq_ended = self.clock
        self.irq_since = irq_since
        if self.cia_2.irq_since != NEVER and not self.nmi_line:
            self.nmi_since = min(self.nmi_since, self.cia_2.irq_since)
        self.nmi_line = self.cia_2.irq_since != NEVER
        self.events_due = min(self._vic_due, self._cia_1_due, self._cia_2_due)

    def press_restore(self) -> None:
        if not self.nmi_line:
            self.nmi_since = min(self.nmi_since, self.clock)

    # The VIC's stalls

    def wait_until_ready(self, address: int) -> None:
        if self.clock < self.stalls.repeat_until and not self.double_speed:
            self.clock = self.stalls.ready_in_repeat(self.clock)
            self.stall_due = self.stalls.next_in_repeat(self.clock)
            return
        self._run_vic_until_ready(address)
        if self.stalls.may_repeat() and not self.double_speed and self._shown.follow_sprites(self):
            self.stalls.begin_repeating()

    def _run_vic_until_ready(self, address: int) -> None:
        if self.reu.is_due:
            self.finish_transfer()
        if self.double_speed:
            self.vic.run_to(self.clock + 1)  # it gets no cycles from the CPU
        else:
            place = self._place(READ, address)
            self.vic.fetcher.floating = self._memory[place] if place < self.chips_start else 0xFF
            self.clock = self.stalls.ready_from(self.clock)
        self.stall_due = self.stalls.next_stall()

    def read_until(self, time: int, address: int) -> int:
        self._run_vic_until_ready(address)
        time = max(time, self.vic.time)
        began, stolen = self.clock, self.vic.stolen_cycles
        self.vic.run_to(time)
        self.clock, self.stall_due = time, self.stalls.next_stall()
        return time - began - (self.vic.stolen_cycles - stolen)

    # The memory that the VIC shows

    def watch_video(self, is_watched: bool) -> None:
        """Whether a picture of the lines to come may be asked for."""
        self.vic.run_to(self.clock)
        self.vic.is_watched = is_watched
        self.follow_shown()

    def show_bank(self, bank: int, characters: int, color_ram: int) -> None:
        """The second CIA chooses 16 KiB of that 64 KiB for the VIC. `characters` is a ROM to lay over them, or 0."""
        start = bank + ((self.cia_2.output_a() & 3 ^ 3) << 14)
        for quarter in range(4):
            self.vic.fetcher.quarters[quarter] = characters if characters and quarter == 1 else start + (quarter << 12)
        self.vic.fetcher.color_ram = color_ram
        self.video_bank = start
        self.follow_shown()

    def follow_shown(self) -> None:
        self._forget_forecasts()
        if self._shown.is_due():
            self.vic.run_to(self.clock)
        self.stack_is_flagged = (self._shown.follow(self) and self.vic.needs_shapes()) or self.watches_stack
        self.stack_is_flagged |= self.reu.awaits_trigger()  # only the exact CPU is sure to come by `write`

    def before_shown_changes(self) -> None:
        if self.vic.needs_shapes():
            self.vic.run_to(self.clock)
        self._forget_forecasts()
        if self._shown.is_due():
            self.follow_shown()

    def before_host_writes(self) -> None:
        """Straight into `memory`."""
        self.vic.run_to(self.clock)
        self._forget_forecasts()

    def _forget_forecasts(self) -> None:
        """What the VIC is to fetch changes: sprites may come to lie in memory without flags, or to collide sooner."""
        self.stalls.repeat_until = 0
        if self.vic.awaits_collision():
            self._vic_due = min(self._vic_due, self.clock)
            self.events_due = min(self.events_due, self.clock)

    def video_memory(self) -> bytes:
        """The 16 KiB that the VIC sees."""
        return b"".join([self.memory[start : start + 0x1000] for start in self.vic.fetcher.quarters])

    def video_colors(self) -> bytes:
        start = self.vic.fetcher.color_ram
        return bytes(self.memory[start : start + 0x400].translate(_LOW_HALVES))

    # The REU's transfers

    def write(self, address: int, value: int) -> None:
        if self.reu.is_due:  # the second write of an INC: the REU has the bus, and this cycle, already
            self.clock -= 1
            return
        self._write(address, value)
        if address == TRIGGER and self.reu.awaits_trigger():
            self.reu.is_due = True
            self._follow_reu()

    def _follow_reu(self) -> None:
        self._follow_lines()
        self.follow_shown()
        if self.reu.is_due:
            self.stall_due = self.events_due = self.clock

    def finish_transfer(self) -> None:
        if self.reu.is_due:
            self.half_cycle = 0
            self._dma.transfer(self, self.video_bank & 0x10000)
            self._follow_reu()

    def trace_transfers(self, tracer: Tracer | None) -> None:
        self._dma.tracer = tracer
