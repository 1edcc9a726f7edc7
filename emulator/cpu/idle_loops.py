"""Skips the rounds of a loop that only waits: for an interrupt, a key or a raster line.

Such a loop loads, compares and branches, so each round takes the same cycles and leaves nothing behind but registers
that the next round sets again. The rounds are tried on the CPU's own `operate`, for each value that a chip will give,
and then counted off. The last rounds before the loop ends or an interrupt can come are left to run, which sets the
registers.
"""

from knockbridge.emulator.blocks import block_at, fill_block
from knockbridge.emulator.cpu.bus import READ, READ_WATCH, SLOW_FETCH, SLOW_READ, TRAP, Bus
from knockbridge.emulator.cpu.exact import MASKED, ExactCpu
from knockbridge.emulator.cpu.opcodes import OPCODES, Opcode
from knockbridge.emulator.timing import NEVER

# What an instruction is to a waiting loop.
BUSY = 0
ON_ITS_OWN = 1  # has no operand in memory
READS = 2
BRANCHES = 3
JUMPS = 4

MOST_INSTRUCTIONS = 5
LONGEST_ROUND = 20
# However the VIC stalls the CPU, two raster lines leave it enough cycles for two rounds.
MARGIN = 130
NO_ADDRESS = -1
MEMOS = 16  # of loops that read a chip


def _role(opcode: Opcode) -> int:
    if opcode.mode == "rel":
        return BRANCHES
    if (opcode.name, opcode.mode) == ("JMP", "abs"):
        return JUMPS
    if opcode.mode in ("imp", "imm"):
        return ON_ITS_OWN if opcode.name in ("NOP", "LDA", "LDX", "LDY", "CMP", "CPX", "CPY", "AND") else BUSY
    is_test = opcode.name in ("LDA", "LDX", "LDY", "CMP", "CPX", "CPY", "BIT")
    return READS if is_test and opcode.mode in ("zp", "abs") else BUSY


class IdleLoops:
    cpu: ExactCpu  # the owner lends itself while it runs, as a lasting circle would keep a closed machine's memory

    def __init__(self, bus: Bus) -> None:
        self.bus = bus
        self.skipped_cycles = 0
        self._roles = [_role(opcode) for opcode in OPCODES]
        self._lengths = [opcode.length for opcode in OPCODES]
        self._cycles = [opcode.cycles for opcode in OPCODES]
        self._not_before = 0  # what was found out last holds until then
        # What `_try_round` found.
        self._opcodes = [0] * MOST_INSTRUCTIONS
        self._values = [0] * MOST_INSTRUCTIONS
        self._results = [0] * MOST_INSTRUCTIONS
        self._length = self._polls = 0
        self._chip = NO_ADDRESS
        self._chip_reader = 0
        self._known_loops = [0] * (MEMOS * (MOST_INSTRUCTIONS + 1))
        self._kept = bytearray(256 * MEMOS)
        self._known_values = self._kept

    def skip(self) -> bool:
        """True if the CPU stands in what may be such a loop, but not at its chip access: ask again after one step."""
        cpu, bus = self.cpu, self.bus
        place = bus._place(READ, cpu.pc)
        if place >= bus.chips_start or self._roles[bus._memory[place]] == BUSY:
            return False
        if bus.clock < self._not_before < bus.clock + 2 * MARGIN or not self._is_undisturbed():
            return False
        registers = self._registers()
        period = self._try_round(bus.clock)
        is_elsewhere = period != 0 and self._chip != NO_ADDRESS and self._chip_reader != cpu.pc
        end = self._end_of_rounds() if period and not is_elsewhere else 0
        self._set_registers(registers)
        self._not_before = end
        if end > bus.clock + MARGIN:
            began = bus.clock
            rounds = self._count_off(period, end - MARGIN)
            if cpu.tracer is not None:
                self._try_round(began, rounds)
                self._set_registers(registers)
        return is_elsewhere

    def _is_undisturbed(self) -> bool:
        bus = self.bus
        if bus.double_speed or bus.nmi_since != NEVER or min(bus.events_due, bus.stop_time) < bus.clock + 2 * MARGIN:
            return False
        return self.cpu.p & MASKED != 0 or bus.irq_since == NEVER

    def _end_of_rounds(self) -> int:
        """The first cycle in which a round may go otherwise than the one just tried, or something else may happen."""
        time, limit, settled = self.bus.clock, min(self.bus.events_due, self.bus.stop_time), self._registers()
        if not self._goes_round(self._values[0]) or self._registers() != settled:
            return 0
        if self._chip == NO_ADDRESS:
            return limit
        known, flags_linger = self._values_that_go_round(), self._sets_flags_after_a_branch()
        while time < limit:
            value = self.bus.steady_read(self._chip, time)
            if value < 0 or not self._goes_round(value) or (flags_linger and not self._goes_round(value)):
                break
            known[value] = True
            time = self.bus.steady_until(self._chip, time, limit, known)
        return time

    def _sets_flags_after_a_branch(self) -> bool:
        """Then what one round has read may only tell in the next."""
        for index in range(1, self._length):
            if self._roles[self._opcodes[index - 1]] >= BRANCHES > self._roles[self._opcodes[index]]:
                return True
        return False

    def _values_that_go_round(self) -> bytearray:
        """A mark for each value of the chip's with which this loop, on these registers, is known to go round."""
        for index in range(self._length):  # with one fixed value, to leave no trace of the last
            self.cpu.operate(self._opcodes[index], 0 if index == 0 else self._values[index])
        memo = (self.cpu.pc ^ self.cpu.pc >> 4) % MEMOS
        is_new = self._note(memo, MOST_INSTRUCTIONS, self._registers())
        for index in range(MOST_INSTRUCTIONS):
            is_new |= self._note(memo, index, self._step(index) if index < self._length else -1)
        if is_new:
            fill_block(self._known_values, 256 * memo, False, 256)
        return block_at(self._known_values, 256 * memo)

    def _step(self, index: int) -> int:
        """What the round does there, but for the chip's value."""
        opcode = self._opcodes[index]
        if self._roles[opcode] == BRANCHES:
            return opcode | self._results[index] << 8
        return opcode | self._values[index] << 8 if index else opcode

    def _note(self, memo: int, index: int, fact: int) -> bool:
        """True if the memo was of a loop that differs in this."""
        at = memo * (MOST_INSTRUCTIONS + 1) + index
        differs = self._known_loops[at] != fact
        self._known_loops[at] = fact
        return differs

    def _goes_round(self, value: int) -> bool:
        """Whether the round that was tried takes the same way if its first instruction gets that value."""
        for index in range(self._length):
            opcode = self._opcodes[index]
            result = self.cpu.operate(opcode, value if index == 0 else self._values[index])
            if self._roles[opcode] == BRANCHES and result != self._results[index]:
                return False
        return True

    def _count_off(self, period: int, until: int) -> int:
        """Returns how many rounds that was."""
        bus = self.bus
        cycles = bus.read_until(until, self.cpu.pc)
        while cycles % period:
            if bus.clock >= bus.stall_due:
                bus.wait_until_ready(self.cpu.pc)
            bus.clock += 1
            cycles += 1
        bus.watcher.polls += cycles // period * self._polls
        self.skipped_cycles += cycles
        return cycles // period

    def _try_round(self, time: int, traced_rounds: int = 0) -> int:
        """Runs on the registers alone until it is back at the same instruction. Returns the cycles, or 0."""
        cpu, bus = self.cpu, self.bus
        pc, cycles = cpu.pc, 0
        self._polls, self._chip = 0, NO_ADDRESS
        for index in range(MOST_INSTRUCTIONS):
            place = bus._place(READ, pc)
            if place >= bus.chips_start or pc & 255 > 252 or bus._flags[place] & (SLOW_FETCH | TRAP):
                return 0
            opcode = bus._memory[place]
            role, length = self._roles[opcode], self._lengths[opcode]
            operand = bus._memory[place + 1] | (bus._memory[place + 2] << 8 if length == 3 else 0)
            value = self._read(operand, pc, time) if role == READS else operand
            if role == BUSY or value < 0:
                return 0
            cycles += self._cycles[opcode]
            self._opcodes[index], self._values[index] = opcode, value & 255
            self._results[index], self._length = cpu.operate(opcode, value & 255), index + 1
            pc += length
            straight_on = pc
            if role == JUMPS:
                if bus.is_rom(operand) != bus.is_rom(pc):
                    return 0
                pc = operand
            elif role == BRANCHES and self._results[index]:
                target = (pc + (operand ^ 0x80) - 0x80) & 0xFFFF
                cycles += 2 if (target ^ pc) >> 8 else 1
                pc = target
            if traced_rounds and cpu.tracer is not None:
                cpu.tracer.repeated(place, pc != straight_on, traced_rounds)
            if pc == cpu.pc:
                return cycles if cycles <= LONGEST_ROUND else 0
        return 0

    def _read(self, address: int, reader: int, time: int) -> int:
        bus = self.bus
        place = bus._place(READ, address)
        if bus._flags[place] & SLOW_READ & ~READ_WATCH:
            return -1
        if bus._flags[place] & READ_WATCH:
            self._polls += bus.watcher.is_poll(address, reader, bus.is_rom(reader), self.cpu.p & MASKED != 0)
        if place < bus.chips_start:
            return bus._memory[place]
        if self._chip != NO_ADDRESS:
            return -1
        self._chip, self._chip_reader = address, reader
        return bus.steady_read(address, time)

    def _registers(self) -> int:
        status = self.cpu.p
        return self.cpu.a | self.cpu.x << 8 | self.cpu.y << 16 | status << 24

    def _set_registers(self, registers: int) -> None:
        self.cpu.a = registers & 255
        self.cpu.x = registers >> 8 & 255
        self.cpu.y = registers >> 16 & 255
        self.cpu.p = registers >> 24
