cimport cython

@cython.final
cdef class Mmu:
    cdef readonly bytearray registers
    cdef public int zero_page, stack_page
    cdef int _column_key

    cdef int read(self, int register) noexcept
    cdef void write(self, int register, int value) noexcept
    cdef inline int ram_page(self, int configuration, int page) noexcept
    cdef inline int common_pages(self, int sharing) noexcept
    cdef inline int sharing(self) noexcept
    @cython.locals(number=cython.longlong)
    cdef long long presets(self) noexcept
    cdef int video_bank(self) noexcept
    cdef bint asks_for_c64_or_z80(self) noexcept
