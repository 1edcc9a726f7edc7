cimport cython

from knockbridge.emulator.blocks cimport block_at, bytes_at, copy_block, fill_block

@cython.final
cdef class RecordRing:
    cdef list _kept
    cdef bytes_at _records, _glyphs, _earlier_lines, _first_rows
    cdef int slots, _slot
    cdef bint _is_complete

    cdef bytes_at go_to(self, long long whole_lines) noexcept
    cdef inline bytes_at advance(self, int lines) noexcept
    cdef inline bytes_at glyphs_from(self, int row) noexcept
    cdef void complete(self) noexcept
    cdef void _write_out(self, int age, int lines) noexcept
    cdef int _slot_at(self, int age) noexcept
