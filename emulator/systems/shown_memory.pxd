cimport cython

from knockbridge.emulator.blocks cimport zeros_below
from knockbridge.emulator.chips.vic.vic cimport Vic
from knockbridge.emulator.cpu.bus cimport Bus

@cython.final
cdef class ShownMemory:
    cdef unsigned char* _flags
    cdef Vic _vic
    cdef int _ram_size
    cdef int[64] _chunks
    cdef long long _swept_at

    @cython.locals(shows_stack=bint)
    cdef bint follow(self, Bus bus) noexcept
    @cython.locals(is_flagged=bint)
    cdef bint follow_sprites(self, Bus bus) noexcept
    cdef inline bint _flag_sprite(self, Bus bus, int start, int size) noexcept
    cdef inline bint is_due(self) noexcept
    cdef void forget(self, Bus bus) noexcept
    cdef void _use(self, int chunk) noexcept
    cdef void _sweep(self, Bus bus) noexcept
    cdef void _flag_idle_byte(self, int chunk) noexcept
