cimport cython

from knockbridge.emulator.blocks cimport bytes_at, copy_block, zeros_below

@cython.final
cdef class Shifters:
    cdef bytes_at _registers, _record
    cdef int _line_width, overlapping, shown_fresh, absent, armed
    cdef long long _known_sizes, _known_lows
    cdef bint _are_whole
    cdef int[8] _held_from, _reload_at, _bits, _state, starts, _ends, neighbors, origin
    cdef long long[8] high, low

    cdef void begin_line(self, bytes_at record) noexcept
    cdef void hand_over(self, bytes_at record) noexcept
    cdef inline bint are_whole(self, bytes_at record) noexcept
    @cython.locals(found=int)
    cdef inline int within(self, int sprites, int first, int last) noexcept
    cdef int first_start(self, bytes_at record, int pixel) noexcept
    cdef int show_whole(self, bytes_at record, int sprites, int first, int last) noexcept
    cdef inline void _keep_span(self, int number, int first, int last) noexcept
    cdef inline void hand_over_whole(self, bytes_at record, bytes_at following) noexcept
    @cython.locals(sizes=cython.longlong, lows=cython.longlong)
    cdef void _follow_places(self, bytes_at record) noexcept
    cdef void _place(self, int number, bytes_at record) noexcept
    cdef inline bint is_any_showing(self) noexcept
    cdef void lose_pairs(self, int sprites) noexcept
    cdef int shift_out(self, int first, int last) noexcept
    cdef int start_of(self, int number, bytes_at registers, int first) noexcept
    cdef int _three_bytes(self, int at) noexcept
    cdef bint _is_held(self, int number, int pixel) noexcept
    @cython.locals(value=cython.longlong)
    cdef void _run(self, int number, int first, int last) noexcept
    cdef void _shift(self, int number) noexcept
    @cython.locals(value=int)
    cdef int _shift_pairs(self, int number, int pixel, int last) noexcept
    cdef void _show_whole(self, int number, int start) noexcept
    @cython.locals(high=cython.longlong, low=cython.longlong)
    cdef void _add_to_planes(self, int number, int bits, int pixel) noexcept
    cdef inline long long doubled(self, long long plane) noexcept
