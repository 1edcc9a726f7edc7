cimport cython

from knockbridge.emulator.blocks cimport bytes_at, copy_block, fill_block, zeros_below
from knockbridge.emulator.chips.vic.collisions cimport Collisions
from knockbridge.emulator.chips.vic.fetcher cimport Fetcher
from knockbridge.emulator.chips.vic.light_pen cimport LightPen
from knockbridge.emulator.chips.vic.records cimport RecordRing
from knockbridge.emulator.chips.vic.sprite_dma cimport SpriteDma

cdef class Beam:
    cdef readonly int line_length, lines, line, cycle
    cdef readonly long long time, stolen_cycles
    cdef int[312] _plain_after
    cdef RecordRing _ring
    cdef long long _sure_from, _sure_until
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
    cpdef void run_to(self, long long time) noexcept
    cdef inline void reach_line(self, long long time) noexcept
    cdef inline bint has_sprites(self) noexcept
    @cython.final
    cdef bint _is_at_rest(self) noexcept
    @cython.locals(lines=int)
    @cython.final
    cdef bint _pass_rows(self, long long time) noexcept
    @cython.final
    cdef int _lines_until_trigger(self, int line) noexcept
    @cython.final
    cdef void _pass_plain_lines(self, long long time) noexcept
    @cython.locals(count=int)
    @cython.final
    cdef int _count_plain_lines(self) noexcept
    cdef inline bytes_at _begin_record(self, int lines) noexcept
    @cython.final
    cdef void _next_line(self) noexcept
    @cython.final
    cdef void _run_cycles(self, int first, int last) noexcept
    @cython.final
    cdef int _wanted_columns(self) noexcept
    @cython.final
    cdef void _watch_display_on(self) noexcept
    @cython.final
    cdef void _begin_frame(self, long long time) noexcept
    cdef inline int _raster_after(self, int cycles) noexcept
    cdef inline int _compared_line(self) noexcept
    @cython.final
    cdef void _compare_raster(self, int raster, long long time) noexcept
    cdef inline void _raise(self, int flag, long long time) noexcept
    @cython.final
    cdef void _compare_with_line(self, int first, int last) noexcept
    @cython.final
    cdef void _run_side_border(self, int first, int last) noexcept
    cdef inline long long _start_of(self, int line) noexcept
    cpdef long long next_stall(self) noexcept
    @cython.final
    cdef long long _next_bad_line(self) noexcept
    @cython.final
    cdef long long _next_sprite_stall(self) noexcept
    cdef inline long long _foresee(self, long long time, int cycles) noexcept
    cdef inline long long _foresee_sprites(self, long long time, int wanted) noexcept
    cpdef long long ready_from(self, long long time) noexcept
    cpdef int busy_cycles(self) noexcept
    cpdef int open_bus(self) noexcept
    cdef inline bint _awaits_collision(self) noexcept
    @cython.final
    cdef long long _next_sprite_pixel(self) noexcept
    cpdef void find_collisions(self) noexcept
