"""Keeps the SHOWN flag on the RAM that the VIC takes its shapes from.

The VIC runs behind the CPU, and fetches a font or a bitmap while the CPU goes on, so a store there must let it catch up
first. It also stays behind while the sprites' stalls repeat, so the same holds for their shapes and pointers. A flag
too many only costs time, so flags are set at once and taken off now and then, which spares a program that flips between
two fonts.
"""

from knockbridge.emulator.blocks import zeros_below
from knockbridge.emulator.chips.vic.fetcher import LAST_ADDRESS, WITH_EXTENDED_COLOR
from knockbridge.emulator.chips.vic.layout import BITMAP, DISPLAY_ON, VERTICAL_CONTROL
from knockbridge.emulator.chips.vic.vic import Vic
from knockbridge.emulator.cpu.bus import SHOWN, Bus

CHUNK = 0x800
BITMAP_CHUNKS = 4
MOST_CHUNKS = 64
SWEEP_CYCLES = 1 << 19
SPRITE_SIZE = 64
UNFLAGGED = 0
HAS_SPRITES = 1
FLAGGED = 2
IN_USE = 3  # since the last sweep


class ShownMemory:
    def __init__(self, bus: Bus, vic: Vic, ram_size: int) -> None:
        self._flags = bus.flags
        self._vic = vic
        self._ram_size = ram_size
        self._chunks = [UNFLAGGED] * MOST_CHUNKS
        self._swept_at = 0
        for chunk in range(ram_size // CHUNK):
            self._flag_idle_byte(chunk)

    def follow(self, bus: Bus) -> bool:
        """Call it when the VIC's view or mode has changed. True if the VIC shows the stack."""
        control, shapes = self._vic._registers[VERTICAL_CONTROL], self._vic.fetcher.shapes()
        shows_stack = False
        if self.is_due():
            self._sweep(bus)
        if not (control & DISPLAY_ON or self._vic.allows_bad_lines or self._vic.fetcher.displaying):
            return False
        for index in range(BITMAP_CHUNKS if control & BITMAP else 1):
            place = self._vic.fetcher.place(shapes + index * CHUNK)
            if place < self._ram_size:
                self._use(place // CHUNK)
                shows_stack |= place <= bus.stack_page < place + CHUNK or place == 0
        return shows_stack

    def follow_sprites(self, bus: Bus) -> bool:
        """Flags those that are being fetched. False if a store there might go unnoticed all the same."""
        sprites = self._vic.sprites
        left, is_flagged = sprites.fetching, self._flag_sprite(bus, sprites.place_of_pointers(), 8)
        while left and is_flagged:
            is_flagged = self._flag_sprite(bus, sprites.place_of_shape(zeros_below(left)), SPRITE_SIZE)
            left &= left - 1
        return is_flagged

    def _flag_sprite(self, bus: Bus, start: int, size: int) -> bool:
        """The quick cores do not look for the flag in the zero page or the stack."""
        if start >= bus.rom_start:
            return True
        if start >= self._ram_size or start & ~255 in (0, bus.zero_page, bus.stack_page):
            return False
        if not self._flags[start] & SHOWN:
            for place in range(start, start + size):
                self._flags[place] |= SHOWN
            self._chunks[start // CHUNK] = HAS_SPRITES
        return True

    def is_due(self) -> bool:
        """For another call of `follow`, which may then take flags off."""
        return self._vic.time >= self._swept_at + SWEEP_CYCLES

    def forget(self, bus: Bus) -> None:
        self._sweep(bus)
        self._sweep(bus)

    def _use(self, chunk: int) -> None:
        flags = self._flags
        if self._chunks[chunk] < FLAGGED:
            for place in range(chunk * CHUNK, (chunk + 1) * CHUNK):
                flags[place] |= SHOWN
        self._chunks[chunk] = IN_USE

    def _sweep(self, bus: Bus) -> None:
        flags = self._flags
        self._swept_at = self._vic.time
        for chunk in range(MOST_CHUNKS):
            if self._chunks[chunk] in (HAS_SPRITES, FLAGGED):
                for place in range(chunk * CHUNK, (chunk + 1) * CHUNK):
                    flags[place] &= 255 - SHOWN
                self._flag_idle_byte(chunk)
            if self._chunks[chunk] == FLAGGED:
                bus.layout += 1  # a core may have taken to the slow way for stores there
            self._chunks[chunk] = FLAGGED if self._chunks[chunk] == IN_USE else UNFLAGGED

    def _flag_idle_byte(self, chunk: int) -> None:
        bank = chunk * CHUNK & ~LAST_ADDRESS
        self._flags[bank + LAST_ADDRESS] |= SHOWN
        self._flags[bank + WITH_EXTENDED_COLOR] |= SHOWN
