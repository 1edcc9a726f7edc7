"""Hears of every instruction, as long as it is a core's `tracer`. Meanwhile no code is translated."""

from knockbridge.emulator.cpu.bus_cycles import INTERRUPT
from knockbridge.emulator.cpu.opcodes import OPCODES

_STACK_MOVES = {"PHA": -1, "PHP": -1, "JSR": -2, "BRK": -3, "PLA": 1, "PLP": 1, "RTS": 2, "RTI": 3}


def stack_moves() -> list[int]:
    """What each opcode, and last an INTERRUPT, adds to the stack pointer by its pushes and pulls."""
    moves = [_STACK_MOVES.get(opcode.name, 0) for opcode in OPCODES]
    moves.insert(INTERRUPT, _STACK_MOVES["BRK"])
    return moves


class Tracer:
    def executed(self, place: int, opcode: int, start: int, pc: int, sp: int, address: int, ahead: int) -> None:
        """The instruction at the address `start` has run, and has left that `pc` and `sp`. It may be an INTERRUPT.

        `address` is its operand's, if it has one. The CPU is `ahead` of the bus's clock by that many of its cycles.
        """

    def repeated(self, place: int, has_branched: bool, rounds: int) -> None:
        """An instruction of an idle loop whose rounds were skipped. At least one more round follows."""

    def host_wrote(self, place: int, count: int) -> None:
        """Or the REU did: anything but the CPU."""

    def restarted(self, is_fresh: bool) -> None:
        """The machine was put into another state. A fresh one has just booted."""


class TracerPair(Tracer):
    def __init__(self, first: Tracer, second: Tracer) -> None:
        self.first = first
        self.second = second

    def executed(self, place: int, opcode: int, start: int, pc: int, sp: int, address: int, ahead: int) -> None:
        self.first.executed(place, opcode, start, pc, sp, address, ahead)
        self.second.executed(place, opcode, start, pc, sp, address, ahead)

    def repeated(self, place: int, has_branched: bool, rounds: int) -> None:
        self.first.repeated(place, has_branched, rounds)
        self.second.repeated(place, has_branched, rounds)

    def host_wrote(self, place: int, count: int) -> None:
        self.first.host_wrote(place, count)
        self.second.host_wrote(place, count)

    def restarted(self, is_fresh: bool) -> None:
        self.first.restarted(is_fresh)
        self.second.restarted(is_fresh)
