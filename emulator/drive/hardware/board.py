"""The 1541's board: 2 KiB of RAM, the ROM, one VIA for the serial bus, and one for the head and the motors."""

from knockbridge.emulator.chips.serial_lines import ALL_LINES, ATTENTION, CLOCK, DATA
from knockbridge.emulator.chips.via import PORT_B, Via
from knockbridge.emulator.cpu.bus import CHIPS, READ, Bus
from knockbridge.emulator.drive.hardware.head import Head
from knockbridge.emulator.drive.hardware.mechanism import Mechanism
from knockbridge.emulator.drive.hardware.repetition import Repetition
from knockbridge.emulator.timing import NEVER

RAM_SIZE = 0x800
ROM_SIZE = 0x4000
ROM = 0x8000  # and again from $C000 on
MIRRORED = 0x1FFF  # all below the ROM repeats
BUS_VIA = 0x1800
DISK_VIA = 0x1C00
VIA_REGISTER = 0x1C0F  # the bits of an address that choose a VIA and its register
FIRST_DEVICE = 8
LATEST_CLOCK = 1 << 48

# Port B of the first VIA.
DATA_IN = 0x01
DATA_OUT = 0x02
CLOCK_IN = 0x04
CLOCK_OUT = 0x08
ATTENTION_ANSWERED = 0x10
JUMPERS_SHIFT = 5
ATTENTION_IN = 0x80

# Port B of the second.
STEPPER = 0x03
MOTOR = 0x04
SENSOR_LIT = 0x10
DENSITY_SHIFT = 5
NO_SYNC = 0x80


class DriveBoard(Bus):
    STATE = (
        *(("clock", LATEST_CLOCK), ("irq_since", NEVER), ("irq_ended", NEVER),),
        *(("others", ALL_LINES), ("others_before", ALL_LINES), ("others_since", NEVER), ("sets_overflow", True)),
        *(("bus_via", None), ("disk_via", None), ("mechanism", None), ("head", None)),
    )

    def __init__(self, rom: bytes, device: int) -> None:
        Bus.__init__(self, RAM_SIZE, rom)
        for page in range(256):
            address = page << 8
            if address >= ROM:
                self.set_page(page, RAM_SIZE + address % ROM_SIZE, CHIPS)
            else:
                place = address & MIRRORED if address & MIRRORED < RAM_SIZE else CHIPS
                self.set_page(page, place, place)
        self.bus_via = Via()
        self.disk_via = Via()
        self.mechanism = Mechanism()
        self.head = Head(self.mechanism)
        self.repetition = Repetition(self)
        self._jumpers = (device - FIRST_DEVICE) << JUMPERS_SHIFT
        self.data_bus = 0  # where nothing answers, a read gives the last byte again
        # The serial lines that the others pull, from the cycle after `others_since` on.
        self.others = self.others_before = self.others_since = 0
        self.sets_overflow = False  # a byte was ready, which the CPU's V flag has yet to show
        self.head_due = NEVER
        self.resume()

    def catch_up(self) -> None:
        self.bus_via.run_to(self.clock)
        self.disk_via.run_to(self.clock)
        self.run_head()
        self.head.settle()
        self.head_due = self.head.next_event()
        self._follow_vias()

    def resume(self) -> None:
        """After its state was set from outside."""
        self.bus_via.time = self.disk_via.time = self.head.time = self.clock
        self.mechanism.resume()
        self.head.to_write = self.disk_via.output_a()
        self.head.resume()
        self.head_due = self.head.next_event()
        self.repetition.forget()
        self._follow_vias()

    # The serial bus.

    def pulled(self) -> int:
        """The lines that this drive pulls."""
        return self._pulled_beside(self.others)

    def _pulled_beside(self, others: int) -> int:
        """A gate pulls the data line for as long as the CPU has not answered a change of ATN."""
        port = self.bus_via.output_b()
        is_unanswered = (others & ATTENTION != 0) != (port & ATTENTION_ANSWERED != 0)
        return (DATA if port & DATA_OUT or is_unanswered else 0) | (CLOCK if port & CLOCK_OUT else 0)

    def set_others(self, lines: int, time: int) -> None:
        self.others_before, self.others, self.others_since = self.others, lines, time
        self.bus_via.set_ca1(lines & ATTENTION != 0, time)
        self.repetition.disturb()
        self._follow_irq()

    def _serial_pins(self) -> int:
        others = self.others if self.clock > self.others_since else self.others_before
        lines = others | self._pulled_beside(others)
        inputs = (DATA_IN if lines & DATA else 0) | (CLOCK_IN if lines & CLOCK else 0)
        inputs |= ATTENTION_IN if lines & ATTENTION else 0
        return inputs | self._jumpers | DATA_OUT | CLOCK_OUT | ATTENTION_ANSWERED

    # The disk.

    def run_head(self) -> None:
        """The second VIA's CA2 lets the signal for a byte through, to its own CA1 and to the CPU."""
        self.head.run_to(self.clock)
        self.head_due = self.head.next_event()
        if self.head.has_new_byte and self.disk_via.ca2():
            self.sets_overflow = True
            self.disk_via.set_ca1(True, self.clock)
            self.disk_via.set_ca1(False, self.clock)
            self._follow_irq()
        self.head.has_new_byte = False

    def _disk_pins(self) -> int:
        pins = 255 ^ NO_SYNC if self.head.sees_sync() else 255
        return pins ^ SENSOR_LIT if self.mechanism.sensor_is_dark(self.clock) else pins

    def _control_mechanism(self) -> None:
        """The stepper has power only while the motor runs."""
        port = self.disk_via.output_b()
        self.mechanism.is_turning = port & MOTOR != 0
        if self.mechanism.is_turning:
            self.mechanism.energize(port & STEPPER)
        self.head.density = port >> DENSITY_SHIFT & 3
        self.head.is_writing = not self.disk_via.cb2()
        self.head.to_write = self.disk_via.output_a()
        self.head_due = self.head.next_event()

    # For the CPU.

    def fetch(self, address: int) -> int:
        place = self._place(READ, address)
        self.data_bus = self._memory[place] if place < self.chips_start else self.read_chip(address)
        return self.data_bus

    def read(self, address: int) -> int:
        return self.fetch(address)

    def write(self, address: int, value: int) -> None:
        self.data_bus = value
        if address >= ROM:
            return
        if address & MIRRORED >= RAM_SIZE:
            self.write_chip(address, value)
        elif self._memory[address & MIRRORED] != value:
            self.repetition.note_change(address & MIRRORED)
            self._memory[address & MIRRORED] = value

    def read_chip(self, address: int) -> int:
        if address & MIRRORED < BUS_VIA:
            return self.data_bus
        if address & VIA_REGISTER == BUS_VIA and not self.bus_via.keeps_time(PORT_B):
            self.bus_via.pins_b = self._serial_pins()
            return self.bus_via.peek(PORT_B)  # loaders come here all the time, and a port needs no timers
        via, register = self._connected_via(address), address & 15
        via.run_to(self.clock)
        self._follow_irq()
        flags = via.flags
        value = via.read(register)
        if via.keeps_time(register) or via.flags != flags:
            self.repetition.disturb()
        self._follow_vias()
        return value

    def _connected_via(self, address: int) -> Via:
        """The one at that address, with its inputs up to date."""
        if address & MIRRORED < DISK_VIA:
            self.bus_via.pins_b = self._serial_pins()
            return self.bus_via
        if self.clock >= self.head_due:
            self.run_head()
        self.disk_via.pins_a, self.disk_via.pins_b = self.head.byte, self._disk_pins()
        if self.mechanism.is_turning or self.clock < self.mechanism.swap_ends:
            self.repetition.disturb()
        return self.disk_via

    def write_chip(self, address: int, value: int) -> None:
        if address & MIRRORED < BUS_VIA:
            return
        if address & VIA_REGISTER == BUS_VIA:
            if self.bus_via.data_b != value:
                self.repetition.disturb()
            self.bus_via.data_b = value
            return
        via, register = self._connected_via(address), address & 15
        if register == PORT_B and via.data_b == value:
            return
        self.repetition.disturb()
        via.run_to(self.clock)
        self._follow_irq()
        if via is self.disk_via:
            self.run_head()
            self.head.settle()
        via.write(register, value)
        self._follow_vias()
        if via is self.disk_via:
            self._control_mechanism()

    def run_events(self) -> None:
        self.bus_via.run_to(self.clock)
        self.disk_via.run_to(self.clock)
        self._follow_vias()

    def _follow_vias(self) -> None:
        self.events_due = min(self.bus_via.next_event(), self.disk_via.next_event())
        self._follow_irq()

    def _follow_irq(self) -> None:
        irq_since = min(self.bus_via.irq_since, self.disk_via.irq_since)
        if irq_since != self.irq_since:
            self.irq_ended = self.clock if irq_since == NEVER else self.irq_ended
            self.irq_since = irq_since
            self.repetition.disturb()
