cimport cython

from knockbridge.emulator.blocks cimport zeros_below
from knockbridge.emulator.chips.vic.quick_beam cimport QuickBeam
from knockbridge.emulator.chips.vic.sprite_dma cimport SpriteDma

@cython.final
cdef class Stalls:
    cdef QuickBeam _beam
    cdef SpriteDma _sprites
    cdef long long _sure_from, _sure_until, _window
    cdef public long long repeat_until
    cdef int _wanted

    cpdef long long next_stall(self) noexcept
    cpdef long long ready_from(self, long long time) noexcept
    cdef inline bint may_repeat(self) noexcept
    cdef void begin_repeating(self) noexcept
    cdef inline long long ready_in_repeat(self, long long time) noexcept
    cdef inline long long next_in_repeat(self, long long time) noexcept
    cdef inline bint _may_change_at_once(self) noexcept
    cdef inline long long _next_bad_line(self) noexcept
    cdef long long _next_sprite_stall(self) noexcept
    cdef inline long long _foresee_sprites(self, long long time, int wanted) noexcept
    cdef inline long long _foresee(self, long long time, int cycles) noexcept
