"""Finds out that the drive's CPU goes round in a loop that changes nothing, so that the drive can sleep.

One moment is kept as the *mark*. If the CPU comes to the same registers and the same RAM again, and nothing from
outside has *disturbed* it in between, it will go on doing so. RAM is compared by a list of the bytes that changed.
"""

from knockbridge.emulator.cpu.bus import Bus

MOST_CHANGES = 16
LONGEST_ROUND = 2000
SHORTEST_REST = 200


class Repetition:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self.has_mark = False
        self._marked_at = self._marked_registers = self.rests_until = 0
        self._changes = 0
        self._places = [0] * MOST_CHANGES
        self._marked_values = [0] * MOST_CHANGES

    def disturb(self) -> None:
        """Watching takes time, so after a watch in vain it rests."""
        if self.has_mark:
            self.has_mark = False
            self.rests_until = self._bus.clock + SHORTEST_REST + 2 * (self._bus.clock - self._marked_at)

    def disturb_until(self, time: int) -> None:
        self.disturb()
        self.rests_until = max(self.rests_until, time)

    def forget(self) -> None:
        self.has_mark, self.rests_until = False, 0

    def note_change(self, place: int) -> None:
        """That byte of RAM is about to get another value."""
        if not self.has_mark:
            return
        for index in range(self._changes):
            if self._places[index] == place:
                return
        if self._changes == MOST_CHANGES:
            self.disturb()
        else:
            self._places[self._changes], self._marked_values[self._changes] = place, self._bus._memory[place]
            self._changes += 1

    def period(self, registers: int) -> int:
        """Ask after each jump back, unless it rests. Returns the cycles of one round, or 0 if that is not known."""
        cycles = self._bus.clock - self._marked_at
        if not self.has_mark:
            self.has_mark, self._changes = True, 0
            self._marked_at, self._marked_registers = self._bus.clock, registers
            return 0
        if cycles > LONGEST_ROUND:
            self.disturb()
        if not self.has_mark or registers != self._marked_registers:
            return 0
        for index in range(self._changes):
            if self._bus._memory[self._places[index]] != self._marked_values[index]:
                return 0
        self._marked_at = self._bus.clock
        return cycles
