"""The 6502 cycle by cycle: every read and write, the RDY line, and the moment at which interrupts are sampled.

It walks the table of bus cycles, and leaves what an instruction computes to `operate`, which each core has its own of.
"""

from knockbridge.emulator.cpu.bus import BREAKPOINT, NO_RETURN, NOT_KEPT, READ, TRAP, Bus
from knockbridge.emulator.cpu.bus_cycles import (
    ADD_X,
    ADD_Y,
    BRANCH,
    BRANCH_CARRY,
    CARRY,
    CARRY_IF_NEEDED,
    HALT,
    HIGH,
    HIGH_PLUS_X,
    HIGH_PLUS_Y,
    IDLE,
    IMMEDIATE,
    IMPLIED,
    INTERRUPT,
    JUMP,
    JUMP_THROUGH_POINTER,
    LAST,
    LOW,
    OFFSET,
    PASS_RETURN_ADDRESS,
    POINTER_HIGH,
    POINTER_HIGH_PLUS_Y,
    POINTER_LOW,
    PULL,
    PULL_PC_HIGH,
    PULL_PC_LOW,
    PUSH,
    PUSH_PC_HIGH,
    PUSH_PC_LOW,
    PUSH_STATUS,
    READ_OPERAND,
    READ_TO_MODIFY,
    ROW,
    SAMPLES,
    STACK_IDLE,
    STEP,
    TABLE,
    VECTOR_HIGH,
    VECTOR_LOW,
    WRITE,
    WRITE_MODIFIED,
    WRITE_UNMODIFIED,
    WRITE_UNSTABLE,
)
from knockbridge.emulator.cpu.stops import (
    AT_BREAKPOINT,
    AT_TRAP,
    FIRST_VECTOR,
    GOING_ON,
    JAMMED,
    LAST_VECTOR,
    NO_LEVEL,
    STRAYED,
)
from knockbridge.emulator.cpu.tracer import Tracer
from knockbridge.emulator.timing import NEVER

MASKED = 0x04
FROM_BRK = 0x10
ALWAYS_SET = 0x20
CLI = 0x58
SEI = 0x78
RTI = 0x40
MOST_DROPPED = 32  # bytes of its callers' stack that a routine may throw away; farther is below, as the stack wraps
NMI_VECTOR = 0xFFFA
IRQ_VECTOR = 0xFFFE


class ExactCpu:
    STATE = (
        *(("pc", 0xFFFF), ("a", 255), ("x", 255), ("y", 255), ("sp", 255), ("p", 255)),
        *(("interrupt_due", True), ("at_breakpoint", True)),
    )

    def __init__(self, bus: Bus) -> None:
        self.bus = bus
        self.tracer: Tracer | None = None
        self._table = list(TABLE)
        self.pc = self.a = self.x = self.y = 0
        self.sp = 0xFF
        self.p = 0  # without bits 4 and 5, which only its copies on the stack have
        self.interrupt_due = False
        self.at_breakpoint = False  # it has stopped here already, and goes on next time
        self.origin = 0  # of the jump that ended in a stop
        self.was_stalled = False  # before the last read
        self._opcode = self._address = self._value = self._stop = 0
        self._uncarried = 0  # the address before the index has carried into its high byte
        self._samples = False

        # For a debugger. While there is a `return_level`, every instruction is the exact CPU's, and the first RTS or
        # RTI that leaves the stack pointer above it ends the run.
        self.return_level = NO_LEVEL
        self.has_returned = False
        self.last_return = self.last_return_target = 0
        self.own_cycles = 0  # that the exact CPU has had, without its stalls
        self.holds_interrupts = False
        # At one breakpoint A is added to the log, and the core only stops there if it is told to.
        self.logged_place = -1
        self.stops_at_logged_place = False
        self.log = bytearray()

    def note_return(self, instruction: int) -> None:
        """The RTS or RTI there is done, or the host has stood in for one."""
        self.last_return, self.last_return_target = instruction, self.pc
        if self.return_level != NO_LEVEL and 0 < (self.sp - self.return_level) & 255 <= MOST_DROPPED:
            self.has_returned, self.bus.stop_time = True, self.bus.clock

    def operate(self, opcode: int, value: int) -> int:
        """Does the work on the registers. Returns the byte to store or push, or whether a branch is taken."""
        return 0

    def run(self) -> int:
        """Executes instructions until the bus's `stop_time` or another reason to stop, and returns that reason."""
        while self.bus.clock < self.bus.stop_time:
            stop = self.execute()
            if stop != GOING_ON:
                return stop
        return GOING_ON

    def execute(self) -> int:
        """One instruction, or the way into an interrupt's handler."""
        place = self.bus._place(READ, self.pc)
        if self.bus._flags[place] & BREAKPOINT and self._stops_at_breakpoint():
            self.at_breakpoint = True
            return AT_BREAKPOINT
        self.at_breakpoint = self._samples = False
        self._stop = GOING_ON
        self.bus.instruction = self.pc
        self.bus.masked = self.p & MASKED != 0
        if self.interrupt_due:
            self._fetch(self.pc)
            self._opcode = INTERRUPT
            self.interrupt_due = False
        else:
            self._opcode = self._next_byte()
        row = self._opcode * ROW
        while True:
            cycle = self._table[row]
            self._samples = cycle & SAMPLES != 0
            if self._do(cycle & STEP) or cycle & LAST:
                if self.tracer is not None:
                    self.tracer.executed(place, self._opcode, self.bus.instruction, self.pc, self.sp, self._address, 0)
                return self._stop
            row += 1

    def _stops_at_breakpoint(self) -> bool:
        if self.interrupt_due:
            return False
        if self.bus.place(READ, self.pc) != self.logged_place:
            return not self.at_breakpoint
        if self.stops_at_logged_place and not self.at_breakpoint:
            return True
        self.log.append(self.a)
        return False

    def _do(self, step: int) -> bool:
        """True if the instruction ends early."""
        if step == IDLE:
            self._fetch(self.pc)
        elif step == IMPLIED:
            self._fetch(self.pc)
            self.operate(self._opcode, 0)
        elif step == IMMEDIATE:
            self.operate(self._opcode, self._next_byte())
        elif step == LOW:
            self._address = self._next_byte()
        elif step == HIGH:
            self._address |= self._next_byte() << 8
        elif step == HIGH_PLUS_X:
            self._index(self._address | self._next_byte() << 8, self.x)
        elif step == HIGH_PLUS_Y:
            self._index(self._address | self._next_byte() << 8, self.y)
        elif step == JUMP:
            self._jump(self._address | self._next_byte() << 8, self.bus.instruction)
        elif step == OFFSET:
            offset = (self._next_byte() ^ 0x80) - 0x80
            self._index(self.pc, offset)
            return not self.operate(self._opcode, 0)
        elif step == BRANCH:
            self._fetch(self.pc)
            self.pc = self._address
            return self._address == self._uncarried
        elif step == ADD_X:
            self._fetch(self._address)
            self._address = (self._address + self.x) & 255
        elif step == ADD_Y:
            self._fetch(self._address)
            self._address = (self._address + self.y) & 255
        elif step == POINTER_LOW:
            self._value = self._fetch(self._address)
        elif step == POINTER_HIGH:
            self._address = self._pointer()
        elif step == POINTER_HIGH_PLUS_Y:
            self._index(self._pointer(), self.y)
        elif step == JUMP_THROUGH_POINTER:
            is_programs = FIRST_VECTOR <= self._address <= LAST_VECTOR
            self._jump(self._pointer(), self._address if is_programs else self.bus.instruction)
        elif step in (CARRY, BRANCH_CARRY):
            self._fetch(self._uncarried)
        elif step == CARRY_IF_NEEDED:
            if self._uncarried != self._address:
                self._fetch(self._uncarried)
        elif step == READ_OPERAND:
            self.operate(self._opcode, self._read(self._address))
        elif step == READ_TO_MODIFY:
            self._value = self._read(self._address)
        elif step == WRITE:
            self._write(self._address, self.operate(self._opcode, 0))
        elif step == WRITE_UNSTABLE:
            self._write_unstable(self.operate(self._opcode, 0))
        elif step == WRITE_UNMODIFIED:
            self._write(self._address, self._value)
        elif step == WRITE_MODIFIED:
            self._write(self._address, self.operate(self._opcode, self._value))
        elif step == PUSH:
            self._push(self.operate(self._opcode, 0))
        elif step == PUSH_PC_HIGH:
            self._push(self.pc >> 8)
        elif step == PUSH_PC_LOW:
            self._push(self.pc & 255)
        elif step == PUSH_STATUS:
            self._choose_vector()
            self._push(self.p | ALWAYS_SET | (0 if self._opcode == INTERRUPT else FROM_BRK))
            self.p |= MASKED
        elif step == STACK_IDLE:
            self._fetch(0x100 | self.sp)
        elif step == PULL:
            self.operate(self._opcode, self._pull())
        elif step == PULL_PC_LOW:
            self._value = self._pull()
        elif step == PULL_PC_HIGH:
            self.pc = self._value | self._pull() << 8
            if self._opcode == RTI:
                self.note_return(self.bus.instruction)
        elif step == PASS_RETURN_ADDRESS:
            self._next_byte()
            self.note_return(self.bus.instruction)
            self._stop_if_stray(self.bus.instruction, NO_RETURN)
        elif step == VECTOR_LOW:
            self._value = self._fetch(self._address)
        elif step == VECTOR_HIGH:
            self.pc = self._pointer()
        elif step == HALT:
            self.pc = self.bus.instruction
            self._stop = JAMMED
        return False

    def _index(self, base: int, index: int) -> None:
        self._address = (base + index) & 0xFFFF
        self._uncarried = base & 0xFF00 | self._address & 255

    def _pointer(self) -> int:
        """Its second byte comes from the same page as its first."""
        return self._value | self._fetch(self._address & 0xFF00 | (self._address + 1) & 255) << 8

    def _jump(self, target: int, origin: int) -> None:
        self.pc = target
        self._stop_if_stray(origin, NOT_KEPT)
        if self.bus._flags[self.bus._place(READ, target)] & TRAP:
            self._stop = AT_TRAP

    def _stop_if_stray(self, origin: int, flag: int) -> None:
        self.origin = origin
        if self.bus._flags[self.bus._place(READ, self.pc)] & flag and not self.bus.is_rom(origin):
            self._stop = STRAYED

    def _write_unstable(self, value: int) -> None:
        """The next page's number masks the value, unless RDY was low just before. After a carry, that is the page."""
        masked = value & ((self._uncarried >> 8) + 1)
        address = self._address if self._address == self._uncarried else masked << 8 | self._address & 255
        self._write(address, value if self.was_stalled else masked)

    def _choose_vector(self) -> None:
        """An NMI that has come by now takes over from an IRQ or a BRK."""
        if self.bus.clock > self.bus.events_due:
            self.bus.run_events()
        self._address = IRQ_VECTOR
        if self.bus.nmi_since < self.bus.clock:
            self.bus.nmi_since = NEVER
            self._address = NMI_VECTOR

    def _next_byte(self) -> int:
        value = self._fetch(self.pc)
        self.pc = (self.pc + 1) & 0xFFFF
        return value

    def _push(self, value: int) -> None:
        self._write(0x100 | self.sp, value)
        self.sp = (self.sp - 1) & 255

    def _pull(self) -> int:
        self.sp = (self.sp + 1) & 255
        return self._fetch(0x100 | self.sp)

    def _fetch(self, address: int) -> int:
        self._begin_read(address)
        return self.bus.fetch(address)

    def _read(self, address: int) -> int:
        self._begin_read(address)
        return self.bus.read(address)

    def _begin_read(self, address: int) -> None:
        began = self.bus.clock
        if began >= self.bus.stall_due:
            self.bus.wait_until_ready(address)
        self.was_stalled = self.bus.clock != began
        if self._samples:
            self._sample_interrupts(began)
        self.bus.spend(1)
        self.own_cycles += 1

    def _write(self, address: int, value: int) -> None:
        """RDY does not hold up a write."""
        if self._samples:
            self._sample_interrupts(self.bus.clock)
        self.bus.spend(1)
        self.own_cycles += 1
        self.bus.write(address, value)

    def _sample_interrupts(self, began: int) -> None:
        """The CPU acts on the lines as they were one cycle ago. A stall repeats this, with CLI or SEI already done."""
        if self.holds_interrupts:
            return
        now = self.bus.clock
        if now > self.bus.events_due:
            self.bus.run_events()
        if self.bus.nmi_since < now:
            self.interrupt_due = True
        if self.p & MASKED and not (self._opcode == CLI and now != began):
            return
        if self.bus.irq_since < (began if self._opcode == SEI else now) or self.bus.irq_ended >= began:
            self.interrupt_due = True
