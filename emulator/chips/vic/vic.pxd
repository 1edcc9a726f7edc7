cimport cython

from knockbridge.emulator.blocks cimport bytes_at
from knockbridge.emulator.chips.vic.quick_beam cimport QuickBeam

@cython.final
cdef class Vic(QuickBeam):
    cdef bint _is_vic_2e
    cdef public list sprite_writes

    @cython.locals(due=cython.longlong)
    cpdef long long next_event(self) noexcept
    @cython.locals(cycle=int)
    cdef long long _next_collision(self) noexcept
    cdef bint _foresees_no_collision(self) noexcept
    cpdef void set_pen(self, bint is_down) noexcept
    cdef inline int raster_register(self, int register, long long time) noexcept
    cdef long long raster_stays_among(self, int register, long long time, long long limit, bytes_at values) noexcept
    cdef inline int _as_read(self, int register, int raster) noexcept
    cdef inline int raster_at(self, long long time) noexcept
    cdef inline int _into_frame(self, long long time) noexcept
    cdef inline bint is_passive(self, int register) noexcept
    cdef inline bint reads_as_written(self, int register) noexcept
    cdef inline bint is_unchanged_by(self, int register, int value) noexcept
    cdef inline bint bears_on_stalls(self, int register) noexcept
    cdef inline bint needs_shapes(self) noexcept
    cdef inline void reach_flags(self, long long time) noexcept
    cdef inline int read_passive(self, int register, long long time) noexcept
    cdef inline void write_passive(self, int register, int value, long long time) noexcept
    cdef inline void _pass_on_bus(self, int value, long long time) noexcept
    cdef inline void _overhear(self, int value, long long time) noexcept
    cpdef int peek(self, int register) noexcept
    cdef inline void _find_flagged_collisions(self) noexcept
    cdef inline int _unused_bits(self, int register) noexcept
    cpdef int read(self, int register) noexcept
    cpdef void write(self, int register, int value) noexcept
    cdef void _change(self, int register, int value, long long time) noexcept
    cdef void _write_interrupts(self, int register, int value) noexcept
