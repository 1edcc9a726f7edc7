cimport cython

from knockbridge.emulator.blocks cimport bytes_at
from knockbridge.emulator.chips.vic.beam cimport Beam

@cython.final
cdef class Vic(Beam):
    cdef bint _is_vic_2e
    cdef public list sprite_writes

    @cython.locals(due=cython.longlong)
    cpdef long long next_event(self) noexcept
    cpdef void set_pen(self, bint is_down) noexcept
    cdef inline int raster_register(self, int register, long long time) noexcept
    cdef long long raster_stays_among(self, int register, long long time, long long limit, bytes_at values) noexcept
    cdef inline int _as_read(self, int register, int raster) noexcept
    cdef inline int raster_at(self, long long time) noexcept
    cdef inline int _into_frame(self, long long time) noexcept
    cdef inline bint is_passive(self, int register) noexcept
    cdef inline bint reads_as_written(self, int register) noexcept
    cdef inline bint is_unchanged_by(self, int register, int value) noexcept
    cdef inline void reach_flags(self, long long time) noexcept
    cdef inline int read_passive(self, int register, long long time) noexcept
    cdef inline void write_passive(self, int register, int value, long long time) noexcept
    cdef inline void _overhear(self, int value, long long time) noexcept
    cpdef int peek(self, int register) noexcept
    cdef void _find_flagged_collisions(self) noexcept
    cdef inline int _unused_bits(self, int register) noexcept
    cpdef int read(self, int register) noexcept
    cpdef void write(self, int register, int value) noexcept
    cdef void _change(self, int register, int value, long long time) noexcept
    cdef void _write_interrupts(self, int register, int value) noexcept
