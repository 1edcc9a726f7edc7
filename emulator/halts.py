"""Why a machine cannot go on, in words."""

from knockbridge.emulator.cpu.exact import ExactCpu
from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.emulator.systems.board import Board

_RTS = 0x60


class Halted(Exception):
    """The machine cannot go on. `jumped_from` is the instruction that took it there, if that is known."""

    def __init__(self, cause: str, roms_may_help: bool = False, jumped_from: int | None = None) -> None:
        super().__init__(cause)
        self.roms_may_help = roms_may_help
        self.jumped_from = jumped_from


def jammed(cpu: ExactCpu, board: Board, is_our_firmware: bool) -> Halted:
    cause = f"the CPU jammed on opcode ${board.peek(cpu.pc):02X} at ${cpu.pc:04X}"
    return Halted(cause, roms_may_help=is_our_firmware and board.is_rom(cpu.pc))


def came_by_return(cpu: ExactCpu, board: Board) -> bool:
    return cpu.origin == board.instruction and board.peek(cpu.origin) == _RTS


def strayed(cpu: ExactCpu, board: Board, sys_jump: int) -> Halted:
    """`sys_jump` is where BASIC's SYS jumps from. That one is not named, as the line of the SYS tells more."""
    how = "a return" if came_by_return(cpu, board) else "a jump"
    cause = f"{how} to ${cpu.pc:04X} ({cpu.pc}), where our firmware has no entry point"
    is_instruction = cpu.origin == board.instruction
    if cpu.origin != sys_jump:
        who = f"by the {OPCODES[board.peek(cpu.origin)].name}" if is_instruction else "through the vector"
        cause += f", {who} at ${cpu.origin:04X}"
    return Halted(cause, roms_may_help=True, jumped_from=cpu.origin if is_instruction else None)
