"""A whole 1541: the board, and a CPU that runs behind the computer and catches up when it is asked to.

It executes only those instructions that end by the time that it is given. An instruction uses a port in its last
cycles, so the drive neither sees a line too early nor changes one too late. While its CPU only waits, it sleeps.
"""

from knockbridge.emulator.chips.via import CA1
from knockbridge.emulator.cpu.bus import READ, READ_WATCH
from knockbridge.emulator.cpu.exact import MASKED, ExactCpu
from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.emulator.cpu.stops import GOING_ON, JAMMED, STRAYED
from knockbridge.emulator.drive.hardware.board import ROM, DriveBoard
from knockbridge.emulator.timing import NEVER

OVERFLOW = 0x40
INTERRUPT_CYCLES = 7
LAST_READ = 3  # an instruction reads its operand in so many of its last cycles
MOST_EXTRA_CYCLES = 2  # of a branch, by which it may end after the time that it was given
MOST_LAG = 64
RESET_VECTOR = 0xFFFC
BVC = 0x50
BVS = 0x70

# Where every ROM for this drive has taken over again from a program.
IDLE_LOOP = 0xEBFF
ATTENTION_SERVICE = 0xE85B
LANDMARK = READ_WATCH  # the flag for those and for the reset routine, which the quick interpreter stops at


class C1541:
    STATE = (
        *(("cpu", None), ("board", None), ("stop", STRAYED)),
        *(("runs_program", True), ("is_idle", True), ("was_reset", True)),
    )

    def __init__(self, board: DriveBoard, cpu: ExactCpu, may_sleep: bool = True) -> None:
        self.board = board
        self.cpu = cpu
        self._cycles = [opcode.cycles for opcode in OPCODES]
        self._reset = cpu.pc = board.fetch(RESET_VECTOR) | board.fetch(RESET_VECTOR + 1) << 8
        cpu.p = MASKED
        for address in (IDLE_LOOP, ATTENTION_SERVICE, self._reset):
            board.flags[board.place(READ, address)] |= LANDMARK
        self.stop = GOING_ON  # why the CPU cannot go on
        self.runs_program = False  # it has been in RAM since the ROM last took over
        # The host clears these two, and the CPU sets them by coming to the idle loop or to the reset routine.
        self.is_idle = self.was_reset = False
        self._may_sleep = may_sleep
        self._period = 0  # while it sleeps: of the loop at whose start it stands
        self.slept_cycles = 0
        # The first read by code in RAM of a byte that our firmware does not keep, other than to pass the time.
        self.unkept_reader = self.unkept_read = 0
        # By opcode. The last is for an interrupt, which the CPU counts as one more.
        self._only_passes_time = [opcode.name in ("BIT", "NOP") for opcode in OPCODES] + [True]
        self._overflow_known_at = 0

    def resume(self) -> None:
        """After its state was set from outside."""
        self._period = self._overflow_known_at = self.board.byte_signalled_at = 0
        self.board.resume()

    def run_to(self, time: int) -> None:
        """It may stay behind, asleep, as long as that makes no difference to the serial lines."""
        board = self.board
        board.stop_time = time
        while self.stop == GOING_ON:
            if self._period:
                if board.stop_time <= board.events_due:
                    return
                self._wake(board.events_due)
            if self.cpu.interrupt_due or not self.run_quickly():
                if board.clock + self._next_cycles() > board.stop_time:
                    return
                self._execute()
            elif not self._period:
                return

    def run_until_change(self, time: int) -> None:
        """Like `run_to`, but no further than the first change that it makes to the serial lines."""
        self.board.stops_at_change = True
        self.run_to(time)
        self.board.stops_at_change = False

    def run_quickly(self) -> bool:
        """Where a quicker interpreter comes in. True if it got to the `stop_time` or fell asleep."""
        return False

    def catch_up(self, time: int) -> None:
        """Leaves it awake, just as if it had never slept."""
        self.run_to(time)
        while self._period:
            self._wake(time)
            self.run_to(time)

    def tell(self, lines: int, time: int) -> None:
        """What the others on the bus pull after that cycle. Its port keeps one change, so it may lag a little."""
        board = self.board
        has_passed_the_last = board.stop_time >= board.serial_port.others_since + LAST_READ
        if self._period or not has_passed_the_last or time > board.clock + MOST_LAG:
            self.catch_up(time - MOST_EXTRA_CYCLES)
        board.set_others(lines, time)

    def _wake(self, time: int) -> None:
        """The last round is left to run. It brings the V flag up to date."""
        rounds = (time - self.board.clock) // self._period - 1
        if rounds > 0:
            self.board.clock += rounds * self._period
            self.slept_cycles += rounds * self._period
        self._period = 0
        self.board.repetition.forget()

    def _next_cycles(self) -> int:
        if self.cpu.interrupt_due or not self.is_in_memory():
            return INTERRUPT_CYCLES
        return self._cycles[self.board._memory[self.board._place(READ, self.cpu.pc)]]

    def is_in_memory(self) -> bool:
        """Code that has left both RAM and ROM has crashed, and the CPU stops there."""
        return self.board._place(READ, self.cpu.pc) < self.board.chips_start

    def _execute(self) -> None:
        board, cpu = self.board, self.cpu
        self.follow_byte_signal()
        self._note_place(cpu.pc)
        self.stop = cpu.execute() if self.is_in_memory() else JAMMED
        self._note_unkept_read()
        awaits_byte = board.mechanism.is_turning and cpu._opcode in (BVC, BVS)
        if self.stop or awaits_byte or cpu.interrupt_due or (board.irq_since != NEVER and not cpu.p & MASKED):
            board.repetition.disturb()
        elif cpu.pc <= board.instruction and board.clock >= board.repetition.rests_until:
            self.falls_asleep()

    def follow_byte_signal(self) -> None:
        """It sets the V flag, between two instructions."""
        self.board.follow_head()
        if self.board.byte_signalled_at > self._overflow_known_at:
            self.cpu.p |= OVERFLOW
        self._overflow_known_at = self.board.clock

    def _note_unkept_read(self) -> None:
        board = self.board
        is_first = board.unkept_read != 0 and self.unkept_read == 0
        if is_first and board.instruction < ROM and not self._only_passes_time[self.cpu._opcode]:
            self.unkept_reader, self.unkept_read = board.instruction, board.unkept_read
        board.unkept_read = 0

    def _note_place(self, pc: int) -> None:
        if pc < ROM:
            self.runs_program = True
        elif pc in (IDLE_LOOP, ATTENTION_SERVICE, self._reset):
            self.runs_program = False
            self.is_idle |= pc == IDLE_LOOP
            self.was_reset |= pc == self._reset

    def falls_asleep(self) -> bool:
        """After a jump back."""
        board = self.board
        period = board.repetition.period(self._registers())
        follows_disk = board.mechanism.is_turning and (board.head.is_writing or board.disk_via.enabled & CA1 != 0)
        self._period = period if self._may_sleep and not follows_disk else 0
        return self._period != 0

    def _registers(self) -> int:
        cpu = self.cpu
        registers = cpu.pc << 8 | cpu.sp
        registers = (registers << 8 | cpu.a) << 8 | cpu.p
        return (registers << 8 | cpu.x) << 8 | cpu.y
