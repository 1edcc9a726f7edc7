cimport cython

from knockbridge.emulator.blocks cimport bytes_at

@cython.final
cdef class Graphics:
    cdef bytes_at _registers, _record
    cdef int scroll, _loaded_at, _shape, _code, _color, _planes, _ninth
    cdef bint _shifts_pairs

    cdef void begin_line(self, bytes_at record) noexcept
    cdef void skip(self, int first, int last) noexcept
    cdef long long foreground(self, int first, int origin, int count) noexcept
    cdef void paint(self, bytes_at pixels, int first, int last) noexcept
    cdef void follow_mode(self, int pixel) noexcept
    cdef void shift_pairs(self, bint on, int pixel) noexcept
    cdef void _hold(self, int index, int value) noexcept
    cdef int _next_load(self, int pixel) noexcept
    cdef void _load(self, int pixel) noexcept
    cdef bint _has_pairs(self, int color) noexcept
    cdef int _planes_of(self, int shape, int color) noexcept
    cdef long long _at_offset(self, long long plane, int offset) noexcept
    cdef int _value_at(self, int pixel) noexcept
    cdef int _color_of(self, int value) noexcept
