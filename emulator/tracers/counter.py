"""Counts how often each instruction in RAM runs and branches, and follows calls and interrupts into a `CallTree`.

The system's own calls are not followed.
"""

from array import array

from knockbridge.emulator.cpu.bus import READ, Bus
from knockbridge.emulator.cpu.bus_cycles import INTERRUPT
from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.emulator.cpu.tracer import Tracer, stack_moves
from knockbridge.emulator.tracers.call_tree import CallTree

# What lies at a place.
PROGRAM = 0
SYSTEM = 1
ROUTINE_START = 2  # of a program's routine, which may also be entered by a jump

# What an instruction is to the count.
PLAIN = 0
BRANCHES = 1
CALLS = 2
RETURNS = 3
MOVES_STACK = 4
INTERRUPTS = 5

# A routine is its place in RAM, or else one of these.
HANDLER = -1  # the way into an interrupt's handler, and what the system does there
IN_ROM = 1 << 24  # plus its address

NOWHERE = -1

_KINDS = {"JSR": CALLS, "RTS": RETURNS, "RTI": RETURNS, "TXS": MOVES_STACK, "BRK": INTERRUPTS}


class Counter(Tracer):
    def __init__(self, bus: Bus, system_code: bytearray) -> None:
        self.bus = bus
        self.tree = CallTree()
        self.roles = bytearray(system_code)
        self._roles = self.roles
        self._runs = array("q", [0]) * len(system_code)
        self._passes = array("q", [0]) * len(system_code)  # of a branch that was not taken
        self._branchings = array("q", [0]) * len(system_code)
        self.pages = bytearray(len(system_code) // 256 + 1)  # where the CPU last saw each page of places
        self._pages = self.pages
        self._kinds = [BRANCHES if op.mode == "rel" else _KINDS.get(op.name, PLAIN) for op in OPCODES] + [INTERRUPTS]
        self._stack_moves = stack_moves()
        self._time = 0
        self.restarted(False)

    def restarted(self, is_fresh: bool) -> None:
        self.tree.charge(self._time)
        # As the last instruction left them.
        self._time, self._pc, self._sp = self._now(0), NOWHERE, NOWHERE
        self._role = SYSTEM
        self.tree.restart(self._time)

    def executed(self, place: int, opcode: int, start: int, pc: int, sp: int, address: int, ahead: int) -> None:
        if start != self._pc:
            self._follow_host(place, start, (sp - self._stack_moves[opcode]) & 255)
        if opcode != INTERRUPT:
            self._runs[place] += 1
            self._pages[place >> 8] = start >> 8
            if self._roles[place] != self._role:
                self._arrive(place, start)
        self._time = self._now(ahead)
        kind = self._kinds[opcode]
        if kind == BRANCHES:
            self._count_branch(place, pc != start + 2, 1)
        elif kind != PLAIN:
            self._follow_stack(kind, pc, sp)
        self._pc, self._sp = pc, sp

    def repeated(self, place: int, has_branched: bool, rounds: int) -> None:
        self._runs[place] += rounds
        if self._kinds[self.bus._memory[place]] == BRANCHES:
            self._count_branch(place, has_branched, rounds)

    def _count_branch(self, place: int, is_taken: bool, times: int) -> None:
        if is_taken:
            self._branchings[place] += times
        else:
            self._passes[place] += times

    def _now(self, ahead: int) -> int:
        return 2 * self.bus.clock + self.bus.half_cycle + (ahead if self.bus.double_speed else 2 * ahead)

    def _routine(self, place: int, address: int) -> int:
        return place if place < self.bus.rom_start else IN_ROM + address

    def _follow_stack(self, kind: int, pc: int, sp: int) -> None:
        self.tree.charge(self._time)
        if kind == RETURNS or (kind == MOVES_STACK and self._role == SYSTEM):
            self.tree.unwind(sp)
        elif kind == MOVES_STACK:
            self.tree.move_stack(sp)
        else:
            self.tree.unwind(self._sp)  # a routine may have dropped its return address
            place = self.bus._place(READ, pc)
            is_system = self._roles[place] == SYSTEM
            if kind == INTERRUPTS:
                self.tree.enter(HANDLER, True, self._sp, True)
            elif not (is_system and self._role == SYSTEM):
                self.tree.enter(self._routine(place, pc), is_system, self._sp, False)
        self._role = SYSTEM if self.tree.is_in_system() else PROGRAM

    def _arrive(self, place: int, address: int) -> None:
        """Without a call, the CPU has come to the start of a routine, or from the system to the program, or back."""
        self.tree.charge(self._time)
        is_system = self._roles[place] == SYSTEM
        limit = self._sp + 2 if self._role == SYSTEM else self.tree.limit()
        self.tree.go_on_in(self._routine(place, address), is_system, limit)
        self._role = SYSTEM if is_system else PROGRAM

    def _follow_host(self, place: int, address: int, sp: int) -> None:
        """It has set the program counter: to call a routine, or to return from one."""
        self.tree.charge(self._time)
        if sp < self._sp or (self._sp == NOWHERE and self._roles[place] != SYSTEM):
            self.tree.enter(self._routine(place, address), self._roles[place] == SYSTEM, sp + 2, True)
        else:
            self.tree.unwind(sp)
        self._sp = sp
        self._role = SYSTEM if self.tree.is_in_system() else PROGRAM

    def take_runs(self) -> dict[int, tuple[int, int, int]]:
        """How often the instruction at each place in RAM has run since last time, has branched, and has not."""
        counts = {}
        for place in range(self.bus.rom_start):
            if self._runs[place]:
                counts[place] = self._runs[place], self._branchings[place], self._passes[place]
                self._runs[place] = self._branchings[place] = self._passes[place] = 0
        return counts

    def take_calls(self) -> list[tuple[int, int, int, int]]:
        """See `CallTree.take`."""
        self.tree.charge(self._time)
        return self.tree.take()
