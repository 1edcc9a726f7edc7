"""The VIC-II as the CPU meets it: its registers and its interrupt line. What it does by itself is the `Beam`'s.

An access belongs to the last cycle that has run. The owner calls `run_to` before a register or a byte that the VIC may
fetch changes, and lets the CPU wait for its `Stalls`.
"""

from knockbridge.emulator.chips.vic.beam import FIRST_REFRESH_CYCLE
from knockbridge.emulator.chips.vic.fetcher import AFTER_CODES, FIRST_SHAPE_CYCLE
from knockbridge.emulator.chips.vic.layout import (
    ARMED,
    BACKGROUND_COLLISIONS,
    BACKGROUND_FLAG,
    BORDER_COLOR,
    HORIZONTAL_CONTROL,
    INTERRUPT_FLAGS,
    INTERRUPTS_ENABLED,
    KEYBOARD_LINES,
    MEMORY_POINTERS,
    MOST_WRITES,
    PEN_FLAG,
    PEN_X,
    PEN_Y,
    RASTER,
    RASTER_FLAG,
    REGISTER_COUNT,
    SHIFTING,
    SPEED,
    SPRITE_COLLISIONS,
    SPRITE_ENABLED,
    SPRITE_FLAG,
    SPRITE_TALL,
    SPRITE_X_HIGH,
    VERTICAL_CONTROL,
    WRITE_COUNT,
    WRITES,
)
from knockbridge.emulator.chips.vic.quick_beam import QuickBeam
from knockbridge.emulator.timing import NEVER, Timing


class Vic(QuickBeam):
    def __init__(self, timing: Timing, memory: bytearray, is_vic_2e: bool = False) -> None:
        """The VIC-IIe has two more registers."""
        QuickBeam.__init__(self, timing, memory, pen_lag=1 if is_vic_2e else 2)
        self._is_vic_2e = is_vic_2e
        self.sprite_writes: list[tuple[int, int, int]] | None = None  # if it is a list: time, register, value

    def next_event(self) -> int:
        """A cycle no later than the first in which the interrupt line falls."""
        enabled = self._registers[INTERRUPTS_ENABLED] & 15
        if self.irq_since != NEVER or not enabled:
            return NEVER
        due, compared = NEVER, self._compared_line()
        if enabled & RASTER_FLAG and compared < self.lines:
            is_now = not self.was_matched and compared in (self.line, self._raster_after(self.cycle))
            due = self.time if is_now else self.start_of(compared)
        if enabled & PEN_FLAG and (self.pen.is_down or self.pen.fell):
            due = min(due, self.time if self.pen.fell or self.line == 0 else self.start_of(0))
        return min(due, self._next_collision()) if self.awaits_collision() else due

    def _next_collision(self) -> int:
        """A cycle no later than its own, as long as the memory that is on show does not change."""
        record, sprites = self._record, self.sprites
        if not (self.collisions.has_sprites(record) or sprites.fetching):
            return self.next_sprite_start()
        cycle = sprites.first_cycle if self._foresees_no_collision() else self.cycle
        may_be_armed = (sprites.fetching | sprites.at_line(self.line)) & ~record[ARMED]
        known_until = sprites.first_cycle if may_be_armed else self.line_length
        if cycle < known_until and not (record[SHIFTING] or record[WRITE_COUNT]):
            cycle = max(min(self.collisions.next_sprite_pixel(record, 8 * (cycle - 1)) >> 3, known_until), cycle)
        return self.time + cycle - self.cycle

    def _foresees_no_collision(self) -> bool:
        """Between the sprites' slots, the line's record can be filled in ahead and tried on the painter."""
        first, last = AFTER_CODES if self.is_bad else FIRST_SHAPE_CYCLE, self.sprites.first_cycle
        if not first <= self.cycle < last or self.is_unsettled or self.in_vertical_border != self.below_display:
            return False
        self.fetcher.foresee_shapes(self._record, self.columns_fetched(), self.in_vertical_border)
        return not self.collisions.may_raise(self._record, 8 * last)

    def set_pen(self, is_down: bool) -> None:
        self.pen.fell |= is_down and not self.pen.is_down
        self.pen.is_down, self._is_stirred = is_down, True

    def raster_register(self, register: int, time: int) -> int:
        """What VERTICAL_CONTROL or RASTER reads in that cycle."""
        return self._as_read(register, self.raster_at(time))

    def raster_stays_among(self, register: int, time: int, limit: int, values: bytearray) -> int:
        """The first cycle from then on in which that register reads as an unmarked value, or else the limit."""
        raster, into_frame = self.raster_at(time), self._into_frame(time)
        line_end = time - into_frame + (raster + 1) * self.line_length if into_frame else time
        while time < limit and values[self._as_read(register, raster)]:
            raster = 0 if raster + 1 == self.lines else raster + 1
            time = line_end if raster else line_end + 1
            line_end += self.line_length
        return min(time, limit)

    def _as_read(self, register: int, raster: int) -> int:
        return raster & 255 if register == RASTER else self._registers[VERTICAL_CONTROL] & 0x7F | raster >> 1 & 0x80

    def raster_at(self, time: int) -> int:
        into_frame = self._into_frame(time)
        return into_frame // self.line_length if into_frame else self.lines - 1

    def _into_frame(self, time: int) -> int:
        since_start = time - self.time + self.cycle + self.line * self.line_length
        frame = self.lines * self.line_length
        return since_start if 0 <= since_start < frame else time % frame

    def is_passive(self, register: int) -> bool:
        """Only the painter looks at it, so the beam need not run up to the cycle of a read or a write."""
        if register <= SPRITE_X_HIGH:
            return not register & 1 and not self.awaits_collision()
        return register >= BORDER_COLOR

    def reads_as_written(self, register: int) -> bool:
        """Then any read of it is passive."""
        if register in (INTERRUPT_FLAGS, SPRITE_COLLISIONS, BACKGROUND_COLLISIONS):
            return False
        return register not in (VERTICAL_CONTROL, RASTER, PEN_X, PEN_Y)

    def is_unchanged_by(self, register: int, value: int) -> bool:
        """Then this write to it is passive."""
        return register != INTERRUPT_FLAGS and not (value ^ self._registers[register]) & ~self._unused_bits(register)

    def bears_on_stalls(self, register: int) -> bool:
        return register <= VERTICAL_CONTROL or register in (SPRITE_ENABLED, SPRITE_TALL)

    def needs_shapes(self) -> bool:
        """Otherwise nothing asks for those that it has yet to fetch, so their memory may change before it has."""
        return self.is_watched or self.has_sprites()

    def reach_flags(self, time: int) -> None:
        """Runs as far as the INTERRUPT_FLAGS need. Without sprites, a line's first cycles decide them."""
        self.reach_line(time)
        if self.cycle <= FIRST_REFRESH_CYCLE or self._is_stirred or self.collisions.cleared or self.has_sprites():
            self.run_to(time)

    def read_passive(self, register: int, time: int) -> int:
        value = self._registers[register] | self._unused_bits(register)
        self._pass_on_bus(value, time)
        return value

    def write_passive(self, register: int, value: int, time: int) -> None:
        self._pass_on_bus(value, time)
        if value == self._registers[register]:
            return
        if self.is_watched or register < BORDER_COLOR:
            self.reach_line(time)
            self._change(register, value, time)
        else:
            self._registers[register] = value

    def _pass_on_bus(self, value: int, time: int) -> None:
        """`_overhear` for a time that the beam may not have reached."""
        cycle = self.cycle - 1 + time - self.time
        if (cycle if cycle < self.line_length else cycle % self.line_length) < FIRST_REFRESH_CYCLE:
            self.reach_line(time)
            self._overhear(value, time)

    def _overhear(self, value: int, time: int) -> None:
        cycle = self.cycle - 1 + time - self.time
        if 0 <= cycle < FIRST_REFRESH_CYCLE:
            self.sprites.overhear(self._record, cycle, value)

    def peek(self, register: int) -> int:
        value = self._registers[register]
        if register == RASTER:
            return self._raster_after(self.cycle) & 255
        if register == VERTICAL_CONTROL:
            return value & 0x7F | self._raster_after(self.cycle) >> 1 & 0x80
        if register in (PEN_X, PEN_Y):
            return self.pen.x if register == PEN_X else self.pen.y
        if register == INTERRUPT_FLAGS:
            self._find_flagged_collisions()
            return self.flags | 0x70 | (0x80 if self.irq_since != NEVER else 0)
        if register in (SPRITE_COLLISIONS, BACKGROUND_COLLISIONS):
            self.find_collisions()
            return self.collisions.with_sprites if register == SPRITE_COLLISIONS else self.collisions.with_background
        return value | self._unused_bits(register)

    def _find_flagged_collisions(self) -> None:
        if self.collisions.could_raise() and self.collisions.has_work(self._record):
            self.find_collisions()

    def _unused_bits(self, register: int) -> int:
        if register in (HORIZONTAL_CONTROL, MEMORY_POINTERS):
            return 0xC0 if register == HORIZONTAL_CONTROL else 0x01
        if self._is_vic_2e and register in (KEYBOARD_LINES, SPEED):
            return 0xF8 if register == KEYBOARD_LINES else 0xFC
        if register >= REGISTER_COUNT:
            return 0xFF
        return 0xF0 if register >= BORDER_COLOR or register == INTERRUPTS_ENABLED else 0

    def read(self, register: int) -> int:
        value = self.peek(register)
        if register in (SPRITE_COLLISIONS, BACKGROUND_COLLISIONS):
            self.collisions.clear(SPRITE_FLAG if register == SPRITE_COLLISIONS else BACKGROUND_FLAG, 8 * self.cycle)
        if register not in (VERTICAL_CONTROL, RASTER):  # loops that wait for these are skipped
            self._overhear(value, self.time)
        return value

    def write(self, register: int, value: int) -> None:
        self._overhear(value, self.time)
        if register in (INTERRUPT_FLAGS, INTERRUPTS_ENABLED):
            self._write_interrupts(register, value)
            return
        if register in (PEN_X, PEN_Y, SPRITE_COLLISIONS, BACKGROUND_COLLISIONS) or value == self._registers[register]:
            return
        if register < SPRITE_X_HIGH and register & 1:
            self.sprites.move(register >> 1, value)
        self._change(register, value, self.time)
        self._is_stirred = True
        if register == SPRITE_TALL:
            self.sprites.write_tall(value, self.cycle - 1)
        elif register == VERTICAL_CONTROL:
            self.is_unsettled = True
        elif register <= SPRITE_ENABLED and register != RASTER:
            self.is_unsettled |= self.cycle == self.sprites.first_cycle + 1  # the second look may still see it

    def _change(self, register: int, value: int, time: int) -> None:
        self._registers[register] = value
        if self.sprite_writes is not None and (register <= SPRITE_X_HIGH or register == SPRITE_ENABLED):
            self.sprite_writes.append((time, register, value))
        count = self._record[WRITE_COUNT]
        if count < MOST_WRITES and register != RASTER:
            self._record[WRITES + 3 * count] = max(self.cycle - 1 + time - self.time, 0)
            self._record[WRITES + 3 * count + 1] = register
            self._record[WRITES + 3 * count + 2] = value
            self._record[WRITE_COUNT] = count + 1

    def _write_interrupts(self, register: int, value: int) -> None:
        self._find_flagged_collisions()
        if register == INTERRUPT_FLAGS:
            self.flags &= ~value
        else:
            self._registers[register] = value
        if self.flags & self._registers[INTERRUPTS_ENABLED]:
            self.irq_since = min(self.irq_since, self.time)
        else:
            self.irq_since = NEVER
