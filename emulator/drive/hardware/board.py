"""The 1541's board: 2 KiB of RAM, the ROM, one VIA for the serial bus, and one for the head and the motors."""

from knockbridge.emulator.chips.serial_lines import ALL_LINES, ATTENTION, CLOCK, DATA
from knockbridge.emulator.chips.via import PORT_B, SHIFTER, Via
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
UNSTEADY = -1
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
        *(
            ("clock", LATEST_CLOCK),
            ("irq_since", NEVER),
            ("irq_ended", NEVER),
        ),
        *(
            ("others", ALL_LINES),
            ("others_before", ALL_LINES),
            ("others_since", NEVER),
        ),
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
        self.serial_port = UNSTEADY  # what the first VIA's port B reads as from then on, unless a timer drives it
        # The lines that this drive pulls, and those that it pulled before its last write changed them.
        self.pulled = self.pulled_before = self.pulled_since = 0
        self.stops_at_change = False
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
        self.pulled_since = 0
        self._follow_serial_port()
        self._follow_vias()

    # The serial bus.

    def set_others(self, lines: int, time: int) -> None:
        self.others_before, self.others, self.others_since = self.others, lines, time
        self.bus_via.set_ca1(lines & ATTENTION != 0, time)
        self.repetition.disturb()
        self._follow_irq()
        self._follow_serial_port()

    def _follow_serial_port(self) -> None:
        self.pulled = self._pulled_beside(self.others)
        self.bus_via.pins_b = self._serial_pins(self.others)
        self.serial_port = UNSTEADY if self.bus_via.keeps_time(PORT_B) else self.bus_via.port_b()

    def _follow_own_lines(self) -> None:
        before = self.pulled
        self._follow_serial_port()
        if self.pulled != before:
            self.pulled_before, self.pulled_since = before, self.clock
            self.stop_time = self.clock if self.stops_at_change else self.stop_time

    def _pulled_beside(self, others: int) -> int:
        """A gate pulls the data line for as long as the CPU has not answered a change of ATN."""
        port = self.bus_via.output_b()
        is_unanswered = (others & ATTENTION != 0) != (port & ATTENTION_ANSWERED != 0)
        return (DATA if port & DATA_OUT or is_unanswered else 0) | (CLOCK if port & CLOCK_OUT else 0)

    def _serial_pins(self, others: int) -> int:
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
            self.disk_via.pulse_ca1(self.clock)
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
        if address & MIRRORED < DISK_VIA:
            self.bus_via.pins_b = self._serial_pins(
                self.others if self.clock > self.others_since else self.others_before
            )
            return self._read_via(self.bus_via, address & 15)
        if self.clock >= self.head_due:
            self.run_head()
        self.disk_via.pins_a, self.disk_via.pins_b = self.head.byte, self._disk_pins()
        if self.mechanism.is_turning or self.clock < self.mechanism.swap_ends:
            self.repetition.disturb()
        return self._read_via(self.disk_via, address & 15)

    def _read_via(self, via: Via, register: int) -> int:
        if via.keeps_time(register):
            self.repetition.disturb()
            via.run_to(self.clock)
            self._follow_irq()
        flags = via.flags
        value = via.read(register)
        if register == SHIFTER or (via.flags ^ flags) & via.enabled:
            self._follow_vias()
        if via.flags != flags:
            self.repetition.disturb()
        return value

    def write_chip(self, address: int, value: int) -> None:
        register = address & 15
        if address & MIRRORED >= DISK_VIA:
            if register != PORT_B or self.disk_via.data_b != value:
                self.run_head()
                self.head.settle()
                self._write_via(self.disk_via, register, value)
                self._control_mechanism()
        elif address & MIRRORED >= BUS_VIA and (register != PORT_B or self.bus_via.data_b != value):
            self._write_via(self.bus_via, register, value)
            self._follow_own_lines()

    def _write_via(self, via: Via, register: int, value: int) -> None:
        self.repetition.disturb()
        if register == PORT_B:
            via.data_b = value  # loaders come here all the time, and a port needs no timers
            return
        via.run_to(self.clock)
        self._follow_irq()
        via.write(register, value)
        self._follow_vias()

    def run_events(self) -> None:
        self.bus_via.run_to(self.clock)
        self.disk_via.run_to(self.clock)
        self._follow_vias()

    def _follow_vias(self) -> None:
        self._follow_irq()
        self.events_due = min(self.bus_via.next_event(), self.disk_via.next_event())

    def _follow_irq(self) -> None:
        irq_since = min(self.bus_via.irq_since, self.disk_via.irq_since)
        if irq_since != self.irq_since:
            self.irq_ended = self.clock if irq_since == NEVER else self.irq_ended
            self.irq_since = irq_since
            self.events_due = min(self.bus_via.next_event(), self.disk_via.next_event())
            self.repetition.disturb()
