"""The debugger of our own machine, by way of the flags that each place in its memory has."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from knockbridge.emulator.cpu.bus import BREAKPOINT, READ, WRITE_WATCH
from knockbridge.emulator.cpu.stops import NO_LEVEL
from knockbridge.emulator.machine import Machine
from knockbridge.emulator.systems.board import CIA_1, COLOR_RAM, VIC
from knockbridge.harness.backends.debuggers.debugger import RTI, Debugger
from knockbridge.harness.backends.debuggers.records import Raster, Registers, Return, Store

_CHIPS = range(VIC, 0xE000)
_LONGEST_RUN = 1 << 20  # cycles; Python sees Ctrl-C only between runs


class _Watch(NamedTuple):
    addresses: range
    bank: int | None
    report: Callable[[Store], None]


class CoreDebugger(Debugger):
    """To change a flag throws all translated code away, so a breakpoint's stays until the CPU next runs into it."""

    def __init__(self, machine: Machine) -> None:
        super().__init__()
        self._watches: list[_Watch] = []
        self.attach(machine)

    def attach(self, machine: Machine) -> None:
        """Again whenever the backend has a new machine, or other ROMs."""
        if machine.on_break is None:
            self._machine, self._board, self._cpu = machine, machine.board, machine.cpu
            machine.on_break, machine.on_stores = self._at_break, self._report_stores
            self._watched_places: set[int] = set()
            self._flag_watches()
        for address in self._hooks:
            self._set_breakpoint(address)

    def registers(self) -> Registers:
        cpu = self._cpu
        return Registers(cpu.pc, cpu.a, cpu.x, cpu.y, cpu.sp, cpu.p)

    def raster(self) -> Raster:
        timing = self._machine.timing
        return Raster(*divmod(self._board.clock % timing.cycles_per_frame, timing.cycles_per_line))

    def peek(self, address: int) -> int:
        return self._board.peek(address)

    def poke(self, address: int, value: int) -> None:
        self._board.poke(address, value)

    def is_system_rom(self, address: int) -> bool:
        if not self._board.is_rom(address):
            return False
        place = self._board.place(READ, address)
        return any(0 <= place - start < size for _, start, size in self._board.system_roms())

    def step(self) -> None:
        self.run_to(self._board.clock + 1)

    def run_to(self, cycle: int) -> None:
        self._machine.run_to(cycle)

    def return_with(self, registers: Registers) -> None:
        cpu, routine = self._cpu, self._cpu.pc
        cpu.a, cpu.x, cpu.y, cpu.p = registers.a, registers.x, registers.y, registers.p
        cpu.pc, cpu.sp, cpu.at_breakpoint = self.stacked_word(cpu.sp) + 1 & 0xFFFF, cpu.sp + 2 & 255, False
        cpu.last_return, cpu.last_return_target = routine, cpu.pc
        self._returned(Return(routine, cpu.pc, cpu.sp, self._board.clock, from_interrupt=False))

    def divert(self, registers: Registers, holds_interrupts: bool) -> object:
        cpu, new = self._cpu, registers
        saved = cpu.pc, cpu.a, cpu.x, cpu.y, cpu.sp, cpu.p, cpu.interrupt_due, cpu.at_breakpoint
        cpu.pc, cpu.a, cpu.x, cpu.y, cpu.sp, cpu.p = new.pc, new.a, new.x, new.y, new.sp, new.p
        cpu.interrupt_due = cpu.at_breakpoint = False
        cpu.holds_interrupts, cpu.last_return = holds_interrupts, -1
        return saved

    def run_diverted(self, cycles: int) -> int:
        board, start, end = self._board, self._cpu.own_cycles, self._board.clock + cycles
        while not (self.wants_stop or board.has_exited) and board.clock < end:
            self._machine.run_to(min(end, board.clock + _LONGEST_RUN))
        return self._cpu.own_cycles - start

    def resume(self, saved: Any) -> None:
        cpu = self._cpu
        cpu.pc, cpu.a, cpu.x, cpu.y, cpu.sp, cpu.p, cpu.interrupt_due, cpu.at_breakpoint = saved
        cpu.holds_interrupts = cpu.has_returned = False
        self._machine.outdate_picture()

    def last_return(self) -> tuple[int, int] | None:
        return None if self._cpu.last_return < 0 else (self._cpu.last_return, self._cpu.last_return_target)

    def _follow_returns(self, level: int | None) -> None:
        self._cpu.return_level = NO_LEVEL if level is None else level

    def _at_break(self) -> bool:
        cpu = self._cpu
        if cpu.has_returned:
            cpu.has_returned = False
            is_rti = self._board.peek(cpu.last_return) == RTI
            self._returned(Return(cpu.last_return, cpu.pc, cpu.sp, self._board.clock, is_rti))
        elif cpu.pc in self._hooks:
            self._arrive(cpu.pc)
            if self.wants_stop:
                cpu.at_breakpoint = False  # the other hooks, and any that come meanwhile, get their turn later
        else:
            self._drop_flag(self._board.place(READ, cpu.pc))
        return self.wants_stop

    def _set_breakpoint(self, address: int) -> None:
        board = self._board
        for place in self._machine.places_of(address):
            self._cpu.stops_at_logged_place |= place == self._cpu.logged_place
            if not board.flags[place] & BREAKPOINT:
                board.flags[place] |= BREAKPOINT
                board.layout += 1

    def _clear_breakpoint(self, address: int) -> None:
        pass

    def _drop_flag(self, place: int) -> None:
        if place == self._cpu.logged_place:
            self._cpu.stops_at_logged_place = False
        else:
            self._board.flags[place] &= ~BREAKPOINT
            self._board.layout += 1

    @contextmanager
    def watching(self, addresses: range, bank: int | None, report: Callable[[Store], None]) -> Iterator[None]:
        watch = _Watch(addresses, bank, report)
        self._watches.append(watch)
        self._flag_watches()
        try:
            yield
        finally:
            self._report_stores()
            self._watches.remove(watch)
            self._flag_watches()

    def _flag_watches(self) -> None:
        board = self._board
        places = {self._stored_at(address, watch.bank) for watch in self._watches for address in watch.addresses}
        for place in places ^ self._watched_places:
            board.flags[place] ^= WRITE_WATCH
            board.layout += 1
        self._watched_places = places
        board.watches_stack = any(0 <= place - board.stack_page < 0x100 for place in places)
        board.follow_shown()

    def _stored_at(self, address: int, bank: int | None) -> int:
        if bank is not None or address not in _CHIPS:
            return (bank or 0) << 16 | address
        is_color = COLOR_RAM <= address < CIA_1
        return self._board.colors + address - COLOR_RAM if is_color else self._board.chips_start + address

    def _report_stores(self) -> None:
        writes = self._machine.watcher.writes[:]
        self._machine.watcher.writes.clear()
        for (address, value, pc, cycle), after in zip(writes, [*writes[1:], None], strict=False):
            # INC and its like write the old value back before the new one. That is one store to a programmer.
            if after and (after[0], after[2]) == (address, pc) and after[3] - cycle <= 1:
                continue
            for watch in self._watches:
                if address in watch.addresses:
                    watch.report(Store(address, value, pc, cycle))
