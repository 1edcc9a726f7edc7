"""A whole machine: a board, a CPU core, ROMs and drives, with a small surface for whoever runs it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from knockbridge.emulator.cpu.bus import NOT_OFFERED, TRAP
from knockbridge.emulator.cpu.core import REGISTERS, Stop, make_core
from knockbridge.emulator.roms import RomSet, fixed_blocks
from knockbridge.emulator.serial_stubs import SerialStubs, Stub
from knockbridge.emulator.systems import state
from knockbridge.emulator.systems.board import Board
from knockbridge.emulator.systems.c64 import C64Board
from knockbridge.emulator.systems.c128 import C128Board
from knockbridge.emulator.systems.models import MODELS

_CONFIGURATION = 0xFF00
_MASKED = 0x04


class Halted(Exception):
    """The machine cannot go on."""

    def __init__(self, cause: str, roms_may_help: bool = False) -> None:
        super().__init__(cause)
        self.roms_may_help = roms_may_help


class Machine:
    def __init__(self, roms: RomSet, core: str) -> None:
        self.roms = roms
        self.model = MODELS[roms.machine]
        self.board: Board = (C128Board if roms.machine == "c128" else C64Board)(*roms.images)
        self.cpu = make_core(core, self.board)
        self.cpu.pc = self.board.read(0xFFFC) | self.board.read(0xFFFD) << 8
        self.cpu.p |= _MASKED
        self.serial = SerialStubs(roms.machine)
        # Gets the VIC's `changes` after each frame in which a sprite moved, came or went.
        self.on_sprite_change: Callable[[list[tuple[int, int, int, int]]], None] | None = None
        self._traps: dict[int, list[Callable[[], None]]] = {}
        self.board.count_polls_of(self.model.key_count, self.model.key_states)
        self._stubs: dict[int, Callable[[], None]] = {}
        self._mark_addresses()

    def change_roms(self, roms: RomSet) -> None:
        if roms.images != self.roms.images:
            self.roms, images = roms, b"".join(roms.images)
            memoryview(self.board.memory)[self.board.rom_start :][: len(images)] = images
            self._mark_addresses()

    def trap(self, address: int, callback: Callable[[], None]) -> None:
        """Calls back whenever a JMP or JSR arrives at the address."""
        self.board.marks[address] |= TRAP
        self.board.layout += 1
        self._traps.setdefault(address, []).append(callback)

    def count_polls_of_memory(self, counted: bool) -> None:
        """Whether a read of the key count or the key states is a poll, as it is at first."""
        for address in (self.model.key_count, *self.model.key_states):
            self.board.watched[address] = counted
        self.board.layout += 1

    def drop_callbacks(self) -> None:
        self._traps.clear()
        self.on_sprite_change = None

    def run_frames(self, count: int = 1, until_poll: bool = False) -> int:
        """Returns how many it ran: fewer if the program exits or, with `until_poll`, polls for input."""
        board = self.board
        board.stops_at_poll, board.stops_at_sprite_change = until_poll, self.on_sprite_change is not None
        left = count
        while left:
            board.allow_frames(left)
            while stop := self.cpu.run():
                self._handle(stop)
            left = board.frames_left
            if self.on_sprite_change and board.vic.sprites_changed:
                self.on_sprite_change(board.vic.changes)
            if board.has_left_its_mode():
                raise Halted("the program left C128 mode, and neither C64 mode nor the Z80 is emulated: use the C64")
            if board.exit_status >= 0 or (until_poll and board.polls):
                break
        return count - left

    def _handle(self, stop: int) -> None:
        if stop == Stop.TRAP:
            for callback in self._traps.get(self.cpu.pc, ()):
                callback()
            if stub := self._stubs.get(self.cpu.pc):
                stub()
        elif stop == Stop.JAM:
            cause = f"the CPU jammed on opcode ${self.board.read(self.cpu.pc):02X} at ${self.cpu.pc:04X}"
            raise Halted(cause, roms_may_help=self.roms.folder is None)
        else:
            cause = f"a jump to ${self.cpu.pc:04X} ({self.cpu.pc}), where our firmware has no entry point"
            raise Halted(cause, roms_may_help=True)

    def _mark_addresses(self) -> None:
        marks, ours = self.board.marks, self.roms.folder is None
        marks[:] = bytes([NOT_OFFERED if ours else 0]) * len(marks)
        for block in fixed_blocks(self.model.name) if ours else ():
            marks[block.start : block.stop] = bytes(len(block))
        self._stubs = dict(self._stub(entry, stub) for entry, stub in self.serial.by_jump_table_entry().items())
        for address in (*self._stubs, *self._traps):
            marks[address] |= TRAP
        self.board.layout += 1

    def _stub(self, entry: int, stub: Stub) -> tuple[int, Callable[[], None]]:
        board, cpu, kernal = self.board, self.cpu, self.roms.image("kernal")
        address = int.from_bytes(kernal[entry - 0x10000 :][1:3], "little")
        routine = list(kernal[address - 0x10000 :][:3])

        def answer() -> None:
            # Other code may lie in the RAM beneath. A copy of the ROM there still counts.
            if board.fetch_base(address) < board.rom_start and routine != [board[address + n] for n in range(3)]:
                return
            stub(cpu, board)
            sp = cpu.sp
            cpu.pc = (board.read(0x100 | sp + 1 & 255) | board.read(0x100 | sp + 2 & 255) << 8) + 1 & 0xFFFF
            cpu.sp = sp + 2 & 255

        return address, answer

    def peek(self, address: int) -> int:
        """What PEEK would give, without the effect that a read has on a chip."""
        before = state.save(self.board) if 0xD000 <= address < 0xE000 else None
        with self._as_basic_sees_it():
            value = self.board.read(address)
        if before:
            state.restore(self.board, before)
        return value

    def poke(self, address: int, value: int) -> None:
        changes = self.board.vic.changes
        self.board.vic.changes = []
        with self._as_basic_sees_it():
            self.board.write(address, value)
        # What the host sets is meant for the whole picture, not from this raster line on.
        poked = {change[1] for change in self.board.vic.changes}
        self.board.vic.changes = [change for change in changes if change[1] not in poked]

    @contextmanager
    def _as_basic_sees_it(self) -> Iterator[None]:
        """The C128 switches banks all the time, so the host gets bank 15 whatever the moment."""
        if not isinstance(self.board, C128Board):
            yield
            return
        configuration = self.board.read(_CONFIGURATION)
        self.board.write(_CONFIGURATION, 0)
        try:
            yield
        finally:
            self.board.write(_CONFIGURATION, configuration)

    def save(self) -> state.State:
        """All but the drives."""
        return {
            "ram": bytes(self.board.memory[: self.board.rom_start]),
            "cpu": {name: getattr(self.cpu, name) for name in REGISTERS} | {"p": self.cpu.p & 0xCF},
            "board": state.save(self.board),
            "serial": state.save(self.serial),
        }

    def restore(self, saved: state.State) -> None:
        memoryview(self.board.memory)[: self.board.rom_start] = saved["ram"]
        for name in REGISTERS:
            setattr(self.cpu, name, saved["cpu"][name] & (0xFFFF if name == "pc" else 0xFF))
        state.restore(self.board, saved["board"])
        state.restore(self.serial, saved["serial"])
        self.board.remap()
        self.board.layout += 1  # what a core has learnt of the old program is of no use
