"""The REU's transfers, cycle by cycle, while the CPU waits.

Each access to the computer takes a cycle, and gives way to the VIC. The unit sees the CPU's map, but not the processor
port, and on the C128 it gets the VIC's bank of RAM.
"""

from knockbridge.emulator.chips.vic.stalls import Stalls
from knockbridge.emulator.chips.vic.vic import Vic
from knockbridge.emulator.cpu.bus import READ, WRITE, WRITE_WATCH, Bus
from knockbridge.emulator.cpu.tracer import Tracer
from knockbridge.emulator.expansion.reu import END_OF_BLOCK, FAULT, Reu

STASH = 0
FETCH = 1
SWAP = 2
CYCLES_OF_NOTICE = 3  # from when the VIC asks for the bus until it takes it


class Dma:
    def __init__(self, reu: Reu, vic: Vic, stalls: Stalls, ram_size: int) -> None:
        self._reu = reu
        self._vic = vic
        self._stalls = stalls
        self.tracer: Tracer | None = None
        self._ram_size = ram_size
        self._bank = 0
        self._sprite_began = False
        self._was_late = False  # the last write fell into a cycle in which the VIC had asked for the bus

    def transfer(self, bus: Bus, bank: int) -> None:
        reu, kind, outcome = self._reu, self._reu.command & 3, 0
        self._bank, self._was_late = bank, False
        reu.is_due, reu.is_running = False, True
        bus.stall_due = self._stalls.next_stall()
        while not outcome:
            if kind == STASH:
                reu.store(self._read_when_free(bus))
            elif kind == FETCH:
                self._fetch(bus)
            elif kind == SWAP:
                self._swap(bus)
            elif self._read_when_free(bus) != reu.load():
                outcome = FAULT
            if reu.advance():
                outcome |= END_OF_BLOCK
        # It looks one byte ahead.
        if outcome == FAULT and self._read_when_free(bus) == reu.load() and reu.length == 1:
            outcome |= END_OF_BLOCK
        elif kind == FETCH:
            reu.load()
        if self._was_late:
            self._wait_for_vic(bus)
            bus.clock += 1
        reu.finish(outcome, bus.clock)

    def _fetch(self, bus: Bus) -> None:
        """Its write still goes through in the first cycle in which the VIC asks for the bus."""
        if self._was_late:
            self._wait_for_vic(bus)
        else:
            self._was_late = self._vic_asks(bus)
        self._write(bus, self._reu.load())

    def _swap(self, bus: Bus) -> None:
        """A read that meets the VIC lasts until it takes the bus. If the write meets it, the read is made again."""
        value = self._reu.load()
        is_stretched = self._vic_asks(bus) or self._sprite_began
        if is_stretched:
            bus.clock += CYCLES_OF_NOTICE - 1
        self._reu.store(self._read(bus))
        if self._vic_asks(bus):
            self._wait_for_vic(bus)
            if not is_stretched:
                self._reu.store(self._read(bus))
        self._write(bus, value)

    def _read_when_free(self, bus: Bus) -> int:
        if self._vic_asks(bus):
            self._wait_for_vic(bus)
        return self._read(bus)

    def _read(self, bus: Bus) -> int:
        bus.clock += 1
        place = self._place(bus, READ)
        return bus.read_chip(self._reu.address) if place >= bus.chips_start else bus._memory[place]

    def _write(self, bus: Bus, value: int) -> None:
        bus.clock += 1
        place = self._place(bus, WRITE)
        if bus._flags[place] & WRITE_WATCH:
            bus.watcher.wrote(self._reu.address, value, bus.instruction, bus.clock)
        if place >= bus.chips_start:
            bus.write_chip(self._reu.address, value)
        else:
            bus.store(place, value)
            if self.tracer is not None:
                self.tracer.host_wrote(place, 1)

    def _vic_asks(self, bus: Bus) -> bool:
        """For the bus, in the next cycle. In the line in which sprite 0 begins, the unit hears of that a cycle late."""
        vic, self._sprite_began = self._vic, False
        if bus.clock < bus.stall_due or bus.double_speed:
            return False
        vic.run_to(bus.clock)
        before = vic.sprites.fetching
        vic.run_to(bus.clock + 1)
        is_busy = vic.busy_cycles() != 0
        bus.stall_due = bus.clock if is_busy else self._stalls.next_stall()
        self._sprite_began = vic.sprites.fetching & ~before & 1 != 0
        return is_busy and not self._sprite_began

    def _wait_for_vic(self, bus: Bus) -> None:
        bus.clock = self._stalls.ready_from(bus.clock)
        bus.stall_due = self._stalls.next_stall()
        self._was_late = False

    def _place(self, bus: Bus, table: int) -> int:
        place = bus.place(table, self._reu.address)
        return self._bank + self._reu.address if place < self._ram_size else place
