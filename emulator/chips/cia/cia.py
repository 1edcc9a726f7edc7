"""The CIA: two ports, two timers, a clock and a shift register, with one interrupt line.

`tick` says what happens in a cycle, and `run_to` has the same result sooner. An access belongs to the last cycle that
has run. The owner sets `pins_a` and `pins_b`, the lines pulled low from outside. Nothing is wired to CNT, SP or FLAG.

Once the interrupt line has fallen, only reading the flags lets it go. On the 6526 it falls one cycle after a flag is
raised, and on the 8521 in the same cycle. The 6526 also loses timer B's flag if the flags were read the cycle before.
"""

from knockbridge.emulator.chips.cia.serial_port import SerialPort
from knockbridge.emulator.chips.cia.time_of_day import TimeOfDay
from knockbridge.emulator.chips.cia.timer import DRIVES_PORT, START, Timer
from knockbridge.emulator.timing import NEVER, Timing

PORT_A = 0
PORT_B = 1
DIRECTION_A = 2
DIRECTION_B = 3
TIMER_A = 4
TIMER_B = 6
TIME_OF_DAY = 8
SERIAL_DATA = 12
INTERRUPTS = 13
CONTROL_A = 14

TIMER_A_FLAG = 1
TIMER_B_FLAG = 2
ALARM_FLAG = 4
SERIAL_FLAG = 8
FLAGS = 0x1F
INTERRUPTING = 0x80
TWO_CYCLES_AGO = 4
SHORTEST_PAIR = 8  # of periods, for a timer that `can_run_free`

A_COUNTS_CNT = 0x20
A_SENDS = 0x40
A_AT_50_HERTZ = 0x80
B_SOURCES = 0x60
B_COUNTS_A = 0x40
B_SETS_ALARM = 0x80


class Cia:
    STATE = (
        *(("data_a", 255), ("data_b", 255), ("direction_a", 255), ("direction_b", 255)),
        *(("timer_a", None), ("timer_b", None), ("clock", None), ("serial_port", None)),
        *(("flags", 255), ("enabled", FLAGS), ("irq_since", NEVER), ("about_to_interrupt", True)),
        *(("reads", 7), ("lingering", 255), ("lost", FLAGS)),
    )

    def __init__(self, timing: Timing, is_8521: bool) -> None:
        self._cycles_per_second = timing.cycles_per_second
        self._mains_frequency = timing.mains_frequency
        self._is_8521 = is_8521
        self.time = 0
        self.data_a = self.data_b = self.direction_a = self.direction_b = 0
        self.pins_a = self.pins_b = 0xFF
        self.timer_a = Timer(A_COUNTS_CNT)
        self.timer_b = Timer(B_SOURCES)
        self.clock = TimeOfDay()
        self.serial_port = SerialPort()
        self.flags = self.enabled = 0
        self.irq_since = NEVER
        self.about_to_interrupt = False
        self.reads = 0  # of the flags, with the last cycle's in bit 0
        self.lingering = 0  # flags that were read a cycle ago, and that a read still sees
        self.lost = 0  # flags that interrupt, but that a read does not see

    def output_a(self) -> int:
        return self.data_a | self.direction_a ^ 0xFF

    def output_b(self) -> int:
        lines = self.data_b | self.direction_b ^ 0xFF
        if self.timer_a.control & DRIVES_PORT:
            lines = lines & ~0x40 | (0x40 if self.timer_a.output() else 0)
        if self.timer_b.control & DRIVES_PORT:
            lines = lines & ~0x80 | (0x80 if self.timer_b.output() else 0)
        return lines

    def timers_drive_port(self) -> bool:
        return (self.timer_a.control | self.timer_b.control) & DRIVES_PORT != 0

    def tick(self) -> None:
        just_read = self.reads & 1 != 0
        self.timer_a.tick(False)
        self.timer_b.tick(self.timer_a.underflow and self.timer_b.control & B_COUNTS_A != 0)
        if self.timer_a.underflow:
            self.flags |= TIMER_A_FLAG
        if self.timer_b.underflow:
            self.flags |= TIMER_B_FLAG
            self.lost = TIMER_B_FLAG if just_read and not self._is_8521 else 0
        if self.serial_port.tick(self.timer_a.underflow and self.timer_a.control & A_SENDS != 0):
            self.flags |= SERIAL_FLAG
        if self.time == self._next_mains_pulse() and self.clock.pulse(self.timer_a.control & A_AT_50_HERTZ != 0):
            self.flags |= ALARM_FLAG
        wanted = self.flags & self.enabled != 0
        if wanted and self._is_8521:
            self.flags |= INTERRUPTING
        if self.about_to_interrupt or (wanted and self._is_8521 and not just_read):
            self.flags |= INTERRUPTING
            self.irq_since = min(self.irq_since, self.time)
        self.about_to_interrupt = wanted and self.irq_since == NEVER
        if not just_read:
            self.lingering = 0
        self.reads = self.reads << 1 & 7
        self.time += 1

    def run_to(self, time: int) -> None:
        while self.time < time:
            quiet = self._quiet_cycles()
            if quiet and time - self.time >= SHORTEST_PAIR and self._skip_periods(time):
                continue
            if quiet := min(quiet, time - self.time):
                self.timer_a.skip(quiet)
                self.timer_b.skip(quiet)
                self.time += quiet
            if self.time < time:
                self.tick()

    def _quiet_cycles(self) -> int:
        quiet = self.timer_a.quiet_cycles()
        if not quiet or self._is_settling():
            return 0
        return min(quiet, self.timer_b.quiet_cycles(), self._next_mains_pulse() - self.time)

    def _is_settling(self) -> bool:
        return self.reads != 0 or self._wants_to_interrupt() or self.serial_port.is_settling()

    def _wants_to_interrupt(self) -> bool:
        return self.about_to_interrupt or (self.flags & self.enabled != 0 and self.irq_since == NEVER)

    def _skip_periods(self, time: int) -> bool:
        """Programs that steady the raster keep a timer running with a short period. Pairs of them change nothing."""
        if self.timer_a.latch < self.timer_b.latch:
            return self._skip_periods_of(self.timer_a, self.timer_b, TIMER_A_FLAG, time)
        return self._skip_periods_of(self.timer_b, self.timer_a, TIMER_B_FLAG, time)

    def _skip_periods_of(self, quicker: Timer, other: Timer, flag: int, time: int) -> bool:
        pair = 2 * (quicker.latch + 1)
        if time - self.time < pair or not self.flags & flag or self.lost or quicker.count > quicker.latch - 1:
            return False
        is_linked = self.timer_b.control & (B_COUNTS_A | START) == B_COUNTS_A | START
        if is_linked or not (quicker.can_run_free() and self.serial_port.is_idle()):
            return False
        cycles = min(time - self.time, other.quiet_cycles(), self._next_mains_pulse() - self.time) // pair * pair
        other.skip(cycles)
        self.time += cycles
        return cycles != 0

    def _next_mains_pulse(self) -> int:
        if self.clock.stopped:
            return NEVER
        pulses = (self.time * self._mains_frequency + self._cycles_per_second - 1) // self._cycles_per_second
        return pulses * self._cycles_per_second // self._mains_frequency

    def next_event(self) -> int:
        """A cycle no later than the first in which the interrupt line falls."""
        if self.irq_since != NEVER or not (self.enabled or self.about_to_interrupt):
            return NEVER
        if self._wants_to_interrupt() or self.serial_port.flag_delay:
            return self.time
        quiet = NEVER
        is_linked = self.timer_b.control & B_COUNTS_A != 0 and self.enabled & TIMER_B_FLAG != 0
        if self.enabled & (TIMER_A_FLAG | SERIAL_FLAG) or is_linked:
            quiet = self.timer_a.cycles_to_underflow()
        if self.enabled & TIMER_B_FLAG:
            quiet = min(quiet, self.timer_b.cycles_to_underflow())
        return min(self.time + quiet, self._next_mains_pulse() if self.enabled & ALARM_FLAG else NEVER)

    def peek(self, register: int) -> int:
        if register == PORT_A:
            return self.output_a() & self.pins_a
        if register == PORT_B:
            return self.output_b() & self.pins_b
        if register < TIMER_A:
            return self.direction_a if register == DIRECTION_A else self.direction_b
        if register < TIME_OF_DAY:
            return (self.timer_a.count if register < TIMER_B else self.timer_b.count) >> 8 * (register & 1) & 255
        if register < SERIAL_DATA:
            return self.clock.peek(register - TIME_OF_DAY)
        if register == SERIAL_DATA:
            return self.serial_port.data
        if register == INTERRUPTS:
            return self.flags & ~self.lost | self.lingering
        return self.timer_a.control if register == CONTROL_A else self.timer_b.control

    def read(self, register: int) -> int:
        if TIME_OF_DAY <= register < SERIAL_DATA:
            return self.clock.read(register - TIME_OF_DAY)
        value = self.peek(register)
        if register == INTERRUPTS:
            if self._is_8521:
                self.lingering = self.flags | (INTERRUPTING if self.about_to_interrupt else 0)
            else:
                self.lingering = INTERRUPTING if self.about_to_interrupt else self.flags & INTERRUPTING
            self.flags = self.lost = 0
            self.irq_since = NEVER
            self.about_to_interrupt = False
            self.reads |= 1
        return value

    def write(self, register: int, value: int) -> None:
        if register == PORT_A:
            self.data_a = value
        elif register == PORT_B:
            self.data_b = value
        elif register == DIRECTION_A:
            self.direction_a = value
        elif register == DIRECTION_B:
            self.direction_b = value
        elif register < TIMER_B:
            self.timer_a.write_latch(register & 1 != 0, value)
        elif register < TIME_OF_DAY:
            self.timer_b.write_latch(register & 1 != 0, value)
        elif register < SERIAL_DATA:
            if self.clock.write(register - TIME_OF_DAY, value, self.timer_b.control & B_SETS_ALARM != 0):
                self.flags |= ALARM_FLAG
        elif register == SERIAL_DATA:
            self.serial_port.write(value, self.timer_a.control & A_SENDS != 0)
        elif register == INTERRUPTS:
            self.enabled = self.enabled | value & FLAGS if value & 0x80 else self.enabled & ~value
            if self.reads & TWO_CYCLES_AGO and not (self._is_8521 or self.flags & self.enabled):
                self.about_to_interrupt = False  # this soon after a read, masking still takes it back
        elif register == CONTROL_A:
            if (value ^ self.timer_a.control) & A_SENDS:
                self.serial_port.turn_round(value & A_SENDS != 0)
            self.timer_a.write_control(value)
        else:
            self.timer_b.write_control(value)
