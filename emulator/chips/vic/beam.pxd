cimport cython

from knockbridge.emulator.blocks cimport bytes_at, copy_block, fill_block, zeros_below
from knockbridge.emulator.chips.vic.pixels.collisions cimport Collisions
from knockbridge.emulator.chips.vic.fetcher cimport Fetcher
from knockbridge.emulator.chips.vic.light_pen cimport LightPen
from knockbridge.emulator.chips.vic.records cimport RecordRing
from knockbridge.emulator.chips.vic.sprite_dma cimport SpriteDma

cdef class Beam:
    cdef readonly int line_length, lines, line, cycle
    cdef readonly long long time, stolen_cycles
    cdef RecordRing _ring
    cdef bint _is_stirred
    cdef readonly bytearray registers
    cdef bytes_at _registers, _record
    cdef readonly Fetcher fetcher
    cdef readonly SpriteDma sprites
    cdef readonly Collisions collisions
    cdef readonly LightPen pen
    cdef public long long irq_since
    cdef public int flags, bus_from
    cdef public bint is_watched, was_matched, is_unsettled, allows_bad_lines, is_bad, in_border, in_vertical_border, below_display

    cpdef void set_time(self, long long time) noexcept
    cdef inline int columns_fetched(self) noexcept
    cdef inline void _run_stretch(self, long long time) noexcept
    cdef inline bint has_sprites(self) noexcept
    cdef inline void _next_line(self) noexcept
    cdef inline void _begin_line(self, int line, int lines_on) noexcept
    cdef inline bytes_at _begin_record(self, int lines) noexcept
    @cython.final
    cdef void _run_cycles(self, int first, int last) noexcept
    cdef inline int _wanted_columns(self) noexcept
    cdef inline void _watch_display_on(self) noexcept
    @cython.final
    cdef void _begin_frame(self, long long time) noexcept
    cdef inline int _raster_after(self, int cycles) noexcept
    cdef inline int _compared_line(self) noexcept
    cdef inline void _compare_raster(self, int raster, long long time) noexcept
    cdef inline void _raise(self, int flag, long long time) noexcept
    cdef inline void _compare_with_line(self, int first, int last) noexcept
    cdef inline void _run_side_border(self, int first, int last) noexcept
    cdef inline long long start_of(self, int line) noexcept
    cdef inline long long next_window(self) noexcept
    cdef inline int line_of_next_window(self) noexcept
    cdef inline long long next_sprite_start(self) noexcept
    cpdef int busy_cycles(self) noexcept
    cpdef int open_bus(self) noexcept
    cdef inline bint awaits_collision(self) noexcept
    @cython.final
    cdef void _time_collisions(self, int cycles) noexcept
    cpdef void find_collisions(self) noexcept
