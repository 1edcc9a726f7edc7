cimport cython

from knockbridge.emulator.blocks cimport block_at, bytes_at, copy_block, fill_block, gather_block

@cython.final
cdef class Fetcher:
    cdef object _kept
    cdef bytes_at _memory, _registers, _codes, _colors
    cdef public int[4] quarters
    cdef public int color_ram, cell, row_start, row_line, column, last_shape, floating
    cdef public bint displaying, was_bitmap, keeps_shapes
    cdef readonly bytearray codes, colors

    cpdef int place(self, int address) noexcept
    cdef int byte(self, int address) noexcept
    cdef int screen(self) noexcept
    cdef int shapes(self) noexcept
    cdef void run(self, bytes_at record, int first, int last, int bus_from, bint is_hidden) noexcept
    cdef void pass_lines(self, int count) noexcept
    cdef void _pass_columns(self, int count) noexcept
    cdef void _end_row_line(self, bint is_bad) noexcept
    cdef void _fetch_codes(self, int first, int last, int ahead, int bus_from) noexcept
    cdef void _fetch_shapes(self, bytes_at record, int start, int count) noexcept
    cdef void _fetch_bitmap(self, bytes_at shapes, int bitmap, int lines, int count) noexcept
    cdef void _fetch_idly(self, bytes_at record, int start, int end, bint is_hidden) noexcept
    cdef void _hide(self, bytes_at record, int start, int end) noexcept
    cdef void _fill(self, bytes_at record, int start, int end, int shape, int code, int color) noexcept
