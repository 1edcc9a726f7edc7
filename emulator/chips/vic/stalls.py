"""When the VIC will take the bus from the CPU, and for how long.

The owner asks for `next_stall` after each write to the VIC that is not passive, and lets the CPU wait with
`ready_from`, which runs the beam. Between two bad lines, sprites take the same cycles of line after line. Those stalls
*repeat*, and the CPU can wait through them with the beam left behind, as long as the sprites' memory does not change.
"""

from knockbridge.emulator.blocks import zeros_below
from knockbridge.emulator.chips.vic.beam import BAD_LINE_CYCLE, FIRST_BAD_LINE, LAST_BAD_LINE
from knockbridge.emulator.chips.vic.fetcher import AFTER_CODES
from knockbridge.emulator.chips.vic.layout import DISPLAY_ON, FINE_SCROLL, SPRITE_ENABLED, VERTICAL_CONTROL, WRITE_COUNT
from knockbridge.emulator.chips.vic.quick_beam import QuickBeam
from knockbridge.emulator.chips.vic.sprite_dma import LAST_OFFSET, ROW_CYCLE
from knockbridge.emulator.timing import NEVER


class Stalls:
    def __init__(self, beam: QuickBeam) -> None:
        self._beam = beam
        self._sprites = beam.sprites
        self._sure_from = self._sure_until = 0  # a stall that will come, unless a register is written
        self.repeat_until = 0
        self._window = 0  # of the repeating stalls: a time at which the sprites' offset is 0
        self._wanted = 0  # and a bit for each offset that they take

    def next_stall(self) -> int:
        """A cycle no later than the first in which the VIC asks for the bus."""
        self._sure_until = self.repeat_until = 0
        if self._beam.is_unsettled and self._may_change_at_once():
            return self._beam.time
        if not (self._beam._registers[SPRITE_ENABLED] or self._sprites.fetching):
            return self._next_bad_line()
        return min(self._next_bad_line(), self._next_sprite_stall())

    def ready_from(self, time: int) -> int:
        """The first cycle from then on in which the CPU may read. The beam runs up to and including that one."""
        if self._sure_from <= time < self._sure_until:
            time = self._sure_until
        while True:
            self._beam.run_to(time + 1)
            busy = self._beam.busy_cycles()
            if not busy:
                return time
            time += busy

    def may_repeat(self) -> bool:
        """A program that has written to the VIC in this line will likely do so in the next, and keep the beam near."""
        return self._sprites.fetching != 0 and not self._beam._record[WRITE_COUNT]

    def begin_repeating(self) -> None:
        """Sets `repeat_until`: before then, the sprites that are being fetched make the only stalls."""
        beam, sprites = self._beam, self._sprites
        window, lines = beam.next_window(), sprites.lines_until_end()
        if ROW_CYCLE < beam.cycle <= sprites.first_cycle:
            lines += 1  # this line's rows have moved on already
        if beam.is_unsettled or not lines:
            return
        self._sure_until = 0
        self.repeat_until = min(self._next_bad_line(), beam.next_sprite_start(), window + lines * beam.line_length)
        self._window, self._wanted = window - beam.line_length, sprites.wanted_offsets(sprites.fetching)

    def ready_in_repeat(self, time: int) -> int:
        """`ready_from` for a time before `repeat_until`."""
        while time >= self._window + self._beam.line_length:
            self._window += self._beam.line_length
        offset = time - self._window
        return time + zeros_below(~(self._wanted >> offset)) if offset <= LAST_OFFSET else time

    def next_in_repeat(self, time: int) -> int:
        """`next_stall` after `ready_in_repeat` has given that time."""
        offset = time - self._window
        if offset <= LAST_OFFSET and self._wanted >> offset:
            return time + zeros_below(self._wanted >> offset)
        return min(self._window + self._beam.line_length + zeros_below(self._wanted), self.repeat_until)

    def _may_change_at_once(self) -> bool:
        """After a write: whether the next cycle may make or unmake a bad line, or begin a sprite."""
        beam = self._beam
        may_be_bad = beam.line & 7 == beam._registers[VERTICAL_CONTROL] & FINE_SCROLL
        return beam.is_bad or may_be_bad or beam.cycle == self._sprites.first_cycle + 1

    def _next_bad_line(self) -> int:
        beam = self._beam
        if beam.is_bad and beam.cycle < AFTER_CODES:
            return beam.time + max(BAD_LINE_CYCLE - beam.cycle, 0)
        control = beam._registers[VERTICAL_CONTROL]
        line = beam.line + 1 + ((control - beam.line - 1) & 7)
        if beam.allows_bad_lines and line <= LAST_BAD_LINE:
            return self._foresee(beam.start_of(line) + BAD_LINE_CYCLE, AFTER_CODES - BAD_LINE_CYCLE)
        if not control & DISPLAY_ON:
            return NEVER
        return beam.start_of(FIRST_BAD_LINE + (control & FINE_SCROLL)) + BAD_LINE_CYCLE

    def _next_sprite_stall(self) -> int:
        beam, sprites = self._beam, self._sprites
        if not sprites.fetching:
            return beam.next_sprite_start()
        wanted, offset = sprites.wanted_offsets(sprites.fetching), sprites.offset(beam.cycle)
        if offset and offset <= LAST_OFFSET and wanted >> offset:
            return self._foresee_sprites(beam.time, wanted >> offset)
        window, line = beam.next_window(), beam.line_of_next_window()
        if lasting := sprites.fetching & ~sprites.ending:
            self._foresee_sprites(window, sprites.wanted_offsets(lasting))
        may_begin = line == beam.lines or sprites.at_line(line) & ~sprites.fetching != 0
        return window if may_begin else window + zeros_below(wanted)

    def _foresee_sprites(self, time: int, wanted: int) -> int:
        """`wanted` has a bit for each cycle from that time on."""
        ahead = zeros_below(wanted)
        return self._foresee(time + ahead, zeros_below(~(wanted >> ahead)))

    def _foresee(self, time: int, cycles: int) -> int:
        """Notes a stall that is sure to come, if it is the first. Returns its time."""
        if not self._sure_until or time < self._sure_from:
            self._sure_from, self._sure_until = time, time + cycles
        return time
