"""Notices what a real machine lets pass: reading RAM that nothing wrote, a stack that wraps round, running into data.

It only notes each kind of mistake once for each instruction. The harness puts that into words.
"""

from knockbridge.emulator.blocks import fill_block
from knockbridge.emulator.cpu.bus import READ, WRITE, Bus
from knockbridge.emulator.cpu.bus_cycles import INTERRUPT
from knockbridge.emulator.cpu.opcodes import MODIFIES, OPCODES, STORES, Opcode
from knockbridge.emulator.cpu.tracer import Tracer, stack_moves

# The kinds, as bits.
UNWRITTEN_READ = 1
STACK_OVERFLOW = 2
STACK_UNDERFLOW = 4
INTO_DATA = 8
INTO_UNWRITTEN = 16

# What the source says of an address.
CODE = 0  # or nothing
DATA = 1
SKIP = 2  # a byte such as $2C, which takes the next instruction as its operand

# Who has written there.
NOBODY = 0
SOMEBODY = 1
THE_PROGRAM = 2

# What an instruction does.
READS = 1
WRITES = 2
JUMPS = 4

MOST_FINDINGS = 1000
NOWHERE = -1


def _effects(opcode: Opcode) -> int:
    if opcode.name in ("JMP", "JSR", "RTS", "RTI"):
        return JUMPS
    if opcode.mode in ("imp", "acc", "imm", "rel") or opcode.name == "NOP":
        return 0
    if opcode.name in MODIFIES:
        return READS | WRITES
    return WRITES if opcode.name in STORES else READS


class MistakeFinder(Tracer):
    """`unwritten` gives the places that nothing has written on a machine that has just booted."""

    def __init__(self, bus: Bus, system_code: bytearray, unwritten: list[range]) -> None:
        self.bus = bus
        self._unwritten = unwritten
        self.system_code = system_code
        self._system_code = system_code
        self.pages = bytearray(len(system_code) // 256 + 1)  # where the CPU last saw each page of places
        self._pages = self.pages
        self.contents = bytearray(0x10000)  # by address, as a source knows no places
        self._contents = self.contents
        self.writers = bytearray(len(system_code))
        self._writers = self.writers
        self.noted = bytearray(len(system_code))  # the kinds that the instruction there has been blamed for
        self._noted = self.noted
        self._effects = [_effects(opcode) for opcode in OPCODES] + [0]
        self._stack_moves = stack_moves()
        self.finding_count = 0
        self._findings = [0] * (3 * MOST_FINDINGS)
        self.restarted(False)

    def restarted(self, is_fresh: bool) -> None:
        """A snapshot does not say what was written, so there all RAM counts as written."""
        memoryview(self.writers)[:] = bytes([SOMEBODY]) * len(self.writers)
        for places in self._unwritten if is_fresh else []:
            memoryview(self.writers)[places.start : places.stop] = bytes(len(places))
        self.knows_writers = is_fresh
        self._last = NOWHERE  # the place of the program's last instruction
        self._has_jumped = True
        self._was_in_data = False
        self._is_astray = False  # it is running in data, and that has been noted

    def host_wrote(self, place: int, count: int) -> None:
        fill_block(self._writers, place, SOMEBODY, count)

    def executed(self, place: int, opcode: int, start: int, pc: int, sp: int, address: int, ahead: int) -> None:
        effects = self._effects[opcode]
        if opcode != INTERRUPT and not self._system_code[place]:
            self._pages[place >> 8] = start >> 8
            self._check_arrival(place, self._contents[start] == DATA)
            self._last, self._has_jumped = place, effects & JUMPS != 0
            if effects & READS and self._contents[start] != SKIP and not self._is_astray:
                self._check_read(self.bus._place(READ, address))
        if effects & WRITES:
            self._writers[self.bus._place(WRITE, address)] = SOMEBODY if self._system_code[place] else THE_PROGRAM
        before = sp - self._stack_moves[opcode]
        if before > 255:
            self._note(STACK_OVERFLOW, NOWHERE)
        elif before < 0:
            self._note(STACK_UNDERFLOW, NOWHERE)

    def _check_arrival(self, place: int, is_data: bool) -> None:
        """A jump to data that the program has changed goes to code that it has made."""
        is_generated = self._writers[place] == THE_PROGRAM and (self._has_jumped or self._was_in_data)
        kind = 0
        if self._writers[place] == NOBODY:
            kind = INTO_UNWRITTEN
        elif is_data and not is_generated:
            kind = INTO_DATA
        if kind and not self._is_astray:
            self._note(kind, place)
        self._is_astray, self._was_in_data = kind != 0, is_data

    def _check_read(self, place: int) -> None:
        if self._writers[place] == NOBODY:
            self._note(UNWRITTEN_READ, place)

    def _note(self, kind: int, place: int) -> None:
        culprit = place if self._last == NOWHERE else self._last
        if culprit == NOWHERE or self._noted[culprit] & kind or self.finding_count == MOST_FINDINGS:
            return
        self._noted[culprit] |= kind
        at = 3 * self.finding_count
        self._findings[at], self._findings[at + 1], self._findings[at + 2] = kind, culprit, place
        self.finding_count += 1

    def take(self) -> list[tuple[int, int, int]]:
        """What was found since last time: the kind, the place of the instruction, and the place that it reached."""
        count, self.finding_count = self.finding_count, 0
        return [(self._findings[at], self._findings[at + 1], self._findings[at + 2]) for at in range(0, 3 * count, 3)]
