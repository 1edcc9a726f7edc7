"""The 1541's board: 2 KiB of RAM, the ROM, one VIA for the serial bus, and one for the head and the motors.

The VIAs and the head run behind the clock, and catch up when the CPU looks at them or an interrupt is due.
"""

from knockbridge.emulator.chips.serial_lines import ATTENTION
from knockbridge.emulator.chips.via import CA1, PORT_B, SHIFTER, Via
from knockbridge.emulator.cpu.bus import CHIPS, READ, WRITE_WATCH, Bus
from knockbridge.emulator.drive.hardware.head import Head
from knockbridge.emulator.drive.hardware.mechanism import Mechanism
from knockbridge.emulator.drive.hardware.repetition import Repetition
from knockbridge.emulator.drive.hardware.serial_port import SerialPort
from knockbridge.emulator.timing import NEVER

CYCLES_PER_SECOND = 1_000_000
RAM_SIZE = 0x800
ROM_SIZE = 0x4000
ROM = 0x8000  # and again from $C000 on
MIRRORED = 0x1FFF  # all below the ROM repeats
BUS_VIA = 0x1800
DISK_VIA = 0x1C00
LATEST_CLOCK = 1 << 46
UNKEPT_BYTE = WRITE_WATCH  # the flag for a byte of our firmware that is not the original's

# Port B of the second VIA.
STEPPER = 0x03
MOTOR = 0x04
SENSOR_LIT = 0x10
DENSITY_SHIFT = 5
NO_SYNC = 0x80


class DriveBoard(Bus):
    STATE = (
        *(("clock", LATEST_CLOCK), ("irq_since", NEVER), ("irq_ended", NEVER)),
        *(("bus_via", None), ("serial_port", None), ("disk_via", None), ("mechanism", None), ("head", None)),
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
        self.serial_port = SerialPort(self.bus_via, device)
        self.disk_via = Via()
        self.mechanism = Mechanism()
        self.head = Head(self.mechanism)
        self.repetition = Repetition(self)
        self.data_bus = 0  # where nothing answers, a read gives the last byte again
        self.stops_at_change = False  # of the serial lines
        self.byte_signalled_at = 0  # the last cycle in which the CPU's V flag was to be set
        self.head_due = NEVER
        self.unkept_read = 0
        self.resume()

    def catch_up(self) -> None:
        self.bus_via.run_to(self.clock)
        self.disk_via.run_to(self.clock)
        self._follow_attention(self.clock)
        self._settle_head()
        self._follow_vias()

    def resume(self) -> None:
        """After its state was set from outside."""
        self.bus_via.time = self.disk_via.time = self.head.time = self.clock
        self.serial_port.follow_output(0)
        self.serial_port.pulled_since = 0
        self.mechanism.resume()
        self.head.to_write = self.disk_via.output_a()
        self.head.resume()
        self.head_due = self.head.next_event()
        self.repetition.forget()
        self._follow_vias()

    def set_others(self, lines: int, time: int) -> None:
        """The serial lines that the others on the bus pull after that cycle, which may lie a little ahead."""
        self._follow_attention(NEVER)
        self.serial_port.set_others(lines, time)
        self.repetition.disturb_until(time)
        if self.bus_via.awaits(CA1):
            self._plan_events()

    def _follow_attention(self, clock: int) -> None:
        """ATN also goes to the first VIA's CA1."""
        if self._attention_due() < clock:
            self.bus_via.set_ca1(not self.bus_via.ca1, self.serial_port.others_since)
            self._follow_irq()

    def _attention_due(self) -> int:
        has_changed = self.bus_via.ca1 != (self.serial_port.others & ATTENTION != 0)
        return self.serial_port.others_since if has_changed else NEVER

    # The disk.

    def follow_head(self) -> None:
        if self.clock >= self.head_due:
            self._run_head()

    def _run_head(self) -> None:
        """The second VIA's CA2 lets the signal for a byte through, to its own CA1 and to the CPU."""
        self.head.run_to(self.clock)
        self.head_due = self.head.next_event()
        if self.head.has_new_byte and self.disk_via.ca2():
            self.byte_signalled_at = self.head.byte_ready_at
            self.disk_via.pulse_ca1(self.byte_signalled_at)
        self.head.has_new_byte = False
        if self.disk_via.enabled & CA1:
            self._follow_vias()

    def _settle_head(self) -> None:
        self._run_head()
        self.head.settle()
        self.head_due = self.head.next_event()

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
        self._follow_vias()

    # For the CPU.

    def fetch(self, address: int) -> int:
        place = self._place(READ, address)
        self.data_bus = self._memory[place] if place < self.chips_start else self.read_chip(address)
        return self.data_bus

    def read(self, address: int) -> int:
        if self._flags[self._place(READ, address)] & UNKEPT_BYTE:
            self.unkept_read = address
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
        return self.read_bus_via(address & 15) if address & MIRRORED < DISK_VIA else self.read_disk_via(address & 15)

    def read_bus_via(self, register: int) -> int:
        self.bus_via.pins_b = self.serial_port.pins(self.clock)
        if register != PORT_B:
            self._follow_attention(self.clock)
        return self._read_via(self.bus_via, register)

    def read_disk_via(self, register: int) -> int:
        self.follow_head()
        self.disk_via.pins_a = self.head.byte
        if register == PORT_B:
            pins = 255 ^ NO_SYNC if self.head.sees_sync() else 255
            self.disk_via.pins_b = pins ^ SENSOR_LIT if self.mechanism.sensor_is_dark(self.clock) else pins
        if self.mechanism.is_turning or self.clock < self.mechanism.swap_ends:
            self.repetition.disturb()
        return self._read_via(self.disk_via, register)

    def _read_via(self, via: Via, register: int) -> int:
        if via.keeps_time(register):
            self.repetition.disturb()
            via.run_to(self.clock)
            self._follow_irq()
        flags = via.flags
        value = via._read(register)
        if register == SHIFTER or (via.flags ^ flags) & via.enabled:
            self._follow_vias()
        if via.flags != flags:
            self.repetition.disturb()
        return value

    def write_chip(self, address: int, value: int) -> None:
        register = address & 15
        if address & MIRRORED >= DISK_VIA:
            if register != PORT_B or self.disk_via.data_b != value:
                self._settle_head()
                self._write_via(self.disk_via, register, value)
                self._control_mechanism()
        elif address & MIRRORED >= BUS_VIA:
            self.write_bus_via(register, value)

    def write_bus_via(self, register: int, value: int) -> None:
        if register != PORT_B:
            self._follow_attention(self.clock)
        if register != PORT_B or self.bus_via.data_b != value:
            self._write_via(self.bus_via, register, value)
            if self.serial_port.follow_output(self.clock) and self.stops_at_change:
                self.stop_time = self.clock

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
        self._follow_attention(self.clock)
        self.follow_head()
        self._follow_vias()

    def _follow_vias(self) -> None:
        self._follow_irq()
        self._plan_events()

    def _plan_events(self) -> None:
        self.events_due = min(self.bus_via.next_event(), self.disk_via.next_event())
        if self.bus_via.awaits(CA1):
            self.events_due = min(self.events_due, self._attention_due())
        if self.disk_via.awaits(CA1):
            self.events_due = min(self.events_due, self.head_due - 1)

    def _follow_irq(self) -> None:
        irq_since = min(self.bus_via.irq_since, self.disk_via.irq_since)
        if irq_since != self.irq_since:
            self.irq_ended = self.clock if irq_since == NEVER else self.irq_ended
            self.irq_since = irq_since
            self._plan_events()
            self.repetition.disturb()
