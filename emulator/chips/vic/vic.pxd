cimport cython

from knockbridge.emulator.blocks cimport bytes_at, copy_block, fill_block, zeros_below
from knockbridge.emulator.chips.vic.collisions cimport Collisions
from knockbridge.emulator.chips.vic.fetcher cimport Fetcher
from knockbridge.emulator.chips.vic.light_pen cimport LightPen
from knockbridge.emulator.chips.vic.records cimport RecordRing
from knockbridge.emulator.chips.vic.sprite_dma cimport SpriteDma

@cython.final
cdef class Vic:
    cdef readonly int line_length, lines, line, cycle
    cdef readonly long long time, stolen_cycles
    cdef int[312] _plain_after
    cdef RecordRing _ring
    cdef long long _sure_from, _sure_until
    cdef bint _is_vic_2e
    cdef readonly bytearray registers
    cdef bytes_at _registers, _record
    cdef readonly Fetcher fetcher
    cdef readonly SpriteDma sprites
    cdef readonly Collisions collisions
    cdef readonly LightPen pen
    cdef public list sprite_writes
    cdef public long long irq_since
    cdef public int flags, bus_from
    cdef public bint is_watched, was_matched, is_unsettled, allows_bad_lines, is_bad, in_border, in_vertical_border, below_display

    cpdef void set_time(self, long long time) noexcept
    cpdef void run_to(self, long long time) noexcept
    cdef inline void reach_line(self, long long time) noexcept
    cdef bint _is_at_rest(self) noexcept
    cdef void _pass_plain_lines(self, long long time) noexcept
    @cython.locals(count=int)
    cdef int _count_plain_lines(self) noexcept
    cdef inline bytes_at _begin_record(self, int lines) noexcept
    cdef void _next_line(self) noexcept
    cdef void _run_cycles(self, int first, int last) noexcept
    cdef int _wanted_columns(self) noexcept
    cdef void _watch_display_on(self) noexcept
    cdef void _begin_frame(self, long long time) noexcept
    cdef int _raster_after(self, int cycles) noexcept
    cdef int _compared_line(self) noexcept
    cdef void _compare_raster(self, int raster, long long time) noexcept
    cdef void _raise(self, int flag, long long time) noexcept
    cdef inline void _run_border(self, int first, int last) noexcept
    @cython.locals(due=cython.longlong)
    cpdef long long next_event(self) noexcept
    cdef long long _start_of(self, int line) noexcept
    cpdef long long next_stall(self) noexcept
    cdef long long _next_bad_line(self) noexcept
    cdef long long _next_sprite_stall(self) noexcept
    cdef inline long long _foresee(self, long long time, int cycles) noexcept
    cdef inline long long _foresee_sprites(self, long long time, int wanted) noexcept
    cpdef long long ready_from(self, long long time) noexcept
    cpdef int busy_cycles(self) noexcept
    cpdef int open_bus(self) noexcept
    cdef inline bint _awaits_collision(self) noexcept
    cdef long long _next_sprite_pixel(self) noexcept
    cpdef void find_collisions(self) noexcept
    cpdef void set_pen(self, bint is_down) noexcept
    cdef inline int raster_register(self, int register, long long time) noexcept
    cdef long long raster_stays_among(self, int register, long long time, long long limit, bytes_at values) noexcept
    cdef inline int _as_read(self, int register, int raster) noexcept
    cdef inline int raster_at(self, long long time) noexcept
    cdef inline int _into_frame(self, long long time) noexcept
    cdef inline bint is_passive(self, int register) noexcept
    cdef inline int read_passive(self, int register, long long time) noexcept
    cdef inline void write_passive(self, int register, int value, long long time) noexcept
    cdef inline void _overhear(self, int value, long long time) noexcept
    cpdef int peek(self, int register) noexcept
    cdef void _find_flagged_collisions(self) noexcept
    cdef int _unused_bits(self, int register) noexcept
    cpdef int read(self, int register) noexcept
    cpdef void write(self, int register, int value) noexcept
    cdef void _change(self, int register, int value, long long time) noexcept
    cdef void _write_interrupts(self, int register, int value) noexcept
