cimport cython

from knockbridge.emulator.chips.vic.beam cimport Beam
from knockbridge.emulator.chips.vic.pixels.forecast cimport CollisionForecast

cdef class QuickBeam(Beam):
    cdef CollisionForecast _forecast
    cdef int[313] _until_special

    cpdef void run_to(self, long long time) noexcept
    cdef inline void reach_line(self, long long time) noexcept
    @cython.final
    cdef void _pass_to_a_line(self, long long time) noexcept
    cdef inline bint _is_at_rest(self) noexcept
    @cython.locals(lines=int)
    cdef inline bint _pass_rows(self, long long time) noexcept
    @cython.final
    cdef void _pass_plain_lines(self, long long time) noexcept
    @cython.locals(count=int)
    @cython.final
    cdef void _pass_sprite_lines(self, long long time) noexcept
    cdef inline void _move_on(self, int lines) noexcept
    @cython.locals(count=int)
    cdef inline int _count_plain_lines(self, int first, long long time) noexcept
    cdef inline int _lines_until_trigger(self, int line) noexcept
