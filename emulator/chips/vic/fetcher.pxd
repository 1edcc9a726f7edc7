cimport cython

from knockbridge.emulator.blocks cimport block_at, bytes_at, copy_block, fill_block, gather_block, gather_glyphs

@cython.final
cdef class Fetcher:
    cdef object _kept
    cdef bytes_at _memory, _registers, _codes, _colors
    cdef public int[4] quarters
    cdef public int color_ram, cell, row_start, row_line, column, last_shape, floating, kept_columns
    cdef public bint displaying, was_bitmap
    cdef readonly bytearray codes, colors

    cdef inline int place(self, int address) noexcept
    cdef inline int byte(self, int address) noexcept
    cdef inline int screen(self) noexcept
    cdef inline int shapes(self) noexcept
    cdef inline void run(self, bytes_at record, int first, int last, int bus_from, bint is_hidden) noexcept
    cdef void foresee_shapes(self, bytes_at record, int start, bint is_hidden) noexcept
    cdef void fetch_glyphs(self, bytes_at glyphs) noexcept
    cdef inline int place_of_glyph(self, int column) noexcept
    cdef inline void pass_lines(self, bytes_at record, int count, bint is_hidden) noexcept
    cdef inline void pass_rows(self, bytes_at record, int count, int cycle) noexcept
    cdef inline void _pass_columns(self, int count) noexcept
    cdef inline void _end_row_line(self, bint is_bad) noexcept
    cdef inline void _fetch_codes(self, int first, int last, int ahead, int bus_from) noexcept
    cdef inline void _copy_codes(self, int column, int screen, int cell, int count) noexcept
    cdef inline void _fetch_columns(self, bytes_at record, int start, int count, bint is_hidden) noexcept
    cdef inline void _fetch_shapes(self, bytes_at record, int start, int count) noexcept
    cdef void _fetch_bitmap(self, bytes_at shapes, int bitmap, int lines, int count) noexcept
    cdef inline int idle_shape(self) noexcept
    cdef inline void _fetch_idly(self, bytes_at record, int start, int end, bint is_hidden) noexcept
    cdef inline void _hide(self, bytes_at record, int start, int end) noexcept
    cdef inline void _fill(self, bytes_at record, int start, int end, int shape, int code, int color) noexcept
