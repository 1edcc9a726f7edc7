"""The 6522 VIA: two ports, two timers, a shift register, and the interrupt flags of all those.

`tick` says what one cycle does, and `run_to` skips the cycles in which the timers only count down. Of the handshake
lines it has what a 1541 connects: edges on CA1, and CA2 and CB2 as plain outputs.
"""

from knockbridge.emulator.timing import NEVER

PORT_B = 0
PORT_A = 1
DIRECTION_B = 2
DIRECTION_A = 3
TIMER_1_LOW = 4
TIMER_1_HIGH = 5
LATCH_1_LOW = 6
LATCH_1_HIGH = 7
TIMER_2_LOW = 8
TIMER_2_HIGH = 9
SHIFTER = 10
AUXILIARY = 11
PERIPHERAL = 12
FLAGS = 13
ENABLED = 14
PORT_A_WITHOUT_HANDSHAKE = 15

# The interrupt flags.
CA2 = 0x01
CA1 = 0x02
SHIFTED = 0x04
CB2 = 0x08
CB1 = 0x10
TIMER_2 = 0x20
TIMER_1 = 0x40
ANY = 0x80

# The auxiliary control register.
SHIFT_MODE = 0x1C
SHIFTS_IN_BY_TIMER = 0x04
SHIFTS_IN_BY_CLOCK = 0x08
SHIFTS_FOR_EVER = 0x10
SHIFTS_OUT_BY_TIMER = 0x14
SHIFTS_OUT_BY_CLOCK = 0x18
SHIFTS_OUT = 0x10
TIMER_2_COUNTS_PULSES = 0x20
TIMER_1_REPEATS = 0x40
TIMER_1_DRIVES_PB7 = 0x80

# The peripheral control register.
CA1_RISING = 0x01
CA2_MODE = 0x0E
CA2_LOW = 0x0C
CB2_MODE = 0xE0
CB2_LOW = 0xC0

EDGES_PER_BYTE = 16


class Via:
    STATE = (
        *(("data_a", 255), ("data_b", 255), ("direction_a", 255), ("direction_b", 255)),
        *(("auxiliary", 255), ("peripheral", 255), ("flags", 127), ("enabled", 127), ("irq_since", NEVER)),
        *(("count_1", 0xFFFF), ("latch_1", 0xFFFF), ("loads_1", True), ("armed_1", True), ("pb7", True)),
        *(("count_2", 0xFFFF), ("latch_2", 255), ("loads_2", True), ("armed_2", True), ("counts_2", True)),
        *(("shifter", 255), ("shift_edges", EDGES_PER_BYTE), ("fresh_flags", 127), ("ca1", True)),
    )

    def __init__(self) -> None:
        self.time = 0
        self.pins_a = self.pins_b = 255  # what the outside puts on them
        self.ca1 = False
        self.data_a = self.data_b = self.direction_a = self.direction_b = 0
        self.auxiliary = self.peripheral = self.flags = self.enabled = 0
        self.fresh_flags = 0  # those that were set in this cycle, which the CPU cannot clear yet
        self.irq_since = NEVER
        # A timer that `loads` takes its latch in the next cycle, and one that is `armed` will raise its flag.
        self.count_1 = self.latch_1 = self.count_2 = 0xFFFF
        self.latch_2 = 0xFF
        self.loads_1 = self.armed_1 = self.loads_2 = self.armed_2 = False
        self.pb7 = self.counts_2 = True
        self.shifter = self.shift_edges = 0

    def output_b(self) -> int:
        """A line that is an input floats high."""
        return self.data_b | self.direction_b ^ 255

    def output_a(self) -> int:
        return self.data_a | self.direction_a ^ 255

    def port_b(self) -> int:
        return self.data_b & self.direction_b | self.pins_b & ~self.direction_b

    def ca2(self) -> bool:
        return self.peripheral & CA2_MODE != CA2_LOW

    def cb2(self) -> bool:
        return self.peripheral & CB2_MODE != CB2_LOW

    def set_ca1(self, level: bool, time: int) -> None:
        if level != self.ca1 and level == (self.peripheral & CA1_RISING != 0):
            self.pulse_ca1(time)
        self.ca1 = level

    def pulse_ca1(self, time: int) -> None:
        self.flags |= CA1
        self._follow_flags(time)

    def tick(self) -> None:
        self.fresh_flags = 0
        self._tick_timer_1()
        self._tick_timer_2()
        if self._shifts_by_clock():
            self._shift()
        self.flags |= self.fresh_flags
        self.time += 1
        self._follow_flags(self.time)

    def _tick_timer_1(self) -> None:
        """It shows $FFFF for a cycle and then starts again, even when it is to interrupt only once."""
        if self.loads_1:
            self.count_1, self.loads_1 = self.latch_1, False
            return
        self.count_1 = (self.count_1 - 1) & 0xFFFF
        self.loads_1 = self.count_1 == 0xFFFF
        if self.loads_1 and self.armed_1:
            self.fresh_flags |= TIMER_1
            self.pb7 = not self.pb7
            self.armed_1 = self.auxiliary & TIMER_1_REPEATS != 0

    def _tick_timer_2(self) -> None:
        """As the shift register's clock, its low byte starts again from the latch."""
        counts, self.counts_2 = self.counts_2, not self.auxiliary & TIMER_2_COUNTS_PULSES
        if self.loads_2:
            self.count_2, self.loads_2 = self.count_2 & 0xFF00 | self.latch_2, False
        elif counts:
            self.count_2 = (self.count_2 - 1) & 0xFFFF
            if self.count_2 == 0xFFFF and self.armed_2:
                self.fresh_flags |= TIMER_2
                self.armed_2 = False
            if self.count_2 & 255 == 255 and self._shifts_by_timer():
                self.loads_2 = True
                self._shift()

    def _shifts_by_timer(self) -> bool:
        return self.auxiliary & SHIFT_MODE in (SHIFTS_IN_BY_TIMER, SHIFTS_FOR_EVER, SHIFTS_OUT_BY_TIMER)

    def _shifts_by_clock(self) -> bool:
        return self.shift_edges != 0 and self.auxiliary & SHIFT_MODE in (SHIFTS_IN_BY_CLOCK, SHIFTS_OUT_BY_CLOCK)

    def _shift(self) -> None:
        """One edge of the shift clock. Nothing drives CB2, so ones come in."""
        if not self.shift_edges:
            return
        self.shift_edges -= 1
        if not self.shift_edges & 1:
            incoming = self.shifter >> 7 if self.auxiliary & SHIFTS_OUT else 1
            self.shifter = self.shifter << 1 & 255 | incoming
        if self.shift_edges:
            return
        if self.auxiliary & SHIFT_MODE == SHIFTS_FOR_EVER:
            self.shift_edges = EDGES_PER_BYTE
        else:
            self.fresh_flags |= SHIFTED

    def run_to(self, time: int) -> None:
        while self.time < time:
            cycles = min(self._quiet_cycles(), time - self.time)
            if cycles:
                self.count_1 -= cycles
                self.count_2 -= cycles if self.counts_2 else 0
                self.fresh_flags = 0
                self.time += cycles
            else:
                self.tick()

    def _quiet_cycles(self) -> int:
        """For how long `tick` would only count down."""
        changes_source = self.counts_2 == (self.auxiliary & TIMER_2_COUNTS_PULSES != 0)
        if self.loads_1 or self.loads_2 or changes_source or self._shifts_by_clock():
            return 0
        if not self.counts_2:
            return self.count_1
        return min(self.count_1, self.count_2 & 255 if self._shifts_by_timer() else self.count_2)

    def next_event(self) -> int:
        """The first cycle in which a timer or the shift register may pull the IRQ line."""
        armed = (TIMER_1 if self.armed_1 else 0) | (TIMER_2 if self.armed_2 else 0)
        armed |= SHIFTED if self.shift_edges else 0
        return self.time + self._quiet_cycles() if self.awaits(armed) else NEVER

    def awaits(self, flags: int) -> bool:
        """Whether one of them would pull the IRQ line, which is high."""
        return self.irq_since == NEVER and flags & self.enabled != 0

    def _follow_flags(self, time: int) -> None:
        self.irq_since = min(self.irq_since, time) if self.flags & self.enabled else NEVER

    def _clear(self, flags: int) -> None:
        self.flags &= ~flags | self.fresh_flags
        self._follow_flags(self.time)

    def keeps_time(self, register: int) -> bool:
        """Whether a read of it gives something that changes with time alone."""
        if register == PORT_B:
            return self.auxiliary & TIMER_1_DRIVES_PB7 != 0
        return register in (TIMER_1_LOW, TIMER_1_HIGH, TIMER_2_LOW, TIMER_2_HIGH, SHIFTER, FLAGS)

    def read(self, register: int) -> int:
        return self._read(register)

    def peek(self, register: int) -> int:
        return self._peek(register)

    # Compiled code takes these in, which it cannot do with a method that Python calls.

    def _read(self, register: int) -> int:
        value = self._peek(register)
        self._note_access(register)
        if register == TIMER_1_LOW:
            self._clear(TIMER_1)
        elif register == TIMER_2_LOW:
            self._clear(TIMER_2)
        return value

    def _note_access(self, register: int) -> None:
        """What both a read and a write do."""
        if register == PORT_A:
            self._clear(CA1 | CA2)
        elif register == SHIFTER:
            self.shift_edges = self.shift_edges or EDGES_PER_BYTE
            self._clear(SHIFTED)

    def _peek(self, register: int) -> int:
        if register == PORT_B:
            return self.port_b() & 0x7F | self.pb7 << 7 if self.auxiliary & TIMER_1_DRIVES_PB7 else self.port_b()
        if register in (PORT_A, PORT_A_WITHOUT_HANDSHAKE):
            return self.data_a & self.direction_a | self.pins_a & ~self.direction_a
        if register == DIRECTION_B:
            return self.direction_b
        if register == DIRECTION_A:
            return self.direction_a
        if register <= TIMER_1_HIGH:
            return self.count_1 & 255 if register == TIMER_1_LOW else self.count_1 >> 8
        if register <= LATCH_1_HIGH:
            return self.latch_1 & 255 if register == LATCH_1_LOW else self.latch_1 >> 8
        if register <= TIMER_2_HIGH:
            return self.count_2 & 255 if register == TIMER_2_LOW else self.count_2 >> 8
        if register == SHIFTER:
            return self.shifter
        if register == AUXILIARY:
            return self.auxiliary
        if register == PERIPHERAL:
            return self.peripheral
        if register == FLAGS:
            return self.flags | (ANY if self.flags & self.enabled else 0)
        return self.enabled | ANY

    def write(self, register: int, value: int) -> None:
        self._note_access(register)
        if register == PORT_B:
            self.data_b = value
        elif register in (PORT_A, PORT_A_WITHOUT_HANDSHAKE):
            self.data_a = value
        elif register == DIRECTION_B:
            self.direction_b = value
        elif register == DIRECTION_A:
            self.direction_a = value
        elif register <= TIMER_2_HIGH:
            self._write_timer(register, value)
        elif register == SHIFTER:
            self.shifter = value
        elif register == AUXILIARY:
            self.pb7 = self.pb7 or not self.auxiliary & TIMER_1_DRIVES_PB7
            self.auxiliary = value
        elif register == PERIPHERAL:
            self.peripheral = value
        elif register == FLAGS:
            self._clear(value)
        else:
            self.enabled = self.enabled | value & ~ANY if value & ANY else self.enabled & ~value
            self._follow_flags(self.time)

    def _write_timer(self, register: int, value: int) -> None:
        if register in (TIMER_1_LOW, LATCH_1_LOW):
            self.latch_1 = self.latch_1 & 0xFF00 | value
        elif register == TIMER_2_LOW:
            self.latch_2 = value
        elif register == TIMER_2_HIGH:
            self.count_2 = value << 8 | self.latch_2
            self.loads_2 = self.armed_2 = True
            self.fresh_flags &= ~TIMER_2
            self._clear(TIMER_2)
        else:
            self.latch_1 = value << 8 | self.latch_1 & 255
            if register == TIMER_1_HIGH:
                self.loads_1 = self.armed_1 = True
                self.pb7 = False
                self.fresh_flags &= ~TIMER_1
            self._clear(TIMER_1)
