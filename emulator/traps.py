"""Where the core stops for the host: at traps, the KERNAL stubs, and ROM that our firmware does not offer."""

from collections.abc import Callable
from functools import lru_cache, partial

from knockbridge.emulator.cpu.bus import BREAKPOINT, NO_RETURN, NOT_KEPT, READ, TRAP, Bus
from knockbridge.emulator.cpu.exact import ExactCpu
from knockbridge.emulator.roms import RomSet, entry_points, fixed_blocks
from knockbridge.emulator.serial_stubs import Route
from knockbridge.emulator.systems.board import Board
from knockbridge.emulator.systems.models import MODELS

_JSR, _JMP = 0x20, 0x4C
_UNKNOWN = NOT_KEPT | NO_RETURN
_BY_OPCODE_BEFORE = bytes(NOT_KEPT if byte == _JSR else _UNKNOWN for byte in range(256))
_COMPARED_BYTES = 3


def stray_flags(bus: Bus, machine: str, address: int, place: int, size: int) -> bytearray:
    """For a ROM of our firmware. Programs may jump only to its entry points, and return only to just after a JSR."""
    return bytearray(_stray_flags(machine, address, bytes(bus.memory[place - 3 : place + size - 3])))


@lru_cache(maxsize=16)  # as each test makes a machine
def _stray_flags(machine: str, address: int, opcodes_before: bytes) -> bytes:
    flags, end = bytearray(opcodes_before.translate(_BY_OPCODE_BEFORE)), address + len(opcodes_before)
    for block in fixed_blocks(machine):
        if address <= block.start < end:
            flags[block.start - address : block.stop - address] = bytes(len(block))
    return bytes(flags)


class Traps:
    def __init__(self, board: Board, cpu: ExactCpu, stubs: dict[int, Route]) -> None:
        """`stubs` is by entry of the KERNAL's jump table."""
        self._board, self._cpu, self._stubs_by_entry = board, cpu, stubs
        self._callbacks: dict[int, list[Callable[[], None]]] = {}
        self._stubs: dict[int, Callable[[], None]] = {}
        self._rom_places: dict[int, int | None] = {}  # of each flagged address

    def flag_roms(self, roms: RomSet, everywhere: bool) -> None:
        """With `everywhere`, any entry from RAM stops the core, and any read is noted."""
        board = self._board
        for address, place, size in board.system_roms():
            if everywhere or roms.folder:
                flags = bytearray([_UNKNOWN if everywhere else 0]) * size
            else:
                flags = stray_flags(board, roms.machine, address, place, size)
            memoryview(board.flags)[place : place + size] = flags
        kernal = roms.image("kernal")
        self._stubs = {
            int.from_bytes(kernal[entry - 0x10000 :][1:3], "little"): partial(self._answer, stub)
            for entry, stub in self._stubs_by_entry.items()
        }
        for address in (*self._stubs, *self._callbacks):
            self._flag(address)
        self._log_what_is_printed(MODELS[roms.machine].editor_print)
        board.catch_up()
        board.resume()

    def _log_what_is_printed(self, entry: int) -> None:
        """In our firmware the entry point only jumps to the routine, and CHROUT goes there directly."""
        memory, place = self._board.memory, self._rom_place(entry) or 0
        if memory[place] == _JMP:
            place = self._rom_place(memory[place + 1] | memory[place + 2] << 8) or place
        self._cpu.logged_place = place
        self._board.flags[place] |= BREAKPOINT

    def places_of(self, address: int) -> list[int]:
        """Wherever code at that address may lie."""
        in_rom = self._rom_place(address)
        return [*range(address, self._board.colors, 0x10000), *([in_rom] if in_rom else [])]

    def add(self, address: int, callback: Callable[[], None]) -> None:
        self._callbacks.setdefault(address, []).append(callback)
        self._flag(address)
        self._board.layout += 1

    def drop_callbacks(self) -> None:
        self._callbacks.clear()
        self._stubs.clear()

    def spring(self) -> None:
        """The CPU has jumped to a flagged place."""
        address = self._cpu.pc
        if self._is_meant(address):
            for callback in self._callbacks.get(address, ()):
                callback()
            if stub := self._stubs.get(self._cpu.pc):
                stub()

    def is_offered(self, address: int, roms: RomSet, by_return: bool) -> bool:
        if roms.folder or address in entry_points(roms.machine):
            return True
        return by_return and self._board.peek((address - 3) & 0xFFFF) == _JSR

    def _rom_place(self, address: int) -> int | None:
        spans = self._board.system_roms()
        return next((place + address - start for start, place, size in spans if 0 <= address - start < size), None)

    def _flag(self, address: int) -> None:
        self._rom_places[address] = self._rom_place(address)
        for place in self.places_of(address):
            self._board.flags[place] |= TRAP

    def _is_meant(self, address: int) -> bool:
        """A trap on a ROM's address is for the ROM, or a copy of it. Other code may lie in the RAM beneath."""
        in_rom, here, memory = self._rom_places.get(address), self._board.place(READ, address), self._board.memory
        if in_rom is None or in_rom == here:
            return True
        return memory[here : here + _COMPARED_BYTES] == memory[in_rom : in_rom + _COMPARED_BYTES]

    def _answer(self, stub: Route) -> None:
        cpu, board = self._cpu, self._board
        entry = cpu.pc
        if not stub(cpu, board):
            return
        low, high = board.peek(0x100 | cpu.sp + 1 & 255), board.peek(0x100 | cpu.sp + 2 & 255)
        cpu.pc, cpu.sp = (low | high << 8) + 1 & 0xFFFF, cpu.sp + 2 & 255
        cpu.note_return(entry)
