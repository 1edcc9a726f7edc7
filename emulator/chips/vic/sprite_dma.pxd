cimport cython

from knockbridge.emulator.blocks cimport bytes_at, copy_block, zeros_below
from knockbridge.emulator.chips.vic.fetcher cimport Fetcher

@cython.final
cdef class SpriteDma:
    cdef int _line_length, first_cycle, _display_cycle
    cdef Fetcher _fetcher
    cdef bytes_at _registers, _position, _row_start
    cdef public int fetching, armed, advances, fetched
    cdef int ending
    cdef int[256] _at_y
    cdef int[32] _slots_before
    cdef public bint is_late
    cdef readonly bytearray position, row_start

    cdef inline int offset(self, int cycle) noexcept
    cdef inline int wanted_offsets(self, int sprites) noexcept
    cdef void resume(self) noexcept
    cdef inline void move(self, int number, int y) noexcept
    cdef inline int at_line(self, int line) noexcept
    cdef inline int lines_until_start(self, int line, int lines) noexcept
    @cython.locals(nearest=int, position=int, next_row=int, rows=int)
    cdef inline int lines_until_end(self) noexcept
    cdef inline int place_of_pointers(self) noexcept
    cdef inline int place_of_shape(self, int number) noexcept
    cdef inline int position_in(self, int number, int lines) noexcept
    cdef inline int _rows_in(self, int number, int lines) noexcept
    cdef int pass_lines(self, bytes_at record, int line, int count) noexcept
    cdef int run(self, bytes_at record, int line, int first, int last) noexcept
    cdef void _begin(self, int sprites, bint is_late) noexcept
    cdef inline void _arm(self, bytes_at record, int here) noexcept
    cdef inline void overhear(self, bytes_at record, int cycle, int value) noexcept
    cdef inline int _fetch(self, bytes_at record, int first, int last) noexcept
    cdef void _fetch_rows(self, bytes_at record, int sprites) noexcept
    cdef inline int _count_bits(self, int bits) noexcept
    cdef inline void _next_rows(self) noexcept
    cdef void write_tall(self, int value, int cycle) noexcept
    cdef int first_phase_byte(self, int cycle) noexcept
